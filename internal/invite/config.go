package invite

import (
	"cmp"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"errors"
	"log/slog"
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
	// PublicURL, if the server has one, gives the name with which it greets the mail server.
	PublicURL string
	// MailRoots vouch for the mail server's certificate. Nil means the system's.
	MailRoots *x509.CertPool
}

// shortestSecret is the least that Standard Webhooks allows, in bytes.
const shortestSecret = 24

var defaultMailPorts = map[string]string{"smtp": "25", "smtps": "465"}

// senders checks the configuration. No error quotes a value, since three of the four contain secrets.
func (c Config) senders() (map[model.Channel]sender, error) {
	senders := map[model.Channel]sender{}
	var err error
	if address, from := strings.TrimSpace(c.SMTPURL), strings.TrimSpace(c.MailFrom); address != "" || from != "" {
		if senders[model.ByEmail], err = c.mailerFor(address, from); err != nil {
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

func (c Config) mailerFor(address, from string) (*mailer, error) {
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
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
	if err != nil || len(key) == 0 {
		return nil, errors.New("--webhook-secret: want whsec_ and then base64; " + makeOne)
	}
	if len(key) < shortestSecret {
		slog.Warn("webhook secret is too short", "bytes", len(key), "want", shortestSecret, "advice", makeOne)
	}
	signer, err := standardwebhooks.NewWebhookRaw(key)
	return &webhook{url: address, signer: signer}, err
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
