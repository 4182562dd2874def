package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (m mutation) ProposeRestart(ctx context.Context, roomID string, kind model.RestartKind, difficulty *model.Difficulty) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ProposeRestart(me(ctx), kind, difficulty))
}

func (m mutation) CastVote(ctx context.Context, roomID, voteID string, approve bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.CastVote(me(ctx), voteID, approve))
}

func (m mutation) CancelVote(ctx context.Context, roomID, voteID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.CancelVote(me(ctx), voteID))
}

func (m mutation) Rematch(ctx context.Context, roomID string, difficulty *model.Difficulty) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.Rematch(me(ctx), difficulty))
}

func (m mutation) ReturnToLobby(ctx context.Context, roomID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.ReturnToLobby(me(ctx)))
}
