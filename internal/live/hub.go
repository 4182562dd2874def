// Package live runs rooms: it puts each room's commands in order, commits them before anyone
// hears of them, fires deadlines, and feeds subscribers. Any number of hubs may share a database.
package live

import (
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// linger is how long a room with no subscriber stays in memory, ready for a client that polls it.
const linger = 30 * time.Second

// Storage is what a hub needs of the database.
type Storage struct {
	Log interface {
		Append(ctx context.Context, c storage.Commit) error
		Tails(ctx context.Context, query storage.TailQuery) (map[string]*storage.Tail, error)
		LastMoveInPlay(ctx context.Context, now model.Time) (model.Time, error)
	}
	Presences interface {
		RenewLease(ctx context.Context, nodeID string, now, until model.Time) error
		Set(ctx context.Context, nodeID string, online map[storage.Presence]bool, now model.Time) error
	}
	Pointers interface {
		Send(news storage.PointerNews)
		OnReceive(hear func(storage.PointerNews))
	}
	Hints Watcher
}

// Hub is one node's rooms.
type Hub struct {
	store  Storage
	memory *memory.Budget
	links  model.Links
	rng    *rand.Rand
	clock  *clock.Clock
	nodeID string

	mu    sync.Mutex
	rooms map[string]*room

	behind   *pending[*room, bool]
	arrivals *pending[storage.Presence, bool]

	// pointing has the rooms with pointers as its keys.
	pointing sync.Map

	onCommit atomic.Pointer[func(before *model.Room, change model.Change)]

	life    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// New starts a hub. rng is used from many goroutines; outside simulations it is Random.
func New(store Storage, budget *memory.Budget, links model.Links, clock *clock.Clock, rng *rand.Rand) *Hub {
	h := &Hub{
		store: store, memory: budget, links: links, rng: rng, clock: clock, nodeID: model.NewID(rng), rooms: map[string]*room{},
		behind: newPending[*room, bool](), arrivals: newPending[storage.Presence, bool](),
	}
	h.life, h.stop = context.WithCancel(context.Background())
	h.setClock()
	store.Pointers.OnReceive(h.hearPointer)
	h.renewLease(leaseLength)
	h.workers.Go(h.follow)
	h.workers.Go(h.sharePresence)
	return h
}

// Close stops the hub's timers and workers. Its streams should have been closed first.
func (h *Hub) Close() {
	h.stop()
	h.workers.Wait()
	h.evict(func(*room) bool { return true })
}

// OnCommit has hear called after each change that this node commits. It is on a move's path, so it must not block.
func (h *Hub) OnCommit(hear func(before *model.Room, change model.Change)) { h.onCommit.Store(&hear) }

// Links returns the maker of this server's URLs.
func (h *Hub) Links() model.Links { return h.links }

// Clock returns the node's clock.
func (h *Hub) Clock() *clock.Clock { return h.clock }

// Rand returns the node's source of randomness.
func (h *Hub) Rand() *rand.Rand { return h.rng }

// Random draws from crypto/rand, and is safe for concurrent use.
var Random = rand.New(cryptoSource{})

type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	_, _ = cryptorand.Read(b[:]) // It never fails.
	return binary.LittleEndian.Uint64(b[:])
}

// acquire returns a room's place in memory, and keeps it there until release. The room may not be loaded yet.
func (h *Hub) acquire(id string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	r := h.rooms[id]
	if r == nil {
		r = newRoom(h, id)
		h.rooms[id] = r
		metrics.Rooms.Inc()
	}
	r.users++
	return r
}

// inMemory returns a room's place in memory, or nil. It does not keep it there.
func (h *Hub) inMemory(id string) *room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.rooms[id]
}

func (h *Hub) release(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	r.users--
	r.usedAt = time.Now()
	if r.users == 0 && (r.state.Load() == nil || r.gone.Load()) {
		h.drop(r)
	}
}

// evict drops some rooms from memory and returns the rest.
func (h *Hub) evict(unwanted func(*room) bool) (kept []*room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		if unwanted(r) {
			h.drop(r)
		} else {
			kept = append(kept, r)
		}
	}
	return kept
}

func (h *Hub) drop(r *room) {
	if h.rooms[r.id] == r {
		delete(h.rooms, r.id)
		r.close()
		if r.bytes > 0 {
			h.memory.Rooms.Give(sizeClass(r.bytes), r.bytes)
		}
		metrics.Rooms.Dec()
	}
}
