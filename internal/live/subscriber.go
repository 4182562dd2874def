package live

import (
	"context"
	"slices"
	"sync"

	"github.com/jogak-game/jogak/model"
)

// Subscriber is one stream's place in a room. While a member has one, they are online.
type Subscriber struct {
	room   *room
	viewer model.Viewer
	// version is a number that rises when the part of the room that it follows changes.
	version func(*State) int
	// wake is guarded by the room's mu.
	wake    func()
	closing sync.Once
}

// Subscribe adds a subscriber to a room that the viewer may see, and returns the room's state then.
// With games, a room of any other is refused.
func (h *Hub) Subscribe(ctx context.Context, roomID string, viewer model.Viewer, version func(*State) int, games ...model.Game) (*Subscriber, *State, error) {
	if !model.IsID(roomID) {
		return nil, nil, model.ErrNoRoom
	}
	r := h.acquire(roomID)
	s, err := r.read(ctx)
	if err == nil {
		err = s.Room.Admit(viewer, h.clock.Now(), games...)
	}
	if err != nil {
		h.release(r)
		return nil, nil, err
	}
	sub := &Subscriber{room: r, viewer: viewer, version: version, wake: func() {}}
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.subscribers) == 0 {
		h.catchUpSoon(r, false) // Until now, hints on the room's log were ignored.
	}
	r.subscribers = append(r.subscribers, sub)
	r.notePresence(viewer, true)
	return sub, r.state.Load(), nil
}

// OnChange is a Stream's OnChange.
func (sub *Subscriber) OnChange(wake func()) {
	sub.room.mu.Lock()
	defer sub.room.mu.Unlock()
	sub.wake = wake
}

// Wake has the stream's Next called again, though the room has not changed.
func (sub *Subscriber) Wake() { sub.wake() }

// Current returns the room's latest state, unless the room has gone or the viewer may no longer see it.
func (sub *Subscriber) Current() (*State, error) {
	s, err := sub.room.current()
	if err != nil {
		return nil, err
	}
	return s, s.Room.Admit(sub.viewer, sub.room.hub.clock.Now())
}

// Close takes the subscriber out of the room. It may be called more than once.
func (sub *Subscriber) Close() {
	sub.closing.Do(func() {
		r := sub.room
		defer r.hub.release(r)
		r.mu.Lock()
		defer r.mu.Unlock()
		r.subscribers = slices.DeleteFunc(r.subscribers, func(other *Subscriber) bool { return other == sub })
		r.notePresence(sub.viewer, false)
	})
}
