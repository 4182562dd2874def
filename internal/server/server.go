// Package server is the HTTP side of a node: routes, origins, limits, and GraphQL over HTTP and
// WebSockets.
package server

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/99designs/gqlgen/graphql/playground"
	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/internal/invite"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/web"
)

// Config is how a node is set up.
type Config struct {
	Version  string
	Storage  storage.Config
	Accounts account.Config
	Invites  invite.Config

	// SiteURL is the origin that links to pages start with.
	SiteURL string
	// Public says that SiteURL was given and not guessed, so image URLs start with it too.
	Public bool
	// LocalOnly says that no other device can open SiteURL.
	LocalOnly bool

	AllowOrigins []string
	TrustProxy   bool
	NoRateLimit  bool
}

// Server is one node. It is an http.Handler.
type Server struct {
	http.Handler
	config   Config
	services *resolvers.Services
	api      *api
	origins  *origins
	rates    *rates
	sockets  sockets
	uploads  tally
}

// New opens the database and starts a node.
func New(ctx context.Context, config Config) (*Server, error) {
	origins, err := newOrigins(config)
	if err != nil {
		return nil, err
	}
	store, err := storage.Open(ctx, config.Storage)
	if err != nil {
		return nil, err
	}
	links := model.Links{Site: config.SiteURL, Key: store.ImageKey()}
	if config.Public {
		links.Images = config.SiteURL
	}
	hub := live.New(store, links, live.Random)
	invites, err := invite.New(store, hub, config.Invites)
	if err != nil {
		hub.Close()
		return nil, errors.Join(err, store.Close())
	}
	accounts := account.New(store, hub, config.Accounts)
	s := &Server{config: config, origins: origins, rates: newRates(config.NoRateLimit), services: &resolvers.Services{
		Store: store, Hub: hub, Accounts: accounts, Invites: invites,
		About: graph.Server{Version: config.Version, Guests: accounts.GuestsWelcome(), LocalOnly: config.LocalOnly},
	}}
	s.api = newAPI(s.services, s.rates)
	s.Handler = withDeadlines(s.routes(links))
	return s, nil
}

// DataLocation says where the data is.
func (s *Server) DataLocation() string { return s.services.Store.Location() }

// Close lets each socket finish its operation, tells its client to reconnect, and stops the node.
// Shut the HTTP server down first.
func (s *Server) Close() error {
	s.CloseSockets()
	s.services.Accounts.Close()
	s.services.Invites.Close()
	s.services.Hub.Close()
	return s.services.Store.Close()
}

func (s *Server) routes(links model.Links) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("/graphql", s.origins.guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if websocket.IsWebSocketUpgrade(r) {
			s.serveSocket(w, r)
		} else {
			s.serveGraphQL(w, r)
		}
	})))
	mux.Handle("GET /playground", playground.Handler("Jogak playground", "/graphql"))
	mux.Handle("GET /schema.graphql", s.origins.guard(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		writeText(w, http.StatusOK, graph.SDL())
	})))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { writeText(w, http.StatusOK, "ok\n") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, r *http.Request) {
		if err := s.services.Store.Ping(r.Context()); err != nil {
			writeText(w, http.StatusServiceUnavailable, "the database is not answering\n")
			return
		}
		writeText(w, http.StatusOK, "ready\n")
	})
	mux.Handle("/images/", s.origins.guard(s.imageRoutes()))
	mux.Handle("/", web.Handler(links.Images))
	return mux
}

func writeText(w http.ResponseWriter, status int, text string) {
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_, _ = io.WriteString(w, text)
}
