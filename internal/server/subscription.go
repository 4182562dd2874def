package server

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/99designs/gqlgen/graphql"
	"github.com/vektah/gqlparser/v2/gqlerror"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/resolvers"
)

const renderRetryInterval = 500 * time.Millisecond

// subscription is an operation that is still running.
type subscription struct {
	reply
	id     string
	ctx    context.Context
	cancel context.CancelFunc
	// done is closed once it will write no more.
	done   chan struct{}
	source resolvers.Source
	// respond has gqlgen render the update that the source has staged.
	respond graphql.ResponseHandler
	// key is the same for subscriptions that would render one update in the same way.
	key [32]byte
	// rings counts the calls of ring that run has yet to answer.
	rings atomic.Int32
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
	sub.ctx = ctx
	s.mu.Lock()
	s.subscriptions[sub.id] = sub
	s.mu.Unlock()
	s.streams.Add(1)
	s.streaming.Add(1)
	if alarm := sub.source.Alarm; alarm != nil {
		alarm.Set(sub.ring)
	}
	sub.ring()
}

// ring starts run, unless it is running. Between updates a subscription has no goroutine, whose
// stack would be most of its memory.
func (sub *subscription) ring() {
	if sub.rings.Add(1) == 1 {
		go sub.run()
	}
}

func (sub *subscription) run() {
	for rings := sub.rings.Load(); rings > 0; rings = sub.rings.Add(-rings) {
		if !sub.sendOrEnd() {
			sub.source.Close()
			sub.socket.streams.Add(-1)
			close(sub.done)
			sub.socket.streaming.Done()
			return
		}
	}
}

func (sub *subscription) sendOrEnd() (goesOn bool) {
	defer sub.socket.contain()
	err := sub.send(sub.ctx)
	// Its id is free before the client hears that it is over.
	if err != nil && sub.ctx.Err() == nil && sub.socket.forget(sub) {
		sub.fail(errorList(err))
	}
	return err == nil
}

// send writes updates while any is due. A write that blocks holds up only this socket.
func (sub *subscription) send(ctx context.Context) error {
	for alarm := sub.source.Alarm; alarm == nil || alarm.Due(); {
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
	return ctx.Err()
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
	sub.ring()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.subscriptions[sub.id] != sub {
		return false
	}
	delete(s.subscriptions, sub.id)
	return true
}
