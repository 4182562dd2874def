package invite

import (
	"net"
	"net/netip"
	"net/url"
	"strings"
)

// helloName is what this server calls itself in EHLO. RFC 5321 wants a fully qualified domain name,
// or failing that the connection's own address in brackets. A machine's host name is rarely either.
func helloName(publicURL string, local net.Addr) string {
	if site, err := url.Parse(publicURL); err == nil {
		name := strings.TrimSuffix(site.Hostname(), ".")
		if strings.Contains(name, ".") && net.ParseIP(name) == nil {
			return name
		}
	}
	own, _ := netip.ParseAddrPort(local.String()) // A TCP connection always has one.
	address := own.Addr().Unmap().WithZone("")
	if address.Is6() {
		return "[IPv6:" + address.String() + "]"
	}
	return "[" + address.String() + "]"
}
