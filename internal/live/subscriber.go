package live

import (
	"context"
	"slices"
	"sync"

	"github.com/jogak-game/jogak/model"
)

// subscriber is one stream's place in a room. While a member has one, they are online.
type subscriber struct {
	room   *room
	viewer model.Viewer
	// version is a number that rises when the part of the room that it follows changes.
	version func(*State) int
	// wake is guarded by the room's mu.
	wake func()
}

func (h *Hub) subscribe(ctx context.Context, roomID string, viewer model.Viewer, version func(*State) int) (*subscriber, error) {
	if !model.IsID(roomID) {
		return nil, model.ErrNoRoom
	}
	r := h.acquire(roomID)
	s, err := r.read(ctx)
	if err == nil {
		err = s.Room.Admit(viewer, h.clock.Now())
	}
	if err != nil {
		h.release(r)
		return nil, err
	}
	sub := &subscriber{room: r, viewer: viewer, version: version, wake: func() {}}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.subscribers) == 0 {
		h.catchUpSoon(r, false) // Until now, hints on the room's log were ignored.
	}
	r.subscribers = append(r.subscribers, sub)
	r.notePresence(viewer, true)
	return sub, nil
}

func (sub *subscriber) onChange(wake func()) {
	sub.room.mu.Lock()
	defer sub.room.mu.Unlock()
	sub.wake = wake
}

// current returns the room's latest state, unless the room has gone or the viewer may no longer see it.
func (sub *subscriber) current() (*State, error) {
	s, err := sub.room.current()
	if err != nil {
		return nil, err
	}
	return s, s.Room.Admit(sub.viewer, sub.room.hub.clock.Now())
}

func (sub *subscriber) close() {
	r := sub.room
	defer r.hub.release(r)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.subscribers = slices.DeleteFunc(r.subscribers, func(other *subscriber) bool { return other == sub })
	r.notePresence(sub.viewer, false)
}

// follow makes a stream of a part of a room of one game. It calls update with the current state at first, and
// then whenever the part's version has risen, however many steps the reader has missed.
func follow[T any](ctx context.Context, h *Hub, game model.Game, roomID string, viewer model.Viewer, version func(*State) int, update func(*State) (Update[T], error)) (*Stream[T], error) {
	sub, err := h.subscribe(ctx, roomID, viewer, version)
	if err != nil {
		return nil, err
	}
	if err := sub.room.state.Load().Room.AdmitTo(game, viewer, h.clock.Now()); err != nil {
		sub.close()
		return nil, err
	}
	seen := -1
	return &Stream[T]{OnChange: sub.onChange, Close: sync.OnceFunc(sub.close), Next: func(context.Context) (Update[T], error) {
		s, err := sub.current()
		if err != nil || version(s) <= seen {
			return Update[T]{}, err
		}
		seen = version(s)
		return update(s)
	}}, nil
}
