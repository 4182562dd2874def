package server

import (
	"maps"
	"slices"
	"sync"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/internal/metrics"
)

const (
	maxSocketsPerMember = 32
	// Sockets with no credential, such as televisions', are counted by address.
	maxSocketsPerAddress = 100
)

// sockets is a node's open sockets.
type sockets struct {
	mu      sync.Mutex
	open    map[*socket]struct{}
	closing bool
	running sync.WaitGroup
	owners  tally
}

// run serves a socket on a goroutine of its own, so that the HTTP request's memory can go.
func (all *sockets) run(s *socket) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.closing {
		s.end(websocket.CloseGoingAway, restarting)
		go s.serve(func() {})
		return
	}
	if all.open == nil {
		all.open = map[*socket]struct{}{}
	}
	all.open[s] = struct{}{}
	metrics.Sockets.Inc()
	all.running.Add(1)
	go s.serve(func() {
		defer all.running.Done()
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(all.open, s)
		metrics.Sockets.Dec()
	})
}

const restarting = "The server is restarting. Reconnect."

// CloseSockets ends every socket once its operation in flight is answered, and refuses new ones.
func (s *Server) CloseSockets() {
	s.sockets.mu.Lock()
	s.sockets.closing = true
	open := slices.Collect(maps.Keys(s.sockets.open))
	s.sockets.mu.Unlock()
	for _, socket := range open {
		socket.end(websocket.CloseGoingAway, restarting)
	}
	s.sockets.running.Wait()
}
