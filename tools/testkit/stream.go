package testkit

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
)

// Updates becomes a stream's reader, and returns a function that waits for its next update.
func Updates[T any](stream *live.Stream[T]) func(context.Context) (live.Update[T], error) {
	woken := make(chan struct{}, 1)
	wake := func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	}
	stream.OnChange(wake)
	wake()
	return func(ctx context.Context) (live.Update[T], error) {
		for {
			select {
			case <-woken:
			case <-ctx.Done():
				return live.Update[T]{}, ctx.Err()
			}
			if update, err := stream.Next(ctx); update.Value != nil || err != nil {
				return update, err
			}
		}
	}
}
