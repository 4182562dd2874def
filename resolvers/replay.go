package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/lib/transport"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
)

// loadReplay counts a replay against the reply's memory, whichever of its fields were asked for.
func loadReplay(ctx context.Context, load func() (*model.Replay, error)) (replay *model.Replay, err error) {
	err = transport.Load(ctx, shape.MaxPieces*model.BytesPerPiece, func() (_ int, err error) {
		if replay, err = load(); replay == nil {
			return 0, err
		}
		return len(replay.Steps) * model.BytesPerPiece, err
	})
	return replay, err
}
