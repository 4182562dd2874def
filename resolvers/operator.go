package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (q query) PlatformGuests(ctx context.Context, search *string, first int, after *string) (*graph.MemberPage, error) {
	guests, info, err := q.Accounts.Guests(ctx, orZero(search), pageOf(first, after))
	return &graph.MemberPage{Nodes: pointers(guests), PageInfo: info}, err
}

func (q query) PlatformRooms(ctx context.Context, memberID *string, first int, after *string) (*graph.PlatformRoomPage, error) {
	rooms, info, err := q.Accounts.Rooms(ctx, memberID, pageOf(first, after))
	return &graph.PlatformRoomPage{Nodes: rooms, PageInfo: info}, err
}

func (m mutation) PlatformDeleteRoom(ctx context.Context, roomID string) (*graph.DonePayload, error) {
	return m.done(ctx, roomID, model.CloseRoom)
}

func (m mutation) PlatformRemoveGuest(ctx context.Context, memberID string) (*graph.DonePayload, error) {
	return donePayload(m.Accounts.RemoveGuest(ctx, memberID))
}
