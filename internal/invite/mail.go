package invite

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	netmail "net/mail"
	"net/textproto"
	"net/url"
	"strings"

	"github.com/wneessen/go-mail"

	"github.com/jogak-game/jogak/internal/outbox"
)

// mailer hands each letter to an SMTP server, on a connection of its own.
type mailer struct {
	address     string
	tls         *tls.Config
	implicitTLS bool
	// login is nil for a server that takes no credentials.
	login *url.Userinfo
	from  *netmail.Address
	// publicURL is empty for a server that has none.
	publicURL string
}

func (m *mailer) send(ctx context.Context, n notice) error {
	if n.Invitee.Email == "" {
		return outbox.ErrNothingToSend
	}
	letter, err := newLetter(m.from, n)
	if err == nil {
		err = m.post(ctx, letter)
	}
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil && !isPermanent(err):
		return fmt.Errorf("the mail server did not answer: %w", ctx.Err())
	}
	// The server's answer may quote the address, and this error is logged.
	said := errors.New(strings.ReplaceAll(err.Error(), n.Invitee.Email, "the invitee"))
	if isPermanent(err) {
		return fmt.Errorf("%w: %w", outbox.ErrRefused, said)
	}
	return said
}

func (m *mailer) post(ctx context.Context, letter *mail.Msg) error {
	// go-mail heeds a context only while it dials, and leaves the connection open after a failed
	// handshake. So the connection is made here, and ends with ctx.
	conn, err := new(net.Dialer).DialContext(ctx, "tcp", m.address)
	if err != nil {
		return err
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()

	stream, policy := conn, mail.TLSOpportunistic
	if m.implicitTLS {
		stream, policy = tls.Client(conn, m.tls), mail.NoTLS
	}
	options := []mail.Option{
		mail.WithDialContextFunc(func(context.Context, string, string) (net.Conn, error) { return stream, nil }),
		mail.WithTLSPolicy(policy), mail.WithTLSConfig(m.tls), mail.WithoutNoop(), mail.WithoutRset(),
		mail.WithHELO(helloName(m.publicURL, conn.LocalAddr())), mail.WithTimeout(outbox.SendTimeout),
	}
	if m.login != nil {
		// PLAIN and LOGIN send a password only under TLS or to localhost. If the server offers
		// neither, go-mail picks one of its other mechanisms.
		password, _ := m.login.Password()
		options = append(options, mail.WithOpportunisticSMTPAuth(mail.SMTPAuthPlain, mail.SMTPAuthLogin),
			mail.WithUsername(m.login.Username()), mail.WithPassword(password))
	}
	client, err := mail.NewClient(m.tls.ServerName, options...)
	if err != nil {
		return err
	}
	// Once the server has taken the letter, a failed goodbye is no reason to send it again.
	if err := client.DialAndSendWithContext(ctx, letter); !letter.IsDelivered() {
		return err
	}
	return nil
}

// isPermanent reports whether the server answered with a 5xx code, at any step of the conversation.
func isPermanent(err error) bool {
	if refusal, ok := errors.AsType[*mail.SendError](err); ok {
		return refusal.ErrorCode() >= 500
	}
	refusal, ok := errors.AsType[*textproto.Error](err)
	return ok && refusal.Code >= 500
}
