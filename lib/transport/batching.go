package transport

import (
	"bufio"
	"net"
	"net/http"
	"slices"
	"sync/atomic"
	"time"
)

const (
	maxPendingBytes = 4 << 10
	// roomForNext is spare capacity for the short write that follows a pending one.
	roomForNext = 64
	// deadlineSlack is how much sooner than asked a write may time out. It saves resetting a timer at every write.
	deadlineSlack = 250 * time.Millisecond
)

// batchingConn is the network connection under a WebSocket, which makes one write at a time on it.
// It can join two small writes into one system call and one packet.
type batchingConn struct {
	net.Conn
	// While batching is set, a small write is kept back to leave with the next.
	batching atomic.Bool
	pending  []byte
	deadline time.Time
}

func (c *batchingConn) Write(b []byte) (int, error) {
	if c.batching.Load() && len(c.pending)+len(b) <= maxPendingBytes {
		c.pending = append(slices.Grow(c.pending, len(b)+roomForNext), b...)
		return len(b), nil
	}
	if c.pending == nil {
		return c.Conn.Write(b)
	}
	pending := c.pending
	c.pending = nil
	if len(b) > maxPendingBytes {
		// Joining would copy a large reply.
		if _, err := c.Conn.Write(pending); err != nil {
			return 0, err
		}
		return c.Conn.Write(b)
	}
	n, err := c.Conn.Write(append(pending, b...))
	return max(n-len(pending), 0), err
}

func (c *batchingConn) SetWriteDeadline(t time.Time) error {
	if later := t.Sub(c.deadline); later >= 0 && later < deadlineSlack {
		return nil
	}
	c.deadline = t
	return c.Conn.SetWriteDeadline(t)
}

// batchingHijacker hands the WebSocket library its connection inside a batchingConn.
type batchingHijacker struct {
	http.ResponseWriter
	conn *batchingConn
}

func (h batchingHijacker) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	h.conn.Conn, buffers, err = http.NewResponseController(h.ResponseWriter).Hijack()
	return h.conn, buffers, err
}
