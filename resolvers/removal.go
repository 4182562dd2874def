package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (q query) Removal(ctx context.Context, roomID string) (*model.RemovalKind, error) {
	state, err := q.Hub.Read(ctx, roomID)
	if err != nil {
		return orNull[model.RemovalKind](nil, err)
	}
	return state.Room.RemovalOf(me(ctx)), nil
}

func (m mutation) ChangeRoomCode(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ChangeCode(me(ctx)))
}

func (m mutation) LiftBar(ctx context.Context, roomID, playerID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.LiftBar(me(ctx), playerID))
}
