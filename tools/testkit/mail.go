package testkit

import (
	"bytes"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"log"
	"mime"
	"mime/multipart"
	"net"
	"net/http/httptest"
	"net/mail"
	"net/url"
	"regexp"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"
)

// MailFrom is the sender that MailServer.Flags gives.
const MailFrom = "조각 Jogak <jogak@example.org>"

// Mail is a letter as a reader's program would show it. One refused at RCPT has only its envelope.
type Mail struct {
	From string
	To   []string
	// Greeting, Encrypted and User tell of the connection that it came by.
	Greeting  string
	Encrypted bool
	User      string

	Raw                     []byte
	Header                  mail.Header
	ID, Subject, Text, HTML string
}

// MailOptions sets up a MailServer. The zero value is plain SMTP with no credentials.
type MailOptions struct {
	StartTLS, ImplicitTLS bool
	// Login, if set, is demanded.
	Login *url.Userinfo
}

// MailServer is a real SMTP server on loopback.
type MailServer struct {
	*Inbox[Mail]
	// URL contains the credentials too.
	URL string
	// Roots vouch for its certificate.
	Roots *x509.CertPool
	login *url.Userinfo
}

var fullNameOrAddress = regexp.MustCompile(`^([\w-]+(\.[\w-]+)+|\[.+\])$`)

// NewMailServer starts a server that is Working. Like a strict one, it refuses a bare host name in EHLO.
func NewMailServer(t testing.TB, options MailOptions) *MailServer {
	t.Helper()
	m := &MailServer{Inbox: newInbox[Mail](t), Roots: x509.NewCertPool(), login: options.Login}
	server := smtp.NewServer(smtp.BackendFunc(func(c *smtp.Conn) (smtp.Session, error) {
		if !fullNameOrAddress.MatchString(c.Hostname()) {
			return nil, &smtp.SMTPError{Code: 504, Message: "Greet with a fully qualified name or an address"}
		}
		_, encrypted := c.TLSConnectionState()
		return &mailSession{server: m, mail: Mail{Greeting: c.Hostname(), Encrypted: encrypted}}, nil
	}))
	server.AllowInsecureAuth, server.ErrorLog = true, log.New(io.Discard, "", 0)

	// Borrow httptest's certificate, which is good for 127.0.0.1.
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	m.Roots.AddCert(lender.Certificate())
	secure := &tls.Config{Certificates: lender.TLS.Certificates}

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	Must(t, err)
	address := url.URL{Scheme: "smtp", User: options.Login, Host: listener.Addr().String()}
	if options.ImplicitTLS {
		listener, address.Scheme = tls.NewListener(listener, secure), "smtps"
	} else if options.StartTLS {
		server.TLSConfig = secure
	}
	m.URL = address.String()
	go func() { _ = server.Serve(listener) }() // It ends when it is closed.
	t.Cleanup(func() {
		m.Behave(Failing)
		listener.Close()
		server.Close()
	})
	return m
}

// Flags point the real program at the server.
func (m *MailServer) Flags() []string { return []string{"--smtp-url", m.URL, "--mail-from", MailFrom} }

var mailAnswers = map[Behaviour]error{
	Failing:  &smtp.SMTPError{Code: 451, Message: "Try again later"},
	Refusing: &smtp.SMTPError{Code: 550, Message: "No such mailbox"},
}

type mailSession struct {
	server *MailServer
	mail   Mail
}

func (s *mailSession) Reset()                   { s.mail.To = nil }
func (s *mailSession) Logout() error            { return nil }
func (s *mailSession) AuthMechanisms() []string { return []string{sasl.Plain} }

func (s *mailSession) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		if url.UserPassword(user, password).String() != s.server.login.String() {
			return smtp.ErrAuthFailed
		}
		s.mail.User = user
		return nil
	}), nil
}

func (s *mailSession) Mail(from string, _ *smtp.MailOptions) error {
	if s.mail.User != s.server.login.Username() {
		return smtp.ErrAuthRequired
	}
	s.mail.From = from
	return nil
}

func (s *mailSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	if s.mail.To = append(s.mail.To, to); s.server.is(Refusing) {
		return mailAnswers[s.server.receive(s.mail)]
	}
	return nil
}

func (s *mailSession) Data(r io.Reader) (err error) {
	letter := s.mail
	if letter.Raw, err = io.ReadAll(r); err != nil {
		return err
	}
	if err := letter.parse(); err != nil {
		s.server.t.Errorf("a letter that can't be read: %v\n%s", err, letter.Raw)
	}
	return mailAnswers[s.server.receive(letter)]
}

func (m *Mail) parse() error {
	message, err := mail.ReadMessage(bytes.NewReader(m.Raw))
	if err != nil {
		return err
	}
	m.Header, m.ID = message.Header, message.Header.Get("Message-ID")
	if m.Subject, err = new(mime.WordDecoder).DecodeHeader(m.Header.Get("Subject")); err != nil {
		return err
	}
	_, parameters, err := mime.ParseMediaType(m.Header.Get("Content-Type"))
	if err != nil {
		return err
	}
	bodies := map[string]*string{"text/plain; charset=UTF-8": &m.Text, "text/html; charset=UTF-8": &m.HTML}
	for parts := multipart.NewReader(message.Body, parameters["boundary"]); ; {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		content, err := io.ReadAll(part)
		body, known := bodies[part.Header.Get("Content-Type")]
		if err != nil || !known {
			return errors.Join(err, errors.New("bad part of type "+part.Header.Get("Content-Type")))
		}
		*body = string(content)
	}
}
