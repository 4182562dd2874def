// Package web serves the browser client, which is embedded in the binary.
package web

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"
)

//go:embed static
var static embed.FS

// route matches an entry of a table of routes in the client: `"/join/{code}": () => import(`.
var route = regexp.MustCompile(`"(/[^"]+)": \(\) =>\s+import\(`)

// pages returns the paths, besides "/", that the client has a screen for. They are read from the
// client's own tables, so that a new page or game is named in one place.
func pages() []string {
	// The pattern is valid, and reading an embedded file cannot fail.
	tables, _ := fs.Glob(static, "static/games/*/game.js")
	var paths []string
	for _, name := range append(tables, "static/main.js") {
		source, _ := static.ReadFile(name)
		for _, match := range route.FindAllSubmatch(source, -1) {
			paths = append(paths, string(match[1]))
		}
	}
	return paths
}

// The host's own table of types is not used: on Windows it can call a script text/plain,
// and browsers refuse such a module.
var contentTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".html":        "text/html; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
}

// Config has the origins that the client's pages name.
type Config struct {
	// Site is where people reach the server.
	Site string
	// Images is where the API's image URLs point when that may differ from the page's origin, or "".
	Images string
	// Framers are the sites that may show the pages in an iframe.
	Framers []string
}

// Handler serves the client's pages, and its files under /static/.
func Handler(config Config) http.Handler {
	mux := http.NewServeMux()
	// A messenger fetches a link's picture only by a whole URL.
	wholeURLs := []string{`content="/static/`, `content="` + config.Site + "/static/"}
	index := file("static/index.html", wholeURLs...)
	mux.Handle("GET /{$}", index)
	for _, page := range pages() {
		served := index
		if page == "/today" {
			// An icon on a home screen opens the start_url of the page's manifest, and not the page itself.
			served = file("static/index.html", append(wholeURLs, "app/manifest.webmanifest", "app/today.webmanifest")...)
		}
		mux.Handle("GET "+page, served)
		// People and messengers add a slash to a link.
		mux.Handle("GET "+page+"/{$}", served)
	}
	mux.Handle("GET /playground", file("static/pages/playground/index.html"))
	// Walking embedded files cannot fail.
	_ = fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			mux.Handle("GET /"+name, file(name))
		}
		return nil
	})

	policy := strings.Join([]string{
		"default-src 'none'",
		"script-src 'self'",
		"style-src 'self'",
		strings.TrimSpace("img-src 'self' data: blob: " + config.Images),
		"manifest-src 'self'",
		"base-uri 'none'",
		"form-action 'none'",
		"frame-ancestors " + cmp.Or(strings.Join(config.Framers, " "), "'none'"),
		"require-trusted-types-for 'script'",
	}, "; ")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy+"; connect-src 'self'"+socketSources(r.Host))
		// Page addresses contain room codes, sign-in codes and watch tokens.
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
		mux.ServeHTTP(w, r)
	})
}

// plainHost matches a name or an IPv4 address and its port, which is all that a policy can name.
var plainHost = regexp.MustCompile(`^[A-Za-z0-9.-]+(:[0-9]+)?$`)

// socketSources lets a page open a socket to its own host, which 'self' does not cover before
// Safari 15.4. Behind a proxy the page's scheme is unknown, so both are named.
func socketSources(host string) string {
	if !plainHost.MatchString(host) {
		return ""
	}
	return " ws://" + host + " wss://" + host
}

// An encoding is a file's bytes as they are sent.
type encoding struct {
	body []byte
	etag string
}

func newEncoding(body []byte) encoding {
	sum := sha256.Sum256(body)
	return encoding{body, fmt.Sprintf(`"%x"`, sum[:12])}
}

// file serves one embedded file, with any pairs of old and new text replaced. It compresses the file
// on first use, so that the server starts quickly.
func file(name string, replacements ...string) http.Handler {
	load := sync.OnceValues(func() (plain, zipped encoding) {
		// Neither reading an embedded file nor writing to a buffer can fail.
		embedded, _ := static.ReadFile(name)
		body := []byte(strings.NewReplacer(replacements...).Replace(string(embedded)))
		var buffer bytes.Buffer
		zip, _ := gzip.NewWriterLevel(&buffer, gzip.BestCompression)
		_, _ = zip.Write(body)
		_ = zip.Close()
		return newEncoding(body), newEncoding(buffer.Bytes())
	})
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		sent, zipped := load()
		if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
			sent = zipped
			header.Set("Content-Encoding", "gzip")
		}
		header.Set("Content-Type", contentTypes[path.Ext(name)])
		header.Set("ETag", sent.etag)
		header.Add("Vary", "Accept-Encoding")
		// File names carry no hash, so browsers must ask each time or they would mix two releases.
		header.Set("Cache-Control", "no-cache")
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(sent.body))
	})
}
