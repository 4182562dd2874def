package server

import (
	"net/http"
	"net/netip"
	"strings"

	"github.com/jogak-game/jogak/lib/transport"
	"github.com/jogak-game/jogak/resolvers"
)

// expectedViewerHeader names the member whom the asking page shows.
const expectedViewerHeader = "Expected-Viewer"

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

// credentialOf returns a request's bearer token, or else its cookie's, which a foreign page may not borrow.
func (s *Server) credentialOf(r *http.Request) (token string, isBearer bool) {
	if token := bearerToken(r.Header.Get("Authorization")); token != "" {
		return token, true
	}
	if !s.origins.allows(r) {
		return "", false
	}
	return s.cookieToken(r), false
}

// requestOf says who is asking over HTTP, and renews the cookie of a member who came by one.
func (s *Server) requestOf(w http.ResponseWriter, r *http.Request) (*resolvers.Request, error) {
	token, isBearer := s.credentialOf(r)
	caller, err := s.services.Accounts.Sessions.Identify(r.Context(), token)
	if err != nil {
		return nil, err
	}
	if caller.MemberID == "" {
		token = ""
	} else if !isBearer {
		s.renewCookie(w, r, token)
		// A foreign page could have its own text echoed beside a secret, and guess the secret from the
		// length of the compressed answer (BREACH).
		if !s.origins.vouchesFor(r) {
			transport.KeepUncompressed(w)
		}
	}
	setCookie := func(newToken string) { s.replaceCookie(w, r, token, newToken) }
	return &resolvers.Request{
		Caller: caller, ExpectedViewer: r.Header.Get(expectedViewerHeader), Address: s.addressOf(r), Local: s.isLocal(r), SetCookie: setCookie,
	}, nil
}

// cameByHTTPS reports whether the client used HTTPS, to this server or to the first proxy before it.
func (s *Server) cameByHTTPS(r *http.Request) bool {
	first, _, _ := strings.Cut(r.Header.Get("X-Forwarded-Proto"), ",")
	return r.TLS != nil || s.config.SiteURL == "https://"+r.Host || s.config.Proxies > 0 && strings.TrimSpace(first) == "https"
}

// addressOf returns the client's IPv4 address or IPv6 /64, which is one household.
func (s *Server) addressOf(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr()
	if s.config.Proxies > 0 {
		// Each proxy adds the address that it was reached from, and anything before those is whatever
		// the client sent. A client that came straight to an inner proxy leaves fewer entries.
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		client := strings.TrimSpace(hops[max(len(hops)-s.config.Proxies, 0)])
		if forwarded, err := netip.ParseAddr(client); err == nil {
			address = forwarded
		} else if withPort, err := netip.ParseAddrPort(client); err == nil {
			address = withPort.Addr()
		}
	}
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
