package transport

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/gorilla/websocket"
)

const restarting = "The server is restarting. Reconnect."

// sockets is a handler's open sockets.
type sockets struct {
	// life ends when they are told to close.
	life context.Context
	stop context.CancelFunc

	pushers pushers

	mu      sync.Mutex
	open    map[*socket]struct{}
	running sync.WaitGroup
}

func (all *sockets) start() {
	all.life, all.stop = context.WithCancel(context.Background())
	all.open = map[*socket]struct{}{}
}

// runSocket serves a socket on a goroutine of its own, so that the HTTP request's memory can go.
func (h *Handler) runSocket(s *socket) {
	all := &h.sockets
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.life.Err() != nil {
		s.end(websocket.CloseGoingAway, restarting)
		go s.serve(func() {})
		return
	}
	all.open[s] = struct{}{}
	h.config.CountSockets(1)
	all.running.Add(1)
	go s.serve(func() {
		defer all.running.Done()
		all.mu.Lock()
		defer all.mu.Unlock()
		delete(all.open, s)
		h.config.CountSockets(-1)
	})
}

// CloseSockets ends every socket once its operation in flight is answered, and refuses new ones.
func (h *Handler) CloseSockets() {
	all := &h.sockets
	all.mu.Lock()
	all.stop()
	open := slices.Collect(maps.Keys(all.open))
	all.mu.Unlock()
	for _, socket := range open {
		socket.end(websocket.CloseGoingAway, restarting)
	}
	all.running.Wait()
}
