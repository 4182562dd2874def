package testkit

import (
	"errors"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"
)

// Socket is a graphql-transport-ws connection that is read all the time.
type Socket struct {
	t       testing.TB
	conn    *websocket.Conn
	writing sync.Mutex

	mu         sync.Mutex
	operations []*Operation
	closed     chan struct{}
	closeCode  int
}

// Operation is what has come for one operation on a socket.
type Operation struct {
	socket *Socket
	id     string
	// Guarded by the socket's mu.
	results []Result
	over    bool
	taken   int
	arrived chan struct{}
}

// Dial opens a socket and waits for its connection_ack.
func (c *Client) Dial() *Socket {
	c.T.Helper()
	dialer := websocket.Dialer{Subprotocols: []string{"graphql-transport-ws"}}
	conn, response, err := dialer.Dial("ws"+strings.TrimPrefix(c.URL, "http")+"/graphql", c.Header)
	Must(c.T, err)
	response.Body.Close()
	s := &Socket{t: c.T, conn: conn, closed: make(chan struct{})}
	c.T.Cleanup(s.Close)
	payload := Vars{}
	if c.Token != "" {
		payload["Authorization"] = "Bearer " + c.Token
	}
	var ack JSON
	Must(c.T, conn.WriteJSON(Vars{"type": "connection_init", "payload": payload}))
	Must(c.T, conn.ReadJSON(&ack.Value))
	if ack.Str("type") != "connection_ack" {
		c.T.Fatalf("want connection_ack, got %s", ack)
	}
	go s.read()
	return s
}

func (s *Socket) read() {
	defer close(s.closed)
	for {
		var message JSON
		if err := s.conn.ReadJSON(&message.Value); err != nil {
			if closing, ok := errors.AsType[*websocket.CloseError](err); ok {
				s.closeCode = closing.Code
			}
			return
		}
		index, _ := strconv.Atoi(message.Str("id"))
		s.mu.Lock()
		op := s.operations[index]
		switch message.Str("type") {
		case "next":
			op.results = append(op.results, resultOf(message.At("payload")))
		case "error":
			op.results, op.over = append(op.results, resultOf(JSON{Vars{"errors": message.At("payload").Value}})), true
		case "complete":
			op.over = true
		}
		s.mu.Unlock()
		select {
		case op.arrived <- struct{}{}:
		default:
		}
	}
}

// Close drops the connection with no goodbye.
func (s *Socket) Close() { s.conn.Close() }

// CloseCode waits for the socket to end, and returns the code that the server gave, if any.
func (s *Socket) CloseCode() int {
	s.t.Helper()
	select {
	case <-s.closed:
	case <-time.After(Patience):
		s.t.Fatal("the socket stayed open")
	}
	return s.closeCode
}

// Send starts an operation of any kind. If the socket is dead, the operation just ends.
func (s *Socket) Send(query string, vars Vars) *Operation {
	s.mu.Lock()
	op := &Operation{socket: s, id: strconv.Itoa(len(s.operations)), arrived: make(chan struct{}, 1)}
	s.operations = append(s.operations, op)
	s.mu.Unlock()
	s.write(Vars{"type": "subscribe", "id": op.id, "payload": Vars{"query": query, "variables": vars}})
	return op
}

func (s *Socket) write(message Vars) {
	s.writing.Lock()
	defer s.writing.Unlock()
	_ = s.conn.WriteJSON(message) // The reader finds out.
}

// Stop unsubscribes.
func (op *Operation) Stop() { op.socket.write(Vars{"type": "complete", "id": op.id}) }

// All returns every result so far, taken or not.
func (op *Operation) All() []Result {
	op.socket.mu.Lock()
	defer op.socket.mu.Unlock()
	return op.results
}

// TryNext takes the next result. It returns false when the operation or its socket is over, or
// nothing comes in time.
func (op *Operation) TryNext() (Result, bool) {
	timeout := time.After(Patience)
	for last := false; ; {
		op.socket.mu.Lock()
		results, over := op.results, op.over
		op.socket.mu.Unlock()
		if op.taken < len(results) {
			op.taken++
			return results[op.taken-1], true
		}
		if over || last {
			return Result{}, false
		}
		select {
		case <-op.arrived:
		case <-op.socket.closed:
			last = true
		case <-timeout:
			last = true
		}
	}
}

// Next takes the next result. An `error` message is a result with a Code.
func (op *Operation) Next() Result {
	op.socket.t.Helper()
	return op.Until(func(Result) bool { return true })
}

// Until takes results up to the first that is wanted.
func (op *Operation) Until(wanted func(Result) bool) Result {
	op.socket.t.Helper()
	for last := (Result{}); ; {
		result, ok := op.TryNext()
		if !ok {
			op.socket.t.Fatalf("the wanted result never came; the last was %s", last.Whole)
		}
		if last = result; wanted(result) {
			return result
		}
	}
}
