package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/transport"
)

// subscribe is what every subscription's resolver returns.
func subscribe[T any](ctx context.Context, stream *live.Stream[T], err error) (<-chan T, error) {
	if err != nil {
		return nil, err
	}
	return transport.Subscribe(ctx, transport.Stream[T](*stream)), nil
}

// subscribeAs is subscribe for a stream whose views are known to be of one game's type.
func subscribeAs[V, T any](ctx context.Context, stream *live.Stream[T], err error) (<-chan V, error) {
	if err != nil {
		return nil, err
	}
	return subscribe(ctx, live.Map(stream, func(view T) V { return as[V](view) }), nil)
}
