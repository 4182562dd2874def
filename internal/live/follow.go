package live

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// RoomVersion rises when anything changes that a view of the whole room is pushed for.
func RoomVersion(s *State) int { return s.Room.Changed.Room + s.unlogged }

// BoardVersion rises when a piece moves.
func BoardVersion(s *State) int { return s.Room.Changed.Board }

// Span names what changed on a room's board between two versions. That is the same for every viewer,
// so it can be an Update's key.
type Span struct {
	roomID   string
	from, to int
}

// SpanSince returns the span from a version to this state.
func (s *State) SpanSince(from int) Span {
	return Span{roomID: s.Room.ID, from: from, to: s.Room.Version}
}

// Follow makes a stream of a part of a room. It calls update with the current state at first, and then
// whenever the part's version has risen, however many steps the reader has missed. With games, a room
// of any other is refused.
func Follow[T any](ctx context.Context, h *Hub, roomID string, viewer model.Viewer, version func(*State) int, update func(*State) (Update[T], error), games ...model.Game) (*Stream[T], error) {
	sub, _, err := h.Subscribe(ctx, roomID, viewer, version, games...)
	if err != nil {
		return nil, err
	}
	seen := -1
	return &Stream[T]{OnChange: sub.OnChange, Close: sub.Close, Next: func(context.Context) (Update[T], error) {
		s, err := sub.Current()
		if err != nil || version(s) <= seen {
			return Update[T]{}, err
		}
		seen = version(s)
		return update(s)
	}}, nil
}
