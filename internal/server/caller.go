package server

import (
	"net/http"
	"net/netip"
	"strings"
)

const (
	cookieName = "jogak_session"
	// Browsers keep a cookie for 400 days at most. The token in it expires on the server.
	cookieSeconds = 400 * 24 * 60 * 60
)

// bearerToken reads an Authorization value. People often leave the word Bearer out.
func bearerToken(authorization string) string {
	words := strings.Fields(authorization)
	switch {
	case len(words) == 1 && !strings.EqualFold(words[0], "Bearer"):
		return words[0]
	case len(words) == 2 && strings.EqualFold(words[0], "Bearer"):
		return words[1]
	default:
		return "" // Such as the Basic credentials of a proxy in front.
	}
}

// credentialOf returns a request's bearer token, or else its cookie's.
func credentialOf(r *http.Request) (token string, isBearer bool) {
	if token := bearerToken(r.Header.Get("Authorization")); token != "" {
		return token, true
	}
	if cookie, err := r.Cookie(cookieName); err == nil {
		return cookie.Value, false
	}
	return "", false
}

func (s *Server) setCookie(w http.ResponseWriter, r *http.Request, token string) {
	cookie := &http.Cookie{
		Name: cookieName, Value: token, Path: "/", MaxAge: cookieSeconds, HttpOnly: true, SameSite: http.SameSiteLaxMode,
		Secure: s.config.SiteURL == "https://"+r.Host || s.config.TrustProxy && r.Header.Get("X-Forwarded-Proto") == "https",
	}
	if token == "" {
		cookie.MaxAge = -1
	}
	http.SetCookie(w, cookie)
}

// addressOf returns the client's IPv4 address or IPv6 /64, which is one household.
func (s *Server) addressOf(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if s.config.TrustProxy {
		// The proxy adds the last entry. Those before it are whatever the client sent.
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		last := strings.TrimSpace(hops[len(hops)-1])
		if forwarded, err := netip.ParseAddr(last); err == nil {
			address = forwarded
		} else if withPort, err := netip.ParseAddrPort(last); err == nil {
			address = withPort.Addr()
		}
	}
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
