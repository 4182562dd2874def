package transport

import (
	"context"

	"github.com/99designs/gqlgen/graphql"
)

// Stream is where a subscription's updates come from. It is pulled, so nothing queues up for a slow client.
type Stream[T any] struct {
	// OnChange is called once, before Next. From then on the stream calls wake whenever Next may have
	// something new. wake does not block.
	OnChange func(wake func())
	// Next returns the update that is due, or one with no Value. An error ends the subscription.
	Next  func(context.Context) (Update[T], error)
	Close func()
}

// Update is one message of a stream. It is an alias, so that an application can declare the same
// type without importing this package.
type Update[T any] = struct {
	// Value is called only if the update has to be rendered.
	Value func() T
	// Key, unless it is nil, is comparable and names the value. Subscriptions that are given the same
	// key, and select the same fields, share one rendering.
	Key any
}

type subscriptionKey struct{}

// Subscribe is how a subscription's resolver hands over its stream, and gets the channel to return.
//
// gqlgen renders an update by receiving it from that channel. The socket puts each value there just
// before it asks gqlgen to render, so no goroutine waits on either end.
func Subscribe[T any](ctx context.Context, stream Stream[T]) <-chan T {
	sub, values := ctx.Value(subscriptionKey{}).(*subscription), make(chan T, 1)
	sub.root = graphql.GetFieldContext(ctx).Field
	sub.source = &typedStream[T]{stream: stream, values: values}
	return values
}

// source is a Stream of any type, at one of its updates.
type source interface {
	onChange(wake func())
	// advance moves to the update that is due, if there is one.
	advance(context.Context) (key any, found bool, err error)
	// offer puts that update's value in gqlgen's channel, and returns it.
	offer() any
	// drop forgets that update.
	drop()
	close()
}

type typedStream[T any] struct {
	stream Stream[T]
	values chan T
	update Update[T]
}

func (t *typedStream[T]) onChange(wake func()) { t.stream.OnChange(wake) }
func (t *typedStream[T]) drop()                { t.update = Update[T]{} }
func (t *typedStream[T]) close()               { t.stream.Close() }

// advance stays at an update that has not been dropped, so that one that failed is tried again.
func (t *typedStream[T]) advance(ctx context.Context) (key any, found bool, err error) {
	if t.update.Value == nil {
		t.update, err = t.stream.Next(ctx)
	}
	return t.update.Key, t.update.Value != nil, err
}

func (t *typedStream[T]) offer() any {
	value := t.update.Value()
	t.values <- value
	return value
}
