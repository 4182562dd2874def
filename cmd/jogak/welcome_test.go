package main

import (
	"net"
	"net/netip"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/internal/server"
)

func TestPhonesAreGivenTheHomeNetworksAddress(t *testing.T) {
	for own, want := range map[string]string{
		"127.0.0.1 172.17.0.1 192.168.0.23 fe80::1": "192.168.0.23",
		"172.17.0.1 10.0.0.5":                       "10.0.0.5",
		"169.254.3.4 203.0.113.9":                   "203.0.113.9",
		"127.0.0.1 ::1 169.254.3.4":                 "invalid IP",
	} {
		var addresses []netip.Addr
		for a := range strings.FieldsSeq(own) {
			addresses = append(addresses, netip.MustParseAddr(a))
		}
		if got, _ := likeliestHomeAddress(addresses); got.String() != want {
			t.Errorf("of %s: got %s, want %s", own, got, want)
		}
	}
}

func TestBeyondLoopbackTheWelcomeHasTheAddressAndItsQRCode(t *testing.T) {
	for listening, wantPhones := range map[string]bool{"192.168.0.23:8080": true, "127.0.0.1:8080": false, "[::1]:8080": false} {
		r := reachOf(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(listening)))
		var welcome strings.Builder
		printWelcome(&welcome, r, server.Config{}, "jogak.db", "")
		text := welcome.String()
		if r.site() != "http://"+listening || strings.Contains(text, "█") != wantPhones || strings.Contains(text, "--addr 0.0.0.0:8080") == wantPhones {
			t.Errorf("on %s, links start with %s and the welcome is:\n%s", listening, r.site(), text)
		}
	}
}
