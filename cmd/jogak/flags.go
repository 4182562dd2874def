package main

import (
	"errors"
	"strings"
	"time"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/internal/folder"
	"github.com/jogak-game/jogak/internal/invite"
	"github.com/jogak-game/jogak/internal/webhook"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
)

type flags struct {
	Addr        string   `default:"${addr}" help:"Address to listen on. Use 0.0.0.0:8080 to let phones on your network in."`
	DataDir     string   `default:"${dataDir}" type:"path" help:"Folder of the embedded SQLite database, used when there is no --database-url."`
	DatabaseURL string   `placeholder:"URL" help:"PostgreSQL to use, such as postgres://jogak:secret@db/jogak?sslmode=disable. Several servers may share it."`
	Photos      string   `default:"" placeholder:"DIR" type:"path" help:"Make an album of this folder and all below it, and print its link. The folder is only read."`
	MaxStorage  byteSize `placeholder:"SIZE" help:"Keep the database within this size, such as 10GB. Near it new photos and games are refused, and at it moves and chat."`

	domainFlags    `group:"On the internet"`
	PublicURL      string     `placeholder:"URL" group:"On the internet" help:"Where people reach this server, such as https://jogak.example.org. Links and image URLs start with it."`
	Passphrase     string     `placeholder:"WORDS" group:"On the internet" help:"Words of your own for the door, in place of those that Jogak makes. A newcomer needs them, or a room's link or code."`
	OpenToAll      bool       `group:"On the internet" help:"Let anybody who finds the address sign up, with no passphrase. Guests are then listed only if they ask. --passphrase overrides it."`
	AllowOrigin    []string   `placeholder:"ORIGIN" group:"On the internet" help:"Origin of a front end elsewhere that may use the API from a browser. Repeat it, or separate with commas."`
	TrustProxy     proxyCount `group:"On the internet" help:"Take the client's address from X-Forwarded-For. Set it only behind your own proxy. Behind two, such as a CDN and nginx, use --trust-proxy=2."`
	JigsawLifetime days       `placeholder:"DAYS" group:"On the internet" help:"Delete a jigsaw that nobody has touched for this many days, such as 90d. Without it, a jigsaw stays until its maker deletes it."`
	PushOrigin     []string   `placeholder:"ORIGIN" group:"On the internet" help:"Origin of a push service to which notifications may be posted, besides those of Google, Mozilla, Apple and Microsoft. Repeat it, or separate with commas."`
	MetricsAddr    string     `placeholder:"ADDR" group:"On the internet" help:"Serve Prometheus metrics at /metrics on this address, such as 127.0.0.1:9090."`
	NoRateLimit    bool       `group:"On the internet" help:"Turn the rate limits off, for load tests."`

	APIKey        string   `name:"api-key" placeholder:"KEY" group:"Inside a platform" help:"Bearer token that opens the platform… fields, and nothing else."`
	AllowFrame    []string `placeholder:"ORIGIN" group:"Inside a platform" help:"Origin of a site that may show Jogak in an iframe. Repeat it, or separate with commas."`
	NoGuests      bool     `group:"Inside a platform" help:"Close sign-up, so that only the platform's members can play."`
	LoginURL      string   `placeholder:"URL" group:"Inside a platform" help:"Where to send a signed-out visitor. The path to come back to is added as ?next=."`
	SMTPURL       string   `name:"smtp-url" placeholder:"URL" group:"Inside a platform" help:"Mail server for invitations: smtp://user:password@host:587 (STARTTLS when offered) or smtps://…"`
	MailFrom      string   `placeholder:"ADDRESS" group:"Inside a platform" help:"Sender of invitation e-mail, such as 'Jogak <jogak@example.org>'."`
	WebhookURL    string   `placeholder:"URL" group:"Inside a platform" help:"Where to POST events, such as each invitation for the platform's chat."`
	WebhookSecret string   `placeholder:"SECRET" group:"Inside a platform" help:"Standard Webhooks signing secret: whsec_ and then base64."`
	WebhookEvents []string `placeholder:"EVENT" group:"Inside a platform" help:"What to POST: invitation.created, which is the default, and game.finished. Repeat it, or separate with commas."`
}

func (f flags) database() storage.Config {
	return storage.Config{DatabaseURL: strings.TrimSpace(f.DatabaseURL), DataDir: f.DataDir, MaxBytes: int64(f.MaxStorage), JigsawLifetime: time.Duration(f.JigsawLifetime)}
}

func (f flags) config() (server.Config, error) {
	config := server.Config{
		Version:  version,
		Storage:  f.database(),
		Accounts: account.Config{APIKey: strings.TrimSpace(f.APIKey), NoGuests: f.NoGuests, Passphrase: f.Passphrase, OpenToAll: f.OpenToAll, LoginURL: strings.TrimSpace(f.LoginURL)},
		Invites:  invite.Config{SMTPURL: f.SMTPURL, MailFrom: f.MailFrom},
		Webhook:  webhook.Config{URL: f.WebhookURL, Secret: f.WebhookSecret, Events: f.WebhookEvents},
		Folder:   folder.Config{Dir: f.Photos, DataDir: f.DataDir},
		Proxies:  int(f.TrustProxy), NoRateLimit: f.NoRateLimit,
	}
	var err error
	if config.SiteURL, err = f.publicURL(); err != nil {
		return config, err
	}
	config.Public, config.Invites.PublicURL = config.SiteURL != "", config.SiteURL
	if f.Passphrase != "" && strings.TrimSpace(f.Passphrase) == "" {
		return config, errors.New("--passphrase: it has only spaces, which don't count")
	}
	if config.AllowOrigins, err = parseOrigins("--allow-origin", f.AllowOrigin); err != nil {
		return config, err
	}
	if config.AllowFrames, err = parseOrigins("--allow-frame", f.AllowFrame, webSchemes...); err != nil {
		return config, err
	}
	if config.Push.Origins, err = parseOrigins("--push-origin", f.PushOrigin, webSchemes...); err != nil {
		return config, err
	}
	if err := f.checkPlatformURLs(); err != nil {
		return config, err
	}
	if strings.ContainsAny(config.Accounts.APIKey, " \t\r\n") {
		return config, errors.New("--api-key: a bearer token can't have a space in it")
	}
	if f.NoGuests && config.Accounts.APIKey == "" {
		return config, errors.New("--no-guests needs --api-key, or nobody could sign in")
	}
	return config, nil
}
