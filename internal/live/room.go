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
	Room *model.Room
	// Online has the members who have a live subscription to the room, at any node.
	Online map[string]bool
	// unlogged counts the changes that players see and the log does not have: of presence, invitations and keepsakes.
	unlogged int
	pointers pointerBatch
}

// room is a room's place in this node's memory.
type room struct {
	hub *Hub
	id  string
	// deciding is locked while a command is decided and committed.
	deciding chan struct{}
	state    atomic.Pointer[State]
	gone     atomic.Bool
	// watched says that there are subscribers. A hint's callback reads it, since that must not lock mu.
	watched atomic.Bool
	// releases unpin the clock and stop watching for hints.
	releases []func()

	// reading is locked while the room is read for those who have asked, and guards lastGoodRead.
	reading      chan struct{}
	readsBegun   atomic.Int64
	lastGoodRead int64

	// Guarded by the hub's mu.
	users  int
	usedAt time.Time
	// bytes is what it has taken from the budget: 0 until it is loaded.
	bytes int64

	// mu guards the rest, and the setting of state. Nobody waits for anything while it is locked.
	mu              sync.Mutex
	subscribers     []*Subscriber
	onlineElsewhere []string
	storedUnlogged  int
	pointers        pointerState
	timer           *time.Timer
	timerAt         model.Time
}

func newRoom(h *Hub, id string) *room {
	r := &room{hub: h, id: id, deciding: make(chan struct{}, 1), reading: make(chan struct{}, 1)}
	r.releases = []func(){
		h.clock.Pin(),
		h.store.Hints.Watch(storage.UnloggedTopic(id), func() { h.catchUpSoon(r, true) }),
		h.store.Hints.Watch(storage.LogTopic(id), func() {
			if r.watched.Load() {
				h.catchUpSoon(r, false)
			}
		}),
	}
	return r
}

func (r *room) close() {
	for _, release := range r.releases {
		release()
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
	next, old := &State{Room: committed}, r.state.Load()
	if old != nil {
		next.Online, next.unlogged, next.pointers = old.Online, old.unlogged, old.pointers
	}
	if old == nil || committed.Version > old.Room.Version {
		r.show(next)
	}
	return next
}

// showPresence publishes who is online. With force, it wakes subscribers even if that has not changed.
func (r *room) showPresence(force bool) {
	online := map[string]bool{}
	for _, memberID := range r.onlineElsewhere {
		online[memberID] = true
	}
	for _, sub := range r.subscribers {
		if sub.viewer.MemberID != "" {
			online[sub.viewer.MemberID] = true
		}
	}
	if old := r.state.Load(); force || !maps.Equal(online, old.Online) {
		r.dropPointersOfTheGone(old, online)
		r.show(&State{Room: old.Room, Online: online, unlogged: old.unlogged + 1, pointers: old.pointers})
	}
}

func (r *room) show(next *State) {
	old := r.state.Swap(next)
	// Whatever can take a viewer's seat or link away counts as a change to the room.
	roomChanged := old == nil || next.Room.Changed.Room != old.Room.Changed.Room
	for _, sub := range r.subscribers {
		if roomChanged || sub.version(next) != sub.version(old) {
			sub.wake()
		}
	}
	r.arm()
}

// end tells the subscribers that the room is gone.
func (r *room) end() {
	r.gone.Store(true)
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, sub := range r.subscribers {
		sub.wake()
	}
	r.arm()
}
