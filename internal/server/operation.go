package server

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
)

const (
	maxSubscriptionsPerSocket = 64
	maxOperationIDBytes       = 128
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
	repeated, running := s.subscriptions[id] != nil, len(s.subscriptions)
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
	case running >= maxSubscriptionsPerSocket:
		to.fail(errorList(model.Errorf(model.TooLarge, "This socket has %d subscriptions, which is the most.", running)))
	default:
		s.subscribe(&subscription{reply: to, id: id, key: sha256.Sum256(payload)}, operation)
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
	s.streaming.Go(func() {
		defer s.contain()
		defer sub.source.Close()
		err := sub.stream(ctx)
		// Its id is free before the client hears that it is over.
		if ended := ctx.Err() != nil; s.forget(sub) && !ended {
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
		render := func() []byte {
			stage()
			if response := sub.respond(ctx); response != nil {
				return answerOf(response).bytes()
			}
			return nil
		}
		var payload []byte
		if share != nil {
			payload = share(sub.key, render)
		} else {
			payload = render()
		}
		if payload == nil || ctx.Err() != nil {
			return ctx.Err()
		}
		sub.next(payload)
	}
}

func (s *socket) stop(id string) {
	s.mu.Lock()
	sub := s.subscriptions[id]
	s.mu.Unlock()
	if sub != nil && s.forget(sub) && s.legacy {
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
