package main

import (
	"cmp"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"

	"github.com/jogak-game/jogak/internal/https"
	"github.com/jogak-game/jogak/server"
)

type domainFlags struct {
	Domain    string `placeholder:"NAME" help:"Serve HTTPS at this name, such as family.example.org, with a certificate that Jogak gets and renews. Using it accepts the authority's terms."`
	HTTPSAddr string `name:"https-addr" default:":443" help:"Where to listen for the domain's port 443."`
	HTTPAddr  string `name:"http-addr" default:":80" help:"Where to listen for the domain's port 80, which redirects to HTTPS."`
	ACMEURL   string `name:"acme-url" default:"${letsEncrypt}" help:"ACME directory of the authority that gives the certificate."`
}

// site is the public URL of a node that serves the domain. given is --public-url, which may add a port.
func (f domainFlags) site(given string) (string, error) {
	name, err := https.ParseDomain(f.Domain)
	if err != nil {
		return "", fmt.Errorf("--domain: %w", err)
	}
	if _, err := parseURL(f.ACMEURL, https.LetsEncrypt, "https"); err != nil {
		return "", fmt.Errorf("--acme-url: %w", err)
	}
	site := cmp.Or(given, "https://"+name)
	if u, err := url.Parse(site); err != nil || u.Scheme != "https" || u.Hostname() != name {
		return "", fmt.Errorf("--public-url is %s, but --domain serves https://%s; leave --public-url out", site, name)
	}
	return site, nil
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
