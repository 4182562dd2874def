package server

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
)

const (
	maxSubscriptionsPerSocket = 64
	maxOperationIDBytes       = 128
	renderRetryInterval       = 500 * time.Millisecond
)

// reply addresses messages to one operation of a socket.
type reply struct {
	socket *socket
	// head is the start of each message, up to its type.
	head []byte
}

// subscription is an operation that is still running.
type subscription struct {
	reply
	id     string
	cancel context.CancelFunc
	// done is closed once it will write no more.
	done   chan struct{}
	source resolvers.Source
	// respond has gqlgen render the update that the source has staged.
	respond graphql.ResponseHandler
	// key is the same for subscriptions that would render one update in the same way.
	key [32]byte
}

var (
	nextTail       = []byte(`"next","payload":`)
	legacyNextTail = []byte(`"data","payload":`)
	errorTail      = []byte(`"error","payload":`)
	completeTail   = []byte(`"complete"}`)
	closingBrace   = []byte(`}`)
)

func (r reply) next(payload []byte) {
	tail := nextTail
	if r.socket.legacy {
		tail = legacyNextTail
	}
	r.socket.write(r.head, tail, payload, closingBrace)
}

func (r reply) complete() { r.socket.write(r.head, completeTail) }

func (r reply) fail(errs gqlerror.List) {
	payload, _ := json.Marshal(errs) // Errors hold only strings and numbers.
	r.socket.write(r.head, errorTail, payload, closingBrace)
}

// start runs an operation: to its end, or for a subscription until it is listening.
func (s *socket) start(id string, payload json.RawMessage) {
	if s.ctx == nil {
		s.end(closeUnauthorized, "Send connection_init first.")
		return
	}
	params, err := decodeParams(bytes.NewReader(payload))
	if err != nil || id == "" || len(id) > maxOperationIDBytes {
		s.end(closeBadRequest, "An operation needs a short id, and a payload with a query.")
		return
	}
	s.mu.Lock()
	repeated := s.subscriptions[id] != nil
	s.mu.Unlock()
	if repeated {
		s.end(closeRepeatedID, "An operation with that id is still running.")
		return
	}

	quotedID, _ := json.Marshal(id)
	to := reply{socket: s, head: fmt.Appendf(nil, `{"id":%s,"type":`, quotedID)}
	operation, errs := s.server.api.prepare(s.ctx, params)
	switch {
	case errs != nil:
		to.fail(errs)
	case operation.Operation.Operation != ast.Subscription:
		to.next(answerOf(s.server.api.execute(s.ctx, operation)).bytes())
		to.complete()
	case s.streams.Load() >= maxSubscriptionsPerSocket:
		to.fail(errorList(model.Errorf(model.TooLarge, "This socket has %d subscriptions, which is the most.", maxSubscriptionsPerSocket)))
	default:
		s.subscribe(&subscription{reply: to, id: id, done: make(chan struct{}), key: sha256.Sum256(payload)}, operation)
	}
}

func (s *socket) subscribe(sub *subscription, operation *graphql.OperationContext) {
	var ctx context.Context
	ctx, sub.cancel = context.WithCancel(s.ctx)
	sub.respond, ctx = s.server.api.DispatchOperation(resolvers.WithSource(ctx, &sub.source), operation)
	if sub.source.Next == nil {
		defer sub.cancel()
		if refused := sub.respond(ctx); refused != nil {
			sub.fail(refused.Errors)
		}
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.subscriptions[sub.id] = sub
	s.streams.Add(1)
	s.streaming.Go(func() {
		defer close(sub.done)
		defer s.streams.Add(-1)
		defer s.contain()
		defer sub.source.Close()
		err := sub.stream(ctx)
		// Its id is free before the client hears that it is over.
		if ctx.Err() == nil && s.forget(sub) {
			sub.fail(errorList(err))
		}
	})
}

// stream sends updates until there is an error. A write that blocks holds up only this socket.
func (sub *subscription) stream(ctx context.Context) error {
	for {
		stage, share, err := sub.source.Next(ctx)
		if err != nil {
			return err
		}
		render := func() []byte { return sub.render(ctx, stage) }
		var payload []byte
		if share != nil {
			payload = share(sub.key, render)
		} else {
			payload = render()
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		sub.next(payload)
	}
}

// render returns nil if ctx has ended, as what gqlgen then makes may have holes and must not be shared.
// It waits out a database outage, or the client would be left behind until the next change.
func (sub *subscription) render(ctx context.Context, stage func()) []byte {
	for {
		stage()
		response := sub.respond(ctx)
		if ctx.Err() != nil {
			return nil
		}
		if !slices.ContainsFunc(response.Errors, func(e *gqlerror.Error) bool { return e.Extensions["code"] == model.Unavailable }) {
			return answerOf(response).bytes()
		}
		select {
		case <-ctx.Done():
		case <-time.After(renderRetryInterval):
		}
	}
}

// stop waits for a subscription's last write, so that its id and its place are free at once.
func (s *socket) stop(id string) {
	s.mu.Lock()
	sub := s.subscriptions[id]
	s.mu.Unlock()
	if sub == nil || !s.forget(sub) {
		return
	}
	if <-sub.done; s.legacy {
		sub.complete()
	}
}

// forget ends a subscription, and reports whether it was still running.
func (s *socket) forget(sub *subscription) bool {
	sub.cancel()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.subscriptions[sub.id] != sub {
		return false
	}
	delete(s.subscriptions, sub.id)
	return true
}
