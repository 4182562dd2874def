package resolvers

import (
	"context"
	"slices"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (q query) Keepsakes(ctx context.Context, first int, after *string, games []model.Game) (*graph.KeepsakePage, error) {
	keepsakes, info, err := q.Gallery.Keepsakes(ctx, me(ctx), games, pageOf(first, after))
	return &graph.KeepsakePage{Nodes: keepsakes, PageInfo: info}, err
}

func (q query) Keepsake(ctx context.Context, id string) (*model.KeepsakeView, error) {
	return orNull(q.Gallery.Keepsake(ctx, me(ctx), id))
}

func (m mutation) KeepPicture(ctx context.Context, roomID string, round *int) (*graph.KeepsakePayload, error) {
	keepsake, err := m.Gallery.KeepPicture(ctx, roomID, me(ctx), round)
	refusals, err := userErrors(err)
	return &graph.KeepsakePayload{Keepsake: keepsake, UserErrors: refusals}, err
}

func (m mutation) DeleteKeepsake(ctx context.Context, keepsakeID string) (*graph.DonePayload, error) {
	return donePayload(m.Gallery.DeleteKeepsake(ctx, me(ctx), keepsakeID))
}

func (r roomResolver) Keepsake(ctx context.Context, room *model.RoomView) (*model.KeepsakeView, error) {
	return r.keepsakeOf(ctx, &room.SeatView)
}

func (r roomResolver) Keepsakes(ctx context.Context, room *model.RoomView) ([]*model.KeepsakeView, error) {
	return r.heldKeepsakes(ctx, &room.SeatView, room.KeepsakeIDs)
}

func (r roomResolver) KeepableRounds(ctx context.Context, room *model.RoomView) ([]int, error) {
	return r.keepableRounds(ctx, &room.SeatView)
}

func (r jigsawResolver) KeepableRounds(ctx context.Context, jigsaw *model.JigsawView) ([]int, error) {
	return r.keepableRounds(ctx, &jigsaw.SeatView)
}

func (r keepsakeResolver) Replay(ctx context.Context, keepsake *model.KeepsakeView) (*model.Replay, error) {
	return orNull(loadReplay(ctx, func() (*model.Replay, error) { return r.Gallery.Replay(ctx, keepsake) }))
}

func (s *Services) keepsakeOf(ctx context.Context, room *model.SeatView) (*model.KeepsakeView, error) {
	held, err := s.heldKeepsakes(ctx, room, []string{room.KeepsakeID})
	if len(held) == 0 {
		return nil, err
	}
	return held[0], err
}

// heldKeepsakes returns those of some of a room's keepsakes that the viewer holds.
func (s *Services) heldKeepsakes(ctx context.Context, room *model.SeatView, ids []string) ([]*model.KeepsakeView, error) {
	if len(room.KeepsakeIDs) == 0 {
		return nil, nil
	}
	held, err := batched(ctx, room, "keepsakes", func(rooms []*model.SeatView) ([]*model.KeepsakeView, error) {
		return s.Gallery.KeepsakesByID(ctx, me(ctx), keepsakeIDs(rooms))
	})
	return slices.DeleteFunc(slices.Clone(held), func(k *model.KeepsakeView) bool { return !slices.Contains(ids, k.ID) }), err
}

func (s *Services) keepableRounds(ctx context.Context, room *model.SeatView) ([]int, error) {
	if len(room.KeepsakeIDs) == 0 {
		return room.RoundsToKeep(nil), nil
	}
	lasting, err := batched(ctx, room, "lasting keepsakes", func(rooms []*model.SeatView) ([]string, error) {
		return s.Gallery.LastingKeepsakeIDs(ctx, keepsakeIDs(rooms))
	})
	return room.RoundsToKeep(lasting), err
}

func keepsakeIDs(rooms []*model.SeatView) []string {
	return slices.Concat(each(rooms, func(room *model.SeatView) []string { return room.KeepsakeIDs })...)
}
