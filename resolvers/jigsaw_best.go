package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Query", fields{"jigsawBestTimes": {Access: Members, Items: model.MaxJigsawBestTimes}})
	declare("Mutation", fields{"clearJigsawBestTimes": change})
}

func (q query) JigsawBestTimes(ctx context.Context) ([]*model.JigsawBestTime, error) {
	times, err := q.Services.Jigsaws.BestTimes(ctx, me(ctx))
	return pointers(times), err
}

func (m mutation) ClearJigsawBestTimes(ctx context.Context) (*graph.DonePayload, error) {
	return donePayload(m.Jigsaws.ClearBestTimes(ctx, me(ctx)))
}
