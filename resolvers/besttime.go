package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (q query) BestTimes(ctx context.Context) ([]*model.BestTime, error) {
	times, err := q.Solo.BestTimes(ctx, me(ctx))
	return pointers(times), err
}

func (m mutation) ClearBestTimes(ctx context.Context) (*graph.DonePayload, error) {
	return donePayload(m.Solo.ClearBestTimes(ctx, me(ctx)))
}
