package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
)

func (m mutation) DeleteAccount(ctx context.Context) (*graph.DonePayload, error) {
	err := m.Accounts.DeleteAccount(ctx, me(ctx))
	if err == nil {
		setCookie(ctx, "")
	}
	return donePayload(err)
}

func (q query) RoomsWithMyPhoto(ctx context.Context, first int, after *string) (*graph.RoomSummaryPage, error) {
	rooms, info, err := q.Gallery.RoomsWithPhotoOf(ctx, me(ctx), pageOf(first, after))
	return &graph.RoomSummaryPage{Nodes: rooms, PageInfo: info}, err
}

func (m mutation) TakeBackPhoto(ctx context.Context, roomID string) (*graph.DonePayload, error) {
	return donePayload(m.Gallery.TakeBackPhoto(ctx, roomID, me(ctx)))
}
