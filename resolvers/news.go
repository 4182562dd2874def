package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Mutation", fields{"markSeen": {Access: Members, Rate: marks}})
	declare("Subscription", fields{"givenSeatUpdated": member})
}

// marks are a rate apart, so that a client's own marking never uses up its player's changes.
var marks = &Rate{Name: "marks", Burst: changes.Burst, Every: changes.Every}

func (m mutation) MarkSeen(ctx context.Context, roomID string, chat bool) (*graph.DonePayload, error) {
	return donePayload(m.Rooms.MarkSeen(ctx, roomID, me(ctx), chat))
}

func (s subscription) GivenSeatUpdated(ctx context.Context) (<-chan model.GameRoom, error) {
	return subscribe(ctx, s.Rooms.FollowGivenSeat(me(ctx)), nil)
}

func (r gameRoomResolver[V]) UnreadCount(ctx context.Context, view V) (int, error) {
	unseen, err := r.unseen(ctx, view.Seat())
	return unseen.Messages, err
}

func (r gameRoomResolver[V]) News(ctx context.Context, view V) ([]*model.PiecesAdded, error) {
	unseen, err := r.unseen(ctx, view.Seat())
	return view.Seat().NewsSince(unseen), err
}

func (s *Services) unseen(ctx context.Context, view *model.SeatView) (model.Unseen, error) {
	byRoom, err := batched(ctx, view, "unseen", func(rooms []*model.SeatView) (map[string]model.Unseen, error) {
		return s.Rooms.Unseen(ctx, me(ctx), rooms)
	})
	return byRoom[view.ID], err
}
