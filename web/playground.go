package web

import (
	"net/http"
	"strings"
)

// graphiQLOrigin is where static/playground/graphiql.js asks for GraphiQL.
const graphiQLOrigin = "https://cdn.jsdelivr.net"

// Playground serves the page for trying the API. Its policy is wider than the game's, for GraphiQL.
func Playground() http.Handler {
	page := file("static/pages/playground/index.html")
	policy := strings.Join([]string{
		"default-src 'none'",
		"script-src 'self' " + graphiQLOrigin,
		"style-src 'self' 'unsafe-inline' " + graphiQLOrigin,
		"font-src data:",
		"img-src 'self' data:",
		"base-uri 'none'",
		"frame-ancestors 'none'",
		"connect-src 'self'",
	}, "; ")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", policy+socketSources(r.Host))
		// The CDN need not learn a family's address.
		w.Header().Set("Referrer-Policy", "no-referrer")
		page.ServeHTTP(w, r)
	})
}
