package main

import (
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"

	"github.com/jogak-game/jogak/internal/https"
	"github.com/jogak-game/jogak/internal/server"
)

type domainFlags struct {
	Domain    string `placeholder:"NAME" help:"Serve HTTPS at this name, such as family.example.org, with a certificate that Jogak gets and renews. Using it accepts the authority's terms."`
	HTTPSAddr string `name:"https-addr" default:":443" help:"Where to listen for the domain's port 443."`
	HTTPAddr  string `name:"http-addr" default:":80" help:"Where to listen for the domain's port 80, which redirects to HTTPS."`
	ACMEURL   string `name:"acme-url" default:"${letsEncrypt}" help:"ACME directory of the authority that gives the certificate."`
}

// applyTo makes the domain a node's public URL.
func (f domainFlags) applyTo(config *server.Config) error {
	name, err := https.ParseDomain(f.Domain)
	if err != nil {
		return fmt.Errorf("--domain: %w", err)
	}
	if !config.Public {
		config.Public, config.SiteURL = true, "https://"+name
	} else if site, err := url.Parse(config.SiteURL); err != nil || site.Scheme != "https" || site.Hostname() != name {
		return fmt.Errorf("--public-url is %s, but --domain serves https://%s; leave --public-url out", config.SiteURL, name)
	}
	if directory, err := url.Parse(f.ACMEURL); err != nil || directory.Scheme != "https" || directory.Host == "" {
		return errors.New("--acme-url: want a URL such as " + https.LetsEncrypt)
	}
	return nil
}

// domain is the two ports at which the internet reaches a node.
type domain struct {
	config        https.Config
	secure, plain net.Listener
}

// openPorts comes before the database is opened, so that a port that is taken is told of at once.
func (f domainFlags) openPorts(out io.Writer) (_ *domain, err error) {
	d := &domain{config: https.Config{Authority: f.ACMEURL, Tell: func(news string) { _, _ = fmt.Fprintf(out, "\n%s\n", news) }}}
	if d.config.Domain, err = https.ParseDomain(f.Domain); err != nil {
		return nil, err
	}
	const ifTaken = "stop the web server that has it (sudo ss -ltnp names it), or leave --domain out and put Jogak behind that server"
	if d.secure, err = listen("--https-addr", f.HTTPSAddr, ifTaken); err != nil {
		return nil, err
	}
	if d.plain, err = listen("--http-addr", f.HTTPAddr, ifTaken); err != nil {
		return nil, errors.Join(err, d.secure.Close())
	}
	d.config.HTTPS, d.config.HTTP = d.secure.Addr().(*net.TCPAddr), d.plain.Addr().(*net.TCPAddr)
	return d, nil
}

// serve has a site answer at the domain too, until the site is shut down. Call stop after that.
func (d *domain) serve(site *http.Server, node *server.Server, siteURL string, failed chan<- error) (stop func()) {
	keeper := node.KeepCertificate(d.config)
	redirects := newHTTPServer(keeper.Redirect(siteURL))
	redirects.ReadTimeout, redirects.WriteTimeout = redirects.ReadHeaderTimeout, redirects.ReadHeaderTimeout
	go func() { failed <- site.Serve(tls.NewListener(d.secure, keeper.TLS())) }()
	go func() { failed <- redirects.Serve(d.plain) }()
	return func() {
		_ = redirects.Close() // It has nothing in flight that matters.
		keeper.Close()
	}
}
