package live

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

func roomVersion(s *State) int  { return s.Room.Changed.Room + s.unlogged }
func boardVersion(s *State) int { return s.Room.Changed.Board }
func timerVersion(s *State) int { return s.Room.Changed.Timer }

// FollowRoom streams the room as a member sees it.
func (h *Hub) FollowRoom(ctx context.Context, roomID, memberID string) (*Stream[*model.RoomView], error) {
	return follow(ctx, h, model.PartyGame, roomID, model.Viewer{MemberID: memberID}, roomVersion, func(s *State) (Update[*model.RoomView], error) {
		view, err := h.View(s, memberID)
		return just(view), err
	})
}

// FollowWatched streams the room as the holder of its watch link sees it.
func (h *Hub) FollowWatched(ctx context.Context, token string) (*Stream[*model.WatchView], error) {
	return follow(ctx, h, model.PartyGame, model.WatchedRoomID(token), model.Viewer{WatchToken: token}, roomVersion, func(s *State) (Update[*model.WatchView], error) {
		view, err := s.Room.WatchView(token, h.ViewContext(s))
		return just(view), err
	})
}

// spanKey names what changed on a room's board or table between two versions, which is the same for every viewer.
type spanKey struct {
	roomID   string
	from, to int
}

// spanSince takes the id from the room, so that all its readers' keys share one string and compare quickly.
func (s *State) spanSince(from int) spanKey {
	return spanKey{roomID: s.Room.ID, from: from, to: s.Room.Version}
}

// FollowBoard streams the whole board, and then the pieces that change.
func (h *Hub) FollowBoard(ctx context.Context, roomID string, viewer model.Viewer) (*Stream[*model.BoardUpdate], error) {
	var sent int
	return follow(ctx, h, model.PartyGame, roomID, viewer, boardVersion, func(s *State) (Update[*model.BoardUpdate], error) {
		from := sent
		// The board's own version, so that readers who are equally far along share a rendering.
		sent = max(s.Room.Changed.Board, 1)
		return Update[*model.BoardUpdate]{
			Value: func() *model.BoardUpdate { return s.Room.BoardSince(from, h.links) },
			Key:   s.spanSince(from),
		}, nil
	})
}

// FollowTimer streams the clocks.
func (h *Hub) FollowTimer(ctx context.Context, roomID string, viewer model.Viewer) (*Stream[*model.TimerUpdate], error) {
	return follow(ctx, h, model.PartyGame, roomID, viewer, timerVersion, func(s *State) (Update[*model.TimerUpdate], error) {
		return just(s.Room.TimerUpdate(h.clock.Now())), nil
	})
}
