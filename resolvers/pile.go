package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (m mutation) AddToPile(ctx context.Context, roomID string, photo graphql.Upload) (*graph.RoomPayload, error) {
	state, err := m.Gallery.AddToPile(ctx, roomID, me(ctx), photo.File)
	return m.roomPayload(ctx, state, err)
}

func (m mutation) WithdrawFromPile(ctx context.Context, roomID, pilePhotoID string) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.WithdrawFromPile(me(ctx), pilePhotoID))
}

func (m mutation) PreferPile(ctx context.Context, roomID string, prefer bool) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.PreferPile(me(ctx), prefer))
}

func (m mutation) PlayNextPhoto(ctx context.Context, roomID string, difficulty *model.Difficulty) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.PlayNextPhoto(me(ctx), difficulty))
}
