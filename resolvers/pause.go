package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (m mutation) PauseRound(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.PauseRound(me(ctx)))
}

func (m mutation) ResumeRound(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ResumeRound(me(ctx)))
}
