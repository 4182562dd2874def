package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// proxyHeaders are the starts of the names of headers that proxies and tunnels add.
var proxyHeaders = []string{"Forwarded", "Via", "X-Forwarded-", "X-Real-Ip", "X-Client-Ip", "True-Client-Ip", "Cf-", "Tailscale-"}

// isLocal reports whether a request is plainly from this computer to this computer. A loopback peer
// is not enough: a proxy on this computer is one, and so is a browser here on a page whose name its
// owner has pointed at 127.0.0.1.
func (s *Server) isLocal(r *http.Request) bool {
	// nginx, unless it is told otherwise, adds no header and puts our own address in Host, but speaks HTTP/1.0.
	if s.config.Public || s.config.Proxies > 0 || !r.ProtoAtLeast(1, 1) {
		return false
	}
	for name := range r.Header {
		if slices.ContainsFunc(proxyHeaders, func(start string) bool { return strings.HasPrefix(name, start) }) {
			return false
		}
	}
	origin := r.Header.Get("Origin")
	return IsLoopback("//"+r.RemoteAddr) && IsLoopback("//"+r.Host) && (origin == "" || IsLoopback(origin))
}

// IsLoopback reports whether a URL's host is one by which a computer means itself.
func IsLoopback(address string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	ip, _ := netip.ParseAddr(u.Hostname()) // A name gives the zero address, which is not loopback.
	return ip.IsLoopback() || strings.EqualFold(u.Hostname(), "localhost")
}
