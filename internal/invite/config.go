package invite

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"net/mail"
	"net/url"
	"strconv"
	"strings"
)

// Config sets up e-mail. With no SMTPURL, none is sent.
type Config struct {
	SMTPURL  string
	MailFrom string
	// PublicURL, if the server has one, gives the name with which it greets the mail server.
	PublicURL string
	// MailRoots vouch for the mail server's certificate. Nil means the system's.
	MailRoots *x509.CertPool
}

var defaultMailPorts = map[string]string{"smtp": "25", "smtps": "465"}

// mailer checks the configuration, and returns nil if e-mail is off. No error quotes the URL, which may contain a password.
func (c Config) mailer() (*mailer, error) {
	address, from := strings.TrimSpace(c.SMTPURL), strings.TrimSpace(c.MailFrom)
	if address == "" && from == "" {
		return nil, nil
	}
	if address == "" {
		return nil, errors.New("--mail-from needs --smtp-url, or no mail would be sent")
	}
	server, ok := parseURL(address)
	// An unescaped / ? or # in the password ends the host early, and leaves a path, query or fragment.
	if !ok || defaultMailPorts[server.Scheme] == "" || strings.Trim(server.Path, "/")+server.RawQuery+server.Fragment != "" {
		return nil, errors.New("--smtp-url: want smtp://user:password@host:587 or smtps://…, with punctuation in the password percent-encoded")
	}
	if from == "" {
		return nil, errors.New("--smtp-url needs --mail-from, such as 'Jogak <jogak@example.org>'")
	}
	sender, err := mail.ParseAddress(from)
	if err != nil {
		return nil, errors.New("--mail-from: want one address, such as 'Jogak <jogak@example.org>'")
	}
	return &mailer{
		address:     net.JoinHostPort(server.Hostname(), cmp.Or(server.Port(), defaultMailPorts[server.Scheme])),
		tls:         &tls.Config{ServerName: server.Hostname(), RootCAs: c.MailRoots},
		implicitTLS: server.Scheme == "smtps", login: server.User, from: sender, publicURL: c.PublicURL,
	}, nil
}

// parseURL reads a URL, and reports whether it has a host and no impossible port.
func parseURL(typed string) (*url.URL, bool) {
	u, err := url.Parse(typed)
	if err != nil {
		return nil, false
	}
	port, err := strconv.ParseUint(cmp.Or(u.Port(), "1"), 10, 16)
	return u, err == nil && port != 0 && u.Hostname() != ""
}
