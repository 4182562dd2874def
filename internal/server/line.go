package server

import (
	"bufio"
	"net"
	"net/http"
	"slices"
	"sync/atomic"
	"time"
)

const (
	maxHeldBytes = 4 << 10
	roomForNext  = 64
	// deadlineSlack is how much sooner than asked a write may time out. Moving a deadline moves a timer.
	deadlineSlack = 250 * time.Millisecond
)

// line is the connection under a WebSocket, which makes one write at a time on it.
type line struct {
	net.Conn
	// holding keeps small writes back, to leave with the next in one system call and one packet.
	holding  atomic.Bool
	held     []byte
	deadline time.Time
}

func (l *line) Write(b []byte) (int, error) {
	if l.holding.Load() && len(l.held)+len(b) <= maxHeldBytes {
		l.held = append(slices.Grow(l.held, len(b)+roomForNext), b...)
		return len(b), nil
	}
	if l.held == nil {
		return l.Conn.Write(b)
	}
	held := l.held
	l.held = nil
	n, err := l.Conn.Write(append(held, b...))
	return max(n-len(held), 0), err
}

func (l *line) SetWriteDeadline(t time.Time) error {
	if later := t.Sub(l.deadline); later >= 0 && later < deadlineSlack {
		return nil
	}
	l.deadline = t
	return l.Conn.SetWriteDeadline(t)
}

// lineHijacker gives the WebSocket its connection as a line.
type lineHijacker struct {
	http.ResponseWriter
	line *line
}

func (h lineHijacker) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	h.line.Conn, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	return h.line, buffers, err
}
