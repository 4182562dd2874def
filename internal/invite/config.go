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

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/jogak-game/jogak/model"
)

// Config sets up the channels. One whose URL is empty is off.
type Config struct {
	SMTPURL       string
	MailFrom      string
	WebhookURL    string
	WebhookSecret string
	// MailRoots vouch for the mail server's certificate. Nil means the system's.
	MailRoots *x509.CertPool
}

var defaultMailPorts = map[string]string{"smtp": "25", "smtps": "465"}

// senders checks the configuration. No error quotes a value, since three of the four hold secrets.
func (c Config) senders() (map[model.Channel]sender, error) {
	senders := map[model.Channel]sender{}
	var err error
	if address, from := strings.TrimSpace(c.SMTPURL), strings.TrimSpace(c.MailFrom); address != "" || from != "" {
		if senders[model.ByEmail], err = mailerFor(address, from, c.MailRoots); err != nil {
			return nil, err
		}
	}
	if address, secret := strings.TrimSpace(c.WebhookURL), strings.TrimSpace(c.WebhookSecret); address != "" || secret != "" {
		if senders[model.ByChat], err = webhookFor(address, secret); err != nil {
			return nil, err
		}
	}
	return senders, nil
}

func mailerFor(address, from string, roots *x509.CertPool) (*mailer, error) {
	if address == "" {
		return nil, errors.New("--mail-from needs --smtp-url, or no mail would be sent")
	}
	server, ok := parseURL(address)
	// An unescaped / ? or # in the password ends the host early, and so shows up as one of these.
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
		tls:         &tls.Config{ServerName: server.Hostname(), RootCAs: roots},
		implicitTLS: server.Scheme == "smtps", login: server.User, from: sender,
	}, nil
}

func webhookFor(address, secret string) (*webhook, error) {
	const makeOne = `make one with: echo "whsec_$(openssl rand -base64 32)"`
	if address == "" {
		return nil, errors.New("--webhook-secret needs --webhook-url, or nothing would be posted")
	}
	if receiver, ok := parseURL(address); !ok || receiver.Scheme != "http" && receiver.Scheme != "https" {
		return nil, errors.New("--webhook-url: want a URL such as https://example.org/hooks/jogak")
	}
	if secret == "" {
		return nil, errors.New("--webhook-url needs --webhook-secret; " + makeOne)
	}
	signer, err := standardwebhooks.NewWebhook(secret)
	if err != nil {
		return nil, errors.New("--webhook-secret: want whsec_ and then base64; " + makeOne)
	}
	return &webhook{url: address, signer: signer}, nil
}

// parseURL reads a URL that has a host, and a possible port if any.
func parseURL(typed string) (*url.URL, bool) {
	u, err := url.Parse(typed)
	if err != nil {
		return nil, false
	}
	port, err := strconv.ParseUint(cmp.Or(u.Port(), "1"), 10, 16)
	return u, err == nil && port != 0 && u.Hostname() != ""
}
