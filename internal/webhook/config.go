package webhook

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
)

// Config sets up the webhook. With no URL, it posts nothing.
type Config struct {
	URL, Secret string
	// Events are the types to post, as they were typed. With none, it is InvitationCreated.
	Events []string
}

// shortestSecret is the least that Standard Webhooks allows, in bytes.
const shortestSecret = 24

// New checks the configuration. No error quotes the URL or the secret, since either may be one that gives access.
func New(c Config) (*Webhook, error) {
	const makeOne = `make one with: echo "whsec_$(openssl rand -base64 32)"`
	address, secret := strings.TrimSpace(c.URL), strings.TrimSpace(c.Secret)
	types, err := parseTypes(c.Events)
	switch {
	case err != nil:
		return nil, err
	case address == "" && secret != "":
		return nil, errors.New("--webhook-secret needs --webhook-url, or nothing would be posted")
	case address == "" && len(types) > 0:
		return nil, errors.New("--webhook-events needs --webhook-url, or nothing would be posted")
	case address == "":
		return &Webhook{}, nil
	case !isWebURL(address):
		return nil, errors.New("--webhook-url: want a URL such as https://example.org/hooks/jogak")
	case secret == "":
		return nil, errors.New("--webhook-url needs --webhook-secret; " + makeOne)
	case len(types) == 0:
		types = []string{InvitationCreated}
	}
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(secret, "whsec_"))
	if err != nil || len(key) == 0 {
		return nil, errors.New("--webhook-secret: want whsec_ and then base64; " + makeOne)
	}
	if len(key) < shortestSecret {
		slog.Warn("webhook secret is too short", "bytes", len(key), "want", shortestSecret, "advice", makeOne)
	}
	signer, err := standardwebhooks.NewWebhookRaw(key)
	return &Webhook{url: address, signer: signer, types: types}, err
}

// parseTypes takes names in either case, with commas or spaces between them.
func parseTypes(typed []string) ([]string, error) {
	types := strings.FieldsFunc(strings.ToLower(strings.Join(typed, ",")), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	for _, name := range types {
		if !slices.Contains(knownTypes, name) {
			return nil, fmt.Errorf("--webhook-events: there is no event %q; choose from %s", name, strings.Join(knownTypes, ", "))
		}
	}
	return types, nil
}

func isWebURL(typed string) bool {
	u, err := url.Parse(typed)
	if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Hostname() == "" {
		return false
	}
	port, err := strconv.ParseUint(cmp.Or(u.Port(), "1"), 10, 16)
	return err == nil && port != 0
}
