package main

import (
	"context"
	"math"
	"net"
	"net/http"

	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/server"
)

// serveMetrics answers Prometheus until the server that it returns is closed.
func serveMetrics(listener net.Listener, node *server.Server, maxStorage int64) *http.Server {
	metrics.ReportStorage(maxStorage, func() float64 {
		size, err := node.StoredBytes(context.Background())
		if err != nil {
			return math.NaN()
		}
		return float64(size)
	})
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.Handler())
	site := newHTTPServer(mux)
	go func() { _ = site.Serve(listener) }()
	return site
}
