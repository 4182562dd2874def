package server

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/jogak-game/jogak/model"
)

// A browser keeps a session in two cookies. Cookies belong to a host, whatever its port, so all the
// servers on one host compete for sharedCookie, which is the name that programs know. The other
// is named for this server's database, so no neighbour overwrites it.
const (
	sharedCookie = "jogak_session"
	// A cookie lasts as long as its token, which is also the most that browsers allow.
	cookieSeconds = int(model.SessionLifetime / time.Second)
)

// ownCookie is the same name at every node, and after a move to another port.
func (s *Server) ownCookie() string {
	sum := sha256.Sum256(append([]byte("cookie:"), s.services.Hub.Links().Key...))
	return fmt.Sprintf("%s_%x", sharedCookie, sum[:4])
}

func cookieValue(r *http.Request, name string) string {
	if cookie, err := r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

// cookieToken returns the token that a request's cookies hold for this server. The shared cookie
// wins if it is good here, since a program may have set that one alone.
func (s *Server) cookieToken(r *http.Request) string {
	shared, own := cookieValue(r, sharedCookie), cookieValue(r, s.ownCookie())
	if own == "" || own == shared || !s.isForeign(r, shared) {
		return shared
	}
	return own
}

// isForeign reports whether a token is unknown here, and so may be another server's.
func (s *Server) isForeign(r *http.Request, token string) bool {
	caller, _ := s.services.Accounts.Identify(r.Context(), token) // A failure recurs, and is reported, in the request itself.
	return caller.IsNobody()
}

// renewCookies gives the cookies that hold a good token their whole lifetime again.
func (s *Server) renewCookies(w http.ResponseWriter, r *http.Request, token string) {
	// An upload can be answered minutes later, when the browser may have signed in as somebody else.
	if !strings.HasPrefix(r.Header.Get("Content-Type"), "multipart/") {
		s.writeCookies(w, r, token, cookieValue(r, sharedCookie) == token)
	}
}

// replaceCookies signs a browser in, or with an empty token, out. signedInWith is the good token
// that the request came with, if any.
func (s *Server) replaceCookies(w http.ResponseWriter, r *http.Request, signedInWith, token string) {
	// In a browser, which sends Origin, a neighbour's token stays: it may be a guest's only copy.
	shared := cookieValue(r, sharedCookie)
	isNeighbours := r.Header.Get("Origin") != "" && shared != "" && shared != signedInWith && s.isForeign(r, shared)
	s.writeCookies(w, r, token, !isNeighbours)
}

func (s *Server) writeCookies(w http.ResponseWriter, r *http.Request, token string, sharedToo bool) {
	cookie := http.Cookie{Value: token, Path: "/", MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.cameByHTTPS(r)}
	if token == "" {
		cookie.MaxAge = -1
	}
	// An answer sets each cookie once, so a sign-in takes the place of a renewal.
	w.Header().Del("Set-Cookie")
	if cookie.Name = sharedCookie; sharedToo {
		http.SetCookie(w, &cookie)
	}
	cookie.Name = s.ownCookie()
	http.SetCookie(w, &cookie)
}
