package server

import (
	"errors"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

const (
	maxSocketMessageBytes = 64 << 10
	writeTimeout          = 10 * time.Second
	pingInterval          = 15 * time.Second
	// A client that has stopped reading answers no ping.
	pongTimeout = 2*pingInterval + writeTimeout
	// goodbyeTimeout is how long the close frame has to get through.
	goodbyeTimeout = time.Second
	// A close frame with a longer reason is not sent at all.
	maxReasonBytes = 123
)

// wire is a WebSocket that any goroutine may write to or end. One goroutine reads it.
type wire struct {
	conn    *websocket.Conn
	line    *line
	writing sync.Mutex
	// goodbye is the close frame, once there is a reason to end.
	goodbye atomic.Pointer[[]byte]
}

// write sends the parts as one message. A client that can't take it in time is dropped.
func (w *wire) write(parts ...[]byte) {
	w.writing.Lock()
	defer w.writing.Unlock()
	w.send(parts)
}

// writePair sends two messages together.
func (w *wire) writePair(first, second [][]byte) {
	w.writing.Lock()
	defer w.writing.Unlock()
	w.line.holding.Store(true)
	w.send(first)
	w.line.holding.Store(false)
	w.send(second)
}

func (w *wire) send(parts [][]byte) {
	_ = w.conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	message, err := w.conn.NextWriter(websocket.TextMessage)
	if err == nil {
		for _, part := range parts {
			_, _ = message.Write(part) // Close reports it.
		}
		err = message.Close()
	}
	if err != nil && !errors.Is(err, websocket.ErrCloseSent) {
		w.conn.Close()
	}
}

// end makes the reader stop, after the operation that it is running. The first reason stands.
func (w *wire) end(code int, reason string) {
	reason = strings.ToValidUTF8(reason[:min(len(reason), maxReasonBytes)], "")
	w.goodbye.CompareAndSwap(nil, new(websocket.FormatCloseMessage(code, reason)))
	w.expectWithin(0)
}

// expectWithin sets how long the reader will wait, unless the wire has been ended.
func (w *wire) expectWithin(d time.Duration) {
	_ = w.line.SetReadDeadline(time.Now().Add(d))
	if w.goodbye.Load() != nil {
		_ = w.line.SetReadDeadline(time.Now())
	}
}

// close says goodbye. Closing with input unread would reset the connection and could lose the
// close frame, so the input is drained first.
func (w *wire) close() {
	defer w.conn.Close()
	deadline := time.Now().Add(goodbyeTimeout)
	if goodbye := w.goodbye.Load(); goodbye != nil {
		_ = w.conn.WriteControl(websocket.CloseMessage, *goodbye, deadline)
	}
	if tcp, ok := w.line.Conn.(*net.TCPConn); ok && tcp.CloseWrite() == nil && tcp.SetReadDeadline(deadline) == nil {
		_, _ = io.Copy(io.Discard, tcp)
	}
}
