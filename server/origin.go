package server

import (
	"net/http"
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

var errForeignOrigin = model.Errorf(model.Forbidden, "This page's origin may not use the API. Start the server with --allow-origin to let it.").Because("FOREIGN_ORIGIN")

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
		ExposedHeaders:   []string{"Retry-After"},
		AllowCredentials: true,
		MaxAge:           7200,
	})
	return o, nil
}

// guard covers POSTs of every kind: a multipart form has no preflight to stop it.
func (o *origins) guard(next http.Handler) http.Handler {
	return o.cors.Handler(o.protection.Handler(next))
}

// allows judges a GET too, such as a socket's, which CrossOriginProtection lets by.
func (o *origins) allows(r *http.Request) bool {
	asPost := *r
	asPost.Method = http.MethodPost
	return o.protection.Check(&asPost) == nil
}

// vouchesFor reports whether a request shows that no foreign page made it. One with none of these
// signs may be a program's, or a foreign page's link in an older browser or on plain HTTP.
func (o *origins) vouchesFor(r *http.Request) bool {
	// No foreign page can send this type without a preflight.
	isJSON := strings.HasPrefix(r.Header.Get("Content-Type"), "application/json")
	return o.allows(r) && (isJSON || r.Header.Get("Origin") != "" || r.Header.Get("Sec-Fetch-Site") == "same-origin")
}
