package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
)

const (
	modernProtocol = "graphql-transport-ws"
	legacyProtocol = "graphql-ws"
	initTimeout    = 10 * time.Second
)

// The close codes of graphql-transport-ws. Its reference client reconnects after 4403 and 4408,
// and after the standard 1001 and 1013.
const (
	closeBadRequest   = 4400
	closeUnauthorized = 4401
	closeForbidden    = 4403
	closeInitTimeout  = 4408
	closeRepeatedID   = 4409
	closeRepeatedInit = 4429
)

var writeBuffers sync.Pool

// socket speaks GraphQL on one WebSocket. Its reader runs queries and mutations itself, one
// after another, so that a drag can't overtake the drop sent after it.
type socket struct {
	wire
	server *Server
	legacy bool
	// token is the credential of the HTTP request, which connection_init may replace.
	token    string
	isBearer bool
	address  string

	// ctx is set by connection_init. It never ends, which spares each socket a map of its children.
	ctx      context.Context
	releases []func()

	mu            sync.Mutex
	subscriptions map[string]*subscription
	pinger        *time.Timer
	finished      bool
	streaming     sync.WaitGroup
	// streams counts ended subscriptions too, while they wait to write to a client that does not read.
	streams atomic.Int32
}

type clientMessage struct {
	Type    string          `json:"type"`
	ID      string          `json:"id"`
	Payload json.RawMessage `json:"payload"`
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	if !s.origins.allowsSocket(r) {
		writeFailure(w, r, errForeignOrigin)
		return
	}
	upgrader := websocket.Upgrader{
		Subprotocols: []string{modernProtocol, legacyProtocol}, CheckOrigin: func(*http.Request) bool { return true },
		ReadBufferSize: 1024, WriteBufferSize: 16 << 10, WriteBufferPool: &writeBuffers,
	}
	under := new(line)
	conn, err := upgrader.Upgrade(lineHijacker{w, under}, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	one := &socket{
		wire: wire{conn: conn, line: under}, server: s, legacy: conn.Subprotocol() == legacyProtocol,
		address: s.addressOf(r), subscriptions: map[string]*subscription{},
	}
	one.token, one.isBearer = credentialOf(r)
	one.expectWithin(initTimeout)
	s.sockets.run(one)
}

// serve reads until the socket ends, and then calls ended.
//
// Signing in and subscribing grow a goroutine's stack, and most sockets do nothing else. So after
// either, a fresh goroutine takes over.
func (s *socket) serve(ended func()) {
	if s.readUntilSetUp() {
		go s.serve(ended)
		return
	}
	s.finish()
	ended()
}

func (s *socket) readUntilSetUp() (goesOn bool) {
	defer s.contain()
	for ctx, streams := s.ctx, s.streams.Load(); s.goodbye.Load() == nil; {
		if s.ctx != ctx || s.streams.Load() > streams {
			return true
		}
		text, err := s.read()
		if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() && s.ctx == nil {
			s.end(closeInitTimeout, "No connection_init came in time.")
		}
		if err != nil {
			return false
		}
		var message clientMessage
		if len(text) > maxSocketMessageBytes {
			s.refuse(websocket.CloseMessageTooBig, model.Errorf(model.TooLarge, "A message is over %d kB.", maxSocketMessageBytes>>10))
		} else if json.Unmarshal(text, &message) != nil {
			s.end(closeBadRequest, "A message is not a JSON object with a type.")
		} else {
			s.handle(message)
		}
	}
	return false
}

// read returns the next message, cut off just past the limit.
func (s *socket) read() ([]byte, error) {
	_, message, err := s.conn.NextReader()
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(message, maxSocketMessageBytes+1))
}

func (s *socket) handle(message clientMessage) {
	switch message.Type {
	case "connection_init":
		s.initialise(message.Payload)
	case "subscribe", "start":
		s.start(message.ID, message.Payload)
	case "complete", "stop":
		s.stop(message.ID)
	case "ping":
		s.write([]byte(`{"type":"pong"}`))
	case "pong":
	case "connection_terminate":
		s.end(websocket.CloseNormalClosure, "")
	default:
		s.end(closeBadRequest, "A message has an unknown type.")
	}
}

func (s *socket) initialise(payload json.RawMessage) {
	var given struct{ Authorization string }
	if s.ctx != nil {
		s.end(closeRepeatedInit, "connection_init came twice.")
		return
	}
	if payload != nil && decodeJSON(bytes.NewReader(payload), &given) != nil {
		s.end(closeBadRequest, "The payload of connection_init must be an object, with Authorization as a string.")
		return
	}
	if token := bearerToken(given.Authorization); token != "" {
		s.token, s.isBearer = token, true
	}
	caller, err := s.server.services.Accounts.Identify(context.Background(), s.token)
	if s.token = ""; err != nil {
		s.refuse(websocket.CloseTryAgainLater, err)
		return
	}
	// A stale cookie is not the page's doing, and must not keep it from a watch link.
	if s.isBearer && caller.IsNobody() {
		s.refuse(closeForbidden, model.Errorf(model.Unauthenticated, "The token is wrong, revoked or expired."))
		return
	}

	owner, limit := s.address, maxSocketsPerAddress
	if caller.MemberID != "" {
		owner, limit = caller.MemberID, maxSocketsPerMember
		s.releases = append(s.releases, s.server.services.Accounts.Hold(caller, func() { s.end(closeForbidden, "Signed out.") }))
	}
	release, ok := s.server.sockets.owners.take(owner, limit)
	if !ok {
		s.refuse(websocket.ClosePolicyViolation, model.Errorf(model.LimitReached, "You have %d sockets open, which is the most.", limit))
		return
	}
	s.ctx = resolvers.WithRequest(context.Background(), &resolvers.Request{Caller: caller, Address: s.address})
	s.releases = append(s.releases, release)
	s.write([]byte(`{"type":"connection_ack"}`))
	s.keepAlive()
}

func (s *socket) keepAlive() {
	alive := func(string) error { s.expectWithin(pongTimeout); return nil }
	s.conn.SetPongHandler(alive)
	s.expectWithin(pongTimeout)
	s.pingLater()
}

func (s *socket) pingLater() {
	if s.legacy {
		s.write([]byte(`{"type":"ka"}`))
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.finished {
		return
	}
	s.pinger = time.AfterFunc(pingInterval, func() {
		// A ping that can't be written brings no pong, and that ends the socket.
		_ = s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout))
		s.pingLater()
	})
}

// refuse ends the socket with an error's code and message as the reason.
func (s *socket) refuse(closeCode int, err error) {
	shown := publicError(err)
	if s.legacy {
		// Clients of the older protocol don't look at close codes.
		payload, _ := json.Marshal(shown) // Errors hold only strings and numbers.
		s.write([]byte(`{"type":"connection_error","payload":`), payload, closingBrace)
	}
	s.end(closeCode, fmt.Sprintf("%s: %s", model.CodeOf(err), shown.Message))
}

// contain makes a panic cost one socket.
func (s *socket) contain() {
	if cause := recover(); cause != nil {
		s.refuse(websocket.CloseInternalServerErr, panicError(cause))
	}
}

func (s *socket) finish() {
	for _, release := range s.releases {
		release()
	}
	s.mu.Lock()
	if s.finished = true; s.pinger != nil {
		s.pinger.Stop()
	}
	running := slices.Collect(maps.Values(s.subscriptions))
	s.mu.Unlock()
	for _, sub := range running {
		s.forget(sub)
	}
	s.close()
	s.streaming.Wait()
}
