package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (m mutation) SetExtraTime(ctx context.Context, roomID, playerID string, timePercent int, midRound bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.MidRound(midRound, model.SetExtraTime(me(ctx), playerID, timePercent)))
}
