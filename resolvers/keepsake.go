package resolvers

import (
	"context"
	"slices"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
)

func (q query) Keepsakes(ctx context.Context, first int, after *string) (*graph.KeepsakePage, error) {
	keepsakes, info, err := q.Store.Keepsakes(ctx, me(ctx), pageOf(first, after), live.Now())
	page := &graph.KeepsakePage{PageInfo: info}
	for _, k := range keepsakes {
		page.Nodes = append(page.Nodes, k.View(me(ctx), q.Hub.Links()))
	}
	return page, err
}

func (q query) Keepsake(ctx context.Context, id string) (*model.KeepsakeView, error) {
	return orNull(q.Hub.Keepsake(ctx, me(ctx), id))
}

func (m mutation) KeepPicture(ctx context.Context, roomID string, round *int) (*graph.KeepsakePayload, error) {
	keepsake, err := m.Hub.KeepPicture(ctx, roomID, me(ctx), round)
	refusals, err := userErrors(err)
	return &graph.KeepsakePayload{Keepsake: keepsake, UserErrors: refusals}, err
}

func (m mutation) DeleteKeepsake(ctx context.Context, keepsakeID string) (*graph.DonePayload, error) {
	keepsake, err := m.Store.Keepsake(ctx, me(ctx), keepsakeID, live.Now())
	if err != nil {
		return donePayload(err)
	}
	return donePayload(m.Store.DeleteKeepsake(ctx, me(ctx), keepsake))
}

func (r roomResolver) Keepsake(ctx context.Context, room *model.RoomView) (*model.KeepsakeView, error) {
	if room.KeepsakeID() == "" {
		return nil, nil
	}
	held, err := batched(ctx, room, "keepsake", func(rooms []*model.RoomView) ([]*model.Keepsake, error) {
		var ids []string
		for _, room := range rooms {
			ids = append(ids, room.KeepsakeID())
		}
		return r.Store.KeepsakesByID(ctx, me(ctx), ids, live.Now())
	})
	if i := slices.IndexFunc(held, func(k *model.Keepsake) bool { return k.ID == room.KeepsakeID() }); i >= 0 {
		return held[i].View(me(ctx), r.Hub.Links()), nil
	}
	return nil, err
}
