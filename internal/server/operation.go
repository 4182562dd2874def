package server

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/vektah/gqlparser/v2/ast"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/jogak-game/jogak/model"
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

var (
	nextTail       = []byte(`"next","payload":`)
	legacyNextTail = []byte(`"data","payload":`)
	errorTail      = []byte(`"error","payload":`)
	completeTail   = []byte(`"complete"}`)
	closingBrace   = []byte(`}`)
)

func (r reply) next(payload []byte) { r.socket.write(r.head, r.nextTail(), payload, closingBrace) }

// answer sends an operation's only payload, and completes it.
func (r reply) answer(payload []byte) {
	r.socket.writePair([][]byte{r.head, r.nextTail(), payload, closingBrace}, [][]byte{r.head, completeTail})
}

func (r reply) nextTail() []byte {
	if r.socket.legacy {
		return legacyNextTail
	}
	return nextTail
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
		to.answer(answerOf(s.server.api.execute(s.ctx, operation)).bytes())
	case s.streams.Load() >= maxSubscriptionsPerSocket:
		to.fail(errorList(model.Errorf(model.TooLarge, "This socket has %d subscriptions, which is the most.", maxSubscriptionsPerSocket)))
	default:
		s.subscribe(&subscription{reply: to, id: id, done: make(chan struct{}), key: sha256.Sum256(payload)}, operation)
	}
}
