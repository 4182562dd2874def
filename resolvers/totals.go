package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (m mutation) ResetTotals(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ResetTotals(me(ctx)))
}
