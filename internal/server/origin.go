package server

import (
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/rs/cors"

	"github.com/jogak-game/jogak/model"
)

// origins decides which pages may use the API from a browser: the server's own, and those listed.
type origins struct {
	trusted    []string
	protection *http.CrossOriginProtection
	cors       *cors.Cors
}

var errForeignOrigin = model.Errorf(model.Forbidden, "This page's origin may not use the API. Start the server with --allow-origin to let it.")

func newOrigins(config Config) (*origins, error) {
	o := &origins{trusted: slices.Clone(config.AllowOrigins), protection: http.NewCrossOriginProtection()}
	if config.Public {
		o.trusted = append(o.trusted, config.SiteURL)
	}
	for _, origin := range o.trusted {
		if err := o.protection.AddTrustedOrigin(origin); err != nil {
			return nil, err
		}
	}
	o.protection.SetDenyHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { writeFailure(w, r, errForeignOrigin) }))
	o.cors = cors.New(cors.Options{
		AllowOriginFunc:  func(origin string) bool { return slices.Contains(o.trusted, origin) },
		AllowedHeaders:   []string{"*"},
		AllowCredentials: true,
		MaxAge:           7200,
	})
	return o, nil
}

// guard covers POSTs of every kind: a multipart form has no preflight to stop it.
func (o *origins) guard(next http.Handler) http.Handler {
	return o.cors.Handler(o.protection.Handler(next))
}

// allowsSocket is needed because a socket opens with a GET, which CrossOriginProtection lets by.
func (o *origins) allowsSocket(r *http.Request) bool {
	asPost := *r
	asPost.Method = http.MethodPost
	return o.protection.Check(&asPost) == nil
}

// hostAndPort is a host as a browser sends it, so with no wildcard and nothing outside ASCII.
var hostAndPort = regexp.MustCompile(`^([\w.-]+|\[[0-9a-fA-F:.]+\])(:\d+)?$`)

// Origin returns a URL's scheme and host, and refuses one that has more than those.
func Origin(address string) (string, error) {
	u, err := url.Parse(address)
	if err != nil || u.Scheme == "" || u.Host == "" || u.User != nil || u.Path != "" && u.Path != "/" || u.RawQuery != "" || u.Fragment != "" {
		return "", errors.New("want a scheme and a host with no path, such as https://jogak.example.org")
	}
	if !hostAndPort.MatchString(u.Host) {
		return "", errors.New("want one host as a browser sends it: no wildcard, and an international name in its xn-- form")
	}
	// As a browser writes it in its Origin header.
	host := strings.ToLower(u.Host)
	if port, known := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]; known {
		host = strings.TrimSuffix(host, port)
	}
	return u.Scheme + "://" + host, nil
}
