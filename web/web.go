// Package web serves the browser client, which is embedded in the binary.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"sync"
	"time"
)

//go:embed static
var static embed.FS

// pages are the paths that static/main.js has a screen for.
var pages = []string{
	"/{$}", "/join/{code}", "/room/{id}", "/signin/{code}", "/invitation/{id}",
	"/keepsake/{id}", "/solo", "/solo/{id}", "/watch/{token}",
}

// The host's own table of types is not used: on Windows it can call a script text/plain,
// and browsers refuse such a module.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".svg":  "image/svg+xml",
}

// Handler serves the client's pages, and its files under /static/. imageOrigin is where
// the API's image URLs point when that may differ from the page's origin, or "".
func Handler(imageOrigin string) http.Handler {
	mux := http.NewServeMux()
	index := file("static/index.html")
	for _, page := range pages {
		mux.Handle("GET "+page, index)
	}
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
		"connect-src 'self'",
		strings.TrimSpace("img-src 'self' data: blob: " + imageOrigin),
		"base-uri 'none'",
		"form-action 'none'",
		"frame-ancestors 'none'",
		"require-trusted-types-for 'script'",
	}, "; ")
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", policy)
		// Page addresses hold room codes, sign-in codes and watch tokens.
		header.Set("Referrer-Policy", "no-referrer")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Permissions-Policy", "camera=(), geolocation=(), microphone=()")
		mux.ServeHTTP(w, r)
	})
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

// file serves one embedded file, compressing it on first use so that the server starts quickly.
func file(name string) http.Handler {
	load := sync.OnceValues(func() (plain, zipped encoding) {
		// Neither reading an embedded file nor writing to a buffer can fail.
		body, _ := static.ReadFile(name)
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
