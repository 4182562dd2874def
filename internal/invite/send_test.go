package invite

import (
	"context"
	"errors"
	"io"
	"net"
	"net/netip"
	"net/textproto"
	"strings"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/outbox"
	"github.com/jogak-game/jogak/model"
)

var testNotice = notice{MessageID: "msg_1", Invitation: &model.Invitation{Invitee: model.Member{Email: "jun@example.org"}}}

// scriptedServer greets and answers with these lines, and then calls silent and says no more.
// hungUp is closed when the client has closed the connection.
func scriptedServer(t *testing.T, silent func(), lines ...string) (address string, hungUp chan struct{}) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	hungUp = make(chan struct{})
	go func() {
		conn, err := listener.Accept()
		if err != nil {
			return
		}
		defer conn.Close()
		talk := textproto.NewConn(conn)
		for _, line := range lines {
			if _ = talk.PrintfLine("%s", line); strings.HasPrefix(line, "354") {
				_, _ = talk.ReadDotBytes()
			} else if line == "220 go" { // What follows is TLS, which has no lines.
				_, _ = talk.R.ReadByte()
			} else {
				_, _ = talk.ReadLine()
			}
		}
		silent()
		_, _ = io.Copy(io.Discard, conn)
		close(hungUp)
	}()
	return listener.Addr().String(), hungUp
}

func TestHowEachAnswerOfAMailServerIsTaken(t *testing.T) {
	for _, test := range []struct {
		name, script string
		silent       bool
		want         string
	}{
		{"no greeting", "", true, "retry"},
		{"silence in the TLS handshake", "220 hi|250-hi\r\n250 STARTTLS|220 go", true, "retry"},
		{"too busy", "421 later", false, "retry"},
		{"no service", "554 never", false, "refused"},
		{"STARTTLS fails", "220 hi|250-hi\r\n250 STARTTLS|454 no", false, "retry"},
		{"greylisted", "220 hi|250 hi|250 ok|450 <jun@example.org> later|250 ok|221 bye", false, "retry"},
		{"no mailbox", "220 hi|250 hi|250 ok|550 <jun@example.org> unknown|250 ok|221 bye", false, "refused"},
		{"spam", "220 hi|250 hi|250 ok|250 ok|354 go|554 spam|221 bye", false, "refused"},
		{"taken, with a bad goodbye", "220 hi|250 hi|250 ok|250 ok|354 go|250 queued|500 what", false, "sent"},
	} {
		t.Run(test.name, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			giveUp := func() {
				if test.silent {
					cancel()
				}
			}
			address, hungUp := scriptedServer(t, giveUp, strings.FieldsFunc(test.script, func(r rune) bool { return r == '|' })...)
			m, err := Config{SMTPURL: "smtp://" + address, MailFrom: testFrom}.mailer()
			if err != nil {
				t.Fatal(err)
			}
			got := "sent"
			if err = m.send(ctx, testNotice); errors.Is(err, outbox.ErrRefused) {
				got = "refused"
			} else if err != nil {
				got = "retry"
			}
			if got != test.want || err != nil && strings.Contains(err.Error(), testNotice.Invitee.Email) {
				t.Errorf("got %s (%v), want %s with no address", got, err, test.want)
			}
			select {
			case <-hungUp:
			case <-time.After(30 * time.Second):
				t.Error("the connection was left open")
			}
		})
	}
}

func TestTheGreetingIsAFullNameOrAnAddress(t *testing.T) {
	for _, test := range []struct{ publicURL, local, want string }{
		{"https://jogak.example.org:8443", "192.0.2.1:5", "jogak.example.org"},
		{"", "192.0.2.1:5", "[192.0.2.1]"},
		{"http://raspberrypi:8080", "192.0.2.1:5", "[192.0.2.1]"},
		{"http://192.168.0.23:8080", "192.0.2.1:5", "[192.0.2.1]"},
		{"http://[2001:db8::2]", "[fe80::1%eth0]:5", "[IPv6:fe80::1]"},
	} {
		if got := helloName(test.publicURL, net.TCPAddrFromAddrPort(netip.MustParseAddrPort(test.local))); got != test.want {
			t.Errorf("%+v: got %s", test, got)
		}
	}
}
