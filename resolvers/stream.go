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
