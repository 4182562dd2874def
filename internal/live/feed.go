package live

import (
	"context"
	"slices"
	"sync"

	"github.com/jogak-game/jogak/model"
)

// feed is one subscriber's cursor on a room.
type feed struct {
	room   *room
	viewer model.Viewer
	// mark is a number that rises when what this feed follows changes.
	mark func(*State) int
	seen int
	wake chan struct{}
	// ring is guarded by the room's mu.
	ring func()
}

func (h *Hub) openFeed(ctx context.Context, roomID string, viewer model.Viewer, mark func(*State) int) (*feed, error) {
	if !model.IsID(roomID) {
		return nil, model.ErrNoRoom
	}
	r := h.acquire(roomID)
	s, err := r.read(ctx)
	if err == nil {
		err = s.Room.Admit(viewer, Now())
	}
	if err != nil {
		h.release(r)
		return nil, err
	}
	f := &feed{room: r, viewer: viewer, mark: mark, seen: -1, wake: make(chan struct{}, 1)}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.feeds) == 0 {
		h.catchUpSoon(r, false) // Until now, hints on the room's log were ignored.
	}
	r.feeds = append(r.feeds, f)
	r.notePresence(viewer, true)
	return f, nil
}

func (f *feed) close() {
	r := f.room
	defer r.hub.release(r)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.feeds = slices.DeleteFunc(r.feeds, func(other *feed) bool { return other == f })
	r.notePresence(f.viewer, false)
}

func (f *feed) alert() {
	if nudge(f.wake); f.ring != nil {
		f.ring()
	}
}

// Set implements Alarm.
func (f *feed) Set(ring func()) {
	f.room.mu.Lock()
	defer f.room.mu.Unlock()
	f.ring = ring
}

// Due implements Alarm.
func (f *feed) Due() bool {
	s, err := f.look()
	return err != nil || f.mark(s) > f.seen
}

func (f *feed) look() (*State, error) {
	s, err := f.room.current()
	if err != nil {
		return nil, err
	}
	return s, s.Room.Admit(f.viewer, Now())
}

// next waits for a state with a higher mark than the last that it returned.
func (f *feed) next(ctx context.Context) (*State, error) {
	for {
		s, err := f.look()
		if err != nil {
			return nil, err
		}
		if mark := f.mark(s); mark > f.seen {
			f.seen = mark
			return s, nil
		}
		select {
		case <-f.wake:
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
}

// follow makes a stream that turns each new state into an update.
func follow[T any](ctx context.Context, h *Hub, roomID string, viewer model.Viewer, mark func(*State) int, update func(*State) (Update[T], error)) (*Stream[T], error) {
	f, err := h.openFeed(ctx, roomID, viewer, mark)
	if err != nil {
		return nil, err
	}
	return &Stream[T]{Close: sync.OnceFunc(f.close), Alarm: f, Next: func(ctx context.Context) (Update[T], error) {
		s, err := f.next(ctx)
		if err != nil {
			return Update[T]{}, err
		}
		return update(s)
	}}, nil
}

func roomMark(s *State) int  { return s.Room.Changed.Room + s.aside }
func boardMark(s *State) int { return s.Room.Changed.Board }
func timerMark(s *State) int { return s.Room.Changed.Timer }
func chatMark(s *State) int  { return s.Room.Changed.Chat }

// FollowRoom streams the room as a member sees it.
func (h *Hub) FollowRoom(ctx context.Context, roomID, memberID string) (*Stream[*model.RoomView], error) {
	return follow(ctx, h, roomID, model.Viewer{MemberID: memberID}, roomMark, func(s *State) (Update[*model.RoomView], error) {
		view, err := h.View(s, memberID)
		return just(view), err
	})
}

// FollowWatched streams the room as the holder of its watch link sees it.
func (h *Hub) FollowWatched(ctx context.Context, token string) (*Stream[*model.WatchView], error) {
	return follow(ctx, h, model.WatchedRoomID(token), model.Viewer{WatchToken: token}, roomMark, func(s *State) (Update[*model.WatchView], error) {
		view, err := s.Room.WatchView(token, h.scene(s))
		return just(view), err
	})
}

// FollowBoard streams the whole board, and then the pieces that change.
func (h *Hub) FollowBoard(ctx context.Context, roomID string, viewer model.Viewer) (*Stream[*model.BoardUpdate], error) {
	var sent int
	return follow(ctx, h, roomID, viewer, boardMark, func(s *State) (Update[*model.BoardUpdate], error) {
		from := sent
		// The board's own version, so that readers who are equally far along share a rendering.
		sent = max(s.Room.Changed.Board, 1)
		return Update[*model.BoardUpdate]{
			Value: func() *model.BoardUpdate { return s.Room.BoardSince(from, h.links) },
			Share: s.renderings.share(from),
		}, nil
	})
}

// FollowTimer streams the clocks.
func (h *Hub) FollowTimer(ctx context.Context, roomID string, viewer model.Viewer) (*Stream[*model.TimerUpdate], error) {
	return follow(ctx, h, roomID, viewer, timerMark, func(s *State) (Update[*model.TimerUpdate], error) {
		return just(s.Room.TimerUpdate(Now())), nil
	})
}
