// Package metrics declares what the server reports to Prometheus.
package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// The metrics, in the default registry beside Go's and the process's.
var (
	Rooms = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "jogak_rooms", Help: "Rooms in this node's memory.",
	})
	Sockets = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "jogak_sockets", Help: "Open WebSockets.",
	})
	DatabaseUp = promauto.NewGauge(prometheus.GaugeOpts{
		Name: "jogak_database_up", Help: "0 while this node takes the database to be down, else 1.",
	})
	CommitSeconds = promauto.NewHistogram(prometheus.HistogramOpts{
		Name: "jogak_commit_seconds", Help: "Time of one commit to the rooms' logs, which may contain many moves.",
		Buckets: prometheus.ExponentialBuckets(0.000125, 2, 16),
	})
	Refusals = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "jogak_refusals_total", Help: "Requests refused or failed, by error code.",
	}, []string{"code"})
	Deliveries = promauto.NewCounterVec(prometheus.CounterOpts{
		Name: "jogak_deliveries_total", Help: "Attempts to deliver an invitation, a result or a notification, by channel and the status that they left.",
	}, []string{"channel", "status"})
)

// ReportStorage adds the database's cap, and its size, which is measured at each scrape. Call it once.
func ReportStorage(maxBytes int64, size func() float64) {
	promauto.NewGaugeFunc(prometheus.GaugeOpts{Name: "jogak_storage_bytes", Help: "What the database contains, as --max-storage counts it."}, size)
	promauto.NewGauge(prometheus.GaugeOpts{Name: "jogak_storage_max_bytes", Help: "--max-storage, or 0 for no cap."}).Set(float64(maxBytes))
}
