package live

import (
	"context"
)

// Stream is a subscription's source of updates. Its reader pulls it, and nothing queues up for a
// slow one: Next gives whatever is current when it is called.
type Stream[T any] struct {
	// OnChange is called once, before Next. From then on the stream calls wake whenever Next may have
	// something new. wake must not block.
	OnChange func(wake func())
	// Next returns the update that is due, or one with no Value. It does not wait for a change.
	Next  func(context.Context) (Update[T], error)
	Close func()
}

// Update is one message of a stream. It is an alias so that it is the transport's type too.
type Update[T any] = struct {
	// Value is called only if the update has to be rendered.
	Value func() T
	// Key is set when the value is the same for every viewer. It is comparable, and names that value
	// among all of this node's for good. Readers with the same key share one rendering.
	Key any
}

// Just makes an update that is rendered for its one reader.
func Just[T any](value T) Update[T] { return Update[T]{Value: func() T { return value }} }

// Map returns a stream of what show makes of each value, at the moment when it is rendered.
func Map[T, U any](stream *Stream[T], show func(T) U) *Stream[U] {
	return &Stream[U]{OnChange: stream.OnChange, Close: stream.Close, Next: func(ctx context.Context) (Update[U], error) {
		update, err := stream.Next(ctx)
		if update.Value == nil {
			return Update[U]{}, err
		}
		return Update[U]{Value: func() U { return show(update.Value()) }}, err
	}}
}
