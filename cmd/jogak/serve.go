package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"os"
	"time"

	"github.com/jogak-game/jogak/internal/https"
	"github.com/jogak-game/jogak/server"
)

const shutdownTimeout = 15 * time.Second

// wallClock is replaced only in the tests' build with the tag drivenclock.
var wallClock = time.Now

// serve runs a node until ctx ends.
func serve(ctx context.Context, f flags) (err error) {
	limitHeap()
	paceCollector()
	config, err := f.config()
	if err != nil {
		return err
	}
	config.Wall = wallClock
	listener, err := listen("--addr", f.Addr, "choose another port with --addr")
	if err != nil {
		return err
	}
	defer listener.Close()
	reach := reachOf(listener.Addr().(*net.TCPAddr))
	if !config.Public {
		config.SiteURL = reach.site()
		if reach.network == "" {
			config.LocalPort = new(int(reach.port))
		}
	}
	var forMetrics net.Listener
	if f.MetricsAddr != "" {
		if forMetrics, err = listen("--metrics-addr", f.MetricsAddr, "choose another port with --metrics-addr"); err != nil {
			return err
		}
	}
	var internet *domain
	if f.Domain != "" {
		if internet, err = f.openPorts(os.Stdout); err != nil {
			return err
		}
	}

	node, err := server.New(ctx, config)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, node.Close()) }()
	// The operator's commands make their links from this.
	address := listener.Addr().String()
	if config.Public {
		address = config.SiteURL
	}
	if err := node.RecordAddress(ctx, address); err != nil {
		return err
	}
	var metricsURL string
	if forMetrics != nil {
		defer serveMetrics(forMetrics, node, config.Storage.MaxBytes).Close()
		metricsURL = fmt.Sprintf("http://%s/metrics", forMetrics.Addr())
	}
	site := newHTTPServer(https.Strict(node))
	site.RegisterOnShutdown(node.CloseSockets)
	failed := make(chan error, 3) // One for each port that is served.
	go func() { failed <- site.Serve(listener) }()
	welcome{reach: reach, config: config, data: node.DataLocation(), metricsURL: metricsURL, albumLink: node.AlbumLink(), passphrase: node.MadePassphrase()}.print(os.Stdout)
	if internet != nil {
		stop := internet.serve(site, node, config.SiteURL, failed)
		defer stop()
	}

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
	return err
}
