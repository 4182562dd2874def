package resolvers

import (
	"context"
	"slices"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Query", fields{"keepsake": member, "keepsakes": member})
	declare("Mutation", fields{"keepPicture": change, "deleteKeepsake": change})
	declare("Keepsake", fields{"replay": queried})
	declarePages("KeepsakePage")
	declarePayloads("KeepsakePayload")
}

type keepsakeResolver struct{ *Services }

func (r root) Keepsake() graph.KeepsakeResolver { return keepsakeResolver(r) }

func (q query) Keepsakes(ctx context.Context, first int, after *string, games []model.Game) (*graph.KeepsakePage, error) {
	keepsakes, info, err := q.Services.Keepsakes.List(ctx, me(ctx), games, pageOf(first, after))
	return &graph.KeepsakePage{Nodes: keepsakes, PageInfo: info}, err
}

func (q query) Keepsake(ctx context.Context, id string) (*model.KeepsakeView, error) {
	return orNull(q.Services.Keepsakes.ByID(ctx, me(ctx), id))
}

func (m mutation) KeepPicture(ctx context.Context, roomID string, round *int) (*graph.KeepsakePayload, error) {
	keepsake, err := m.Keepsakes.Keep(ctx, roomID, me(ctx), round)
	refusals, err := userErrors(err)
	return &graph.KeepsakePayload{Keepsake: keepsake, UserErrors: refusals}, err
}

func (m mutation) DeleteKeepsake(ctx context.Context, keepsakeID string) (*graph.DonePayload, error) {
	return donePayload(m.Keepsakes.Delete(ctx, me(ctx), keepsakeID))
}

func (r keepsakeResolver) Replay(ctx context.Context, keepsake *model.KeepsakeView) (*model.Replay, error) {
	return orNull(loadReplay(ctx, func() (*model.Replay, error) { return r.Keepsakes.Replay(ctx, keepsake) }))
}

func keepsakeIDs(rooms []*model.SeatView) []string {
	return slices.Concat(each(rooms, func(room *model.SeatView) []string { return room.KeepsakeIDs })...)
}

// keepsakesOf returns those of some of a room's keepsakes that the viewer has.
func (s *Services) keepsakesOf(ctx context.Context, view *model.SeatView, ids []string) ([]*model.KeepsakeView, error) {
	if len(view.KeepsakeIDs) == 0 {
		return nil, nil
	}
	own, err := batched(ctx, view, "keepsakes", func(rooms []*model.SeatView) ([]*model.KeepsakeView, error) {
		return s.Keepsakes.ByIDs(ctx, me(ctx), keepsakeIDs(rooms))
	})
	return slices.DeleteFunc(slices.Clone(own), func(k *model.KeepsakeView) bool { return !slices.Contains(ids, k.ID) }), err
}
