package main

import (
	"cmp"
	"errors"
	"fmt"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	webSchemes = []string{"http", "https"}
	// noPageSchemes are those of the web's own that no page is served by. Any other may be an app's.
	noPageSchemes = []string{"ws", "wss", "ftp", "file"}

	// zeros is 0.0.0.0 in each of the spellings that a browser takes, such as 0.
	zeros = regexp.MustCompile(`^(0[xX]?0*\.?){1,4}$`)
	// hostAndPort is a host as a browser sends it, so with no wildcard and nothing outside ASCII.
	hostAndPort = regexp.MustCompile(`^([\w.-]+|\[[0-9a-fA-F:.]+\])(:\d+)?$`)
)

// parseURL refuses a URL that leads nowhere. With no schemes it takes any. No error quotes the URL, which may contain a password.
func parseURL(typed, example string, schemes ...string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(typed))
	if err != nil || u.Scheme == "" || u.Hostname() == "" || schemes != nil && !slices.Contains(schemes, u.Scheme) {
		return nil, errors.New("want a URL such as " + example)
	}
	if ip, _ := netip.ParseAddr(u.Hostname()); ip.Unmap().IsUnspecified() || zeros.MatchString(u.Hostname()) {
		return nil, fmt.Errorf("want a computer's name or address, but %s is only for listening, as in --addr", u.Hostname())
	}
	if port, err := strconv.ParseUint(cmp.Or(u.Port(), "1"), 10, 16); err != nil || port == 0 {
		return nil, errors.New("want a port from 1 to 65535")
	}
	return u, nil
}

// parseOrigin returns a URL's scheme and host as a browser writes them in its Origin header, and refuses one that has more.
func parseOrigin(typed string, schemes ...string) (string, error) {
	const example = "https://jogak.example.org"
	u, err := parseURL(typed, example, schemes...)
	switch {
	case err != nil:
		return "", err
	case u.User != nil || u.Path != "" && u.Path != "/" || u.RawQuery != "" || u.Fragment != "" || slices.Contains(noPageSchemes, u.Scheme):
		return "", errors.New("want a page's scheme and host with no path, such as " + example)
	case !hostAndPort.MatchString(u.Host):
		return "", errors.New("want one host as a browser sends it: no wildcard, and an international name in its xn-- form")
	}
	origin := u.Scheme + "://" + strings.ToLower(strings.TrimSuffix(u.Host, ":"+u.Port()))
	if port := strings.TrimLeft(u.Port(), "0"); port != "" && port != map[string]string{"http": "80", "https": "443"}[u.Scheme] {
		origin += ":" + port
	}
	return origin, nil
}

func parseOrigins(flag string, given []string, schemes ...string) (all []string, _ error) {
	for _, typed := range given {
		origin, err := parseOrigin(typed, schemes...)
		if err != nil {
			return nil, fmt.Errorf("%s %s: %w", flag, typed, err)
		}
		all = append(all, origin)
	}
	return all, nil
}

// publicURL is the origin that --public-url or --domain gives, or "".
func (f flags) publicURL() (site string, err error) {
	if f.PublicURL != "" {
		if site, err = parseOrigin(f.PublicURL, webSchemes...); err != nil {
			return "", fmt.Errorf("--public-url: %w", err)
		}
	}
	if f.Domain != "" {
		return f.site(site)
	}
	return site, nil
}

// checkPlatformURLs covers the URLs that are used as they are given.
func (f flags) checkPlatformURLs() error {
	for _, u := range []struct {
		flag, typed, example string
		schemes              []string
	}{
		{"--login-url", f.LoginURL, "https://example.org/login", webSchemes},
		{"--webhook-url", f.WebhookURL, "https://example.org/hooks/jogak", webSchemes},
		{"--smtp-url", f.SMTPURL, "smtp://user:password@host:587 or smtps://…, with punctuation in the password percent-encoded", []string{"smtp", "smtps"}},
	} {
		if _, err := parseURL(u.typed, u.example, u.schemes...); err != nil && strings.TrimSpace(u.typed) != "" {
			return fmt.Errorf("%s: %w", u.flag, err)
		}
	}
	return nil
}
