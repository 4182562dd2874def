package live

import (
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// State is a room as committed, with who is online. It never changes.
type State struct {
	Room   *model.Room
	online map[string]bool
	// aside rises when something that is not in the log changes what players see.
	aside int
	// renderings holds what subscribers have made of this Room, for others who want the same.
	renderings *renderings
}

// room is a room's place in this node's memory.
type room struct {
	hub *Hub
	id  string
	// turn is held while a command is decided and committed.
	turn  chan struct{}
	state atomic.Pointer[State]
	gone  atomic.Bool
	// watched says that there are feeds, for those who can't take mu.
	watched   atomic.Bool
	unwatches []func()

	// reading is held while the room is read for those who have asked, and guards lastGoodRead.
	reading      chan struct{}
	readsBegun   atomic.Int64
	lastGoodRead int64

	// Guarded by the hub's mu.
	users  int
	usedAt time.Time

	// mu guards the rest, and the setting of state. It is never held while waiting.
	mu           sync.Mutex
	feeds        []*feed
	onlineAfar   []string
	storedAsides int
	timer        *time.Timer
	timerAt      model.Time
}

func newRoom(h *Hub, id string) *room {
	r := &room{hub: h, id: id, turn: make(chan struct{}, 1), reading: make(chan struct{}, 1)}
	r.unwatches = []func(){
		h.store.Watch(storage.AsideTopic(id), func() { h.catchUpSoon(r, true) }),
		h.store.Watch(storage.LogTopic(id), func() {
			if r.watched.Load() {
				h.catchUpSoon(r, false)
			}
		}),
	}
	return r
}

func (r *room) close() {
	for _, unwatch := range r.unwatches {
		unwatch()
	}
	r.end()
}

// current returns the latest state that this node knows.
func (r *room) current() (*State, error) {
	if s := r.state.Load(); s != nil && !r.gone.Load() {
		return s, nil
	}
	return nil, model.ErrNoRoom
}

// publish makes a committed room the current one, unless a later one is, and returns its state.
func (r *room) publish(committed *model.Room) *State {
	r.mu.Lock()
	defer r.mu.Unlock()
	next, old := &State{Room: committed, renderings: new(renderings)}, r.state.Load()
	if old != nil {
		next.online, next.aside = old.online, old.aside
	}
	if old == nil || committed.Version > old.Room.Version {
		r.show(next)
	}
	return next
}

// refreshAside shows presence as it now is. With force, it tells subscribers even if that is as it was.
func (r *room) refreshAside(force bool) {
	online := map[string]bool{}
	for _, memberID := range r.onlineAfar {
		online[memberID] = true
	}
	for _, f := range r.feeds {
		if f.viewer.MemberID != "" {
			online[f.viewer.MemberID] = true
		}
	}
	if old := r.state.Load(); force || !maps.Equal(online, old.online) {
		r.show(&State{Room: old.Room, online: online, aside: old.aside + 1, renderings: old.renderings})
	}
}

func (r *room) show(next *State) {
	old := r.state.Swap(next)
	// Whatever can take a viewer's seat or link away counts as a change to the room.
	roomChanged := old == nil || next.Room.Changed.Room != old.Room.Changed.Room
	for _, f := range r.feeds {
		if roomChanged || f.mark(next) != f.mark(old) {
			f.alert()
		}
	}
	r.arm()
}

// end tells the subscribers that the room is gone.
func (r *room) end() {
	r.gone.Store(true)
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, f := range r.feeds {
		f.alert()
	}
	r.arm()
}
