package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
)

// Source is how a socket drives a subscription. gqlgen wants a channel from the resolver, and
// renders a message by receiving from it. Here the socket fills that channel itself, just before
// it asks gqlgen to render: so a subscription needs no goroutine besides the socket's one for it,
// and a message that another socket has rendered is not rendered again.
type Source struct {
	// Next waits for an update. stage puts it in the channel; share is nil if it depends on the viewer.
	Next  func(context.Context) (stage func(), share live.Share, err error)
	Close func()
	Alarm live.Alarm
}

type sourceKey struct{}

// WithSource gives a subscription's resolver the Source to fill in. It stays empty if the resolver fails.
func WithSource(ctx context.Context, source *Source) context.Context {
	return context.WithValue(ctx, sourceKey{}, source)
}

func subscribe[T any](ctx context.Context, stream *live.Stream[T], err error) (<-chan T, error) {
	if err != nil {
		return nil, err
	}
	staged := make(chan T, 1)
	*ctx.Value(sourceKey{}).(*Source) = Source{
		Close: stream.Close, Alarm: stream.Alarm,
		Next: func(ctx context.Context) (func(), live.Share, error) {
			update, err := stream.Next(ctx)
			return func() { staged <- update.Value() }, update.Share, err
		},
	}
	return staged, nil
}
