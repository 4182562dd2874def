package main

import (
	"net"
	"net/netip"
	"os"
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

func TestTheWelcomeWarnsOfAPublicURLThatOnlyThisComputerCanOpen(t *testing.T) {
	for site, want := range map[string]bool{"http://localhost:8080": true, "http://[::1]": true, "http://192.168.0.23:8080": false, "https://example.org": false} {
		var welcome strings.Builder
		printWelcome(&welcome, reach{}, server.Config{Public: true, SiteURL: site}, "jogak.db", "")
		if strings.Contains(welcome.String(), "this computer only") != want {
			t.Errorf("for %s the welcome is:\n%s", site, &welcome)
		}
	}
}

func TestTheWelcomeWarnsOfAPublicURLWithNoDoor(t *testing.T) {
	for _, c := range []struct {
		given flags
		warns bool
	}{
		{flags{PublicURL: "https://example.org"}, true},
		{flags{PublicURL: "https://example.org", Passphrase: "green tiger"}, false},
		{flags{PublicURL: "https://example.org", NoGuests: true, APIKey: "key"}, false},
		{flags{}, false},
	} {
		config, err := c.given.config()
		var welcome strings.Builder
		printWelcome(&welcome, reach{}, config, "jogak.db", "")
		if text := welcome.String(); err != nil || strings.Contains(text, "--passphrase") != c.warns || strings.Contains(text, "tiger") {
			t.Errorf("for %+v (%v) the welcome is:\n%s", c.given, err, text)
		}
	}
}

func TestComposeAsksForThePublicURLAndHasNoDefault(t *testing.T) {
	compose, err := os.ReadFile("../../compose.yaml")
	if err != nil || !strings.Contains(string(compose), "JOGAK_PUBLIC_URL: ${JOGAK_PUBLIC_URL:?") {
		t.Errorf("compose.yaml does not require JOGAK_PUBLIC_URL (%v)", err)
	}
}
