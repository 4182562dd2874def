package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"syscall"
	"time"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/jogak-game/jogak/internal/server"
)

const shutdownTimeout = 15 * time.Second

// serve runs a node until ctx ends.
func serve(ctx context.Context, f flags) error {
	paceCollector()
	config, err := f.config()
	if err != nil {
		return err
	}
	listener, err := listen("--addr", f.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	reach := reachOf(listener.Addr().(*net.TCPAddr))
	if !config.Public {
		config.SiteURL, config.LocalOnly = reach.site(), reach.network == ""
	}
	var metricsURL string
	if f.MetricsAddr != "" {
		metricsListener, err := listen("--metrics-addr", f.MetricsAddr)
		if err != nil {
			return err
		}
		mux := http.NewServeMux()
		mux.Handle("GET /metrics", promhttp.Handler())
		metrics := newHTTPServer(mux)
		defer metrics.Close()
		go func() { _ = metrics.Serve(metricsListener) }()
		metricsURL = fmt.Sprintf("http://%s/metrics", metricsListener.Addr())
	}

	node, err := server.New(ctx, config)
	if err != nil {
		return err
	}
	site := newHTTPServer(node)
	site.RegisterOnShutdown(node.CloseSockets)
	failed := make(chan error, 1)
	go func() { failed <- site.Serve(listener) }()
	printWelcome(os.Stdout, reach, config, node.DataLocation(), metricsURL)

	select {
	case err = <-failed:
	case <-ctx.Done():
		slog.Info("shutting down")
		grace, cancel := context.WithTimeout(context.Background(), shutdownTimeout)
		defer cancel()
		if site.Shutdown(grace) != nil {
			slog.Warn("requests were still running at shutdown")
		}
	}
	return errors.Join(err, node.Close())
}

func listen(flag, address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use; choose another port with %s", address, flag)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return listener, nil
}

func newHTTPServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler: handler, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 128 << 10,
		ErrorLog: slog.NewLogLogger(slog.Default().Handler(), slog.LevelWarn),
	}
}
