// Package live runs rooms: it puts each room's commands in order, commits them before anyone
// hears of them, fires deadlines, and feeds subscribers. Any number of hubs may share a database.
package live

import (
	"context"
	cryptorand "crypto/rand"
	"encoding/binary"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// linger keeps an unwatched room in memory for the next request of a player who polls.
const linger = 30 * time.Second

// Hub is one node's rooms.
type Hub struct {
	store  *storage.Store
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
	cuts     *cuts

	life    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// New starts a hub. rng is used from many goroutines; outside simulations it is Random.
func New(store *storage.Store, budget *memory.Budget, links model.Links, clock *clock.Clock, rng *rand.Rand) *Hub {
	h := &Hub{
		store: store, memory: budget, links: links, rng: rng, clock: clock, nodeID: model.NewID(rng), rooms: map[string]*room{},
		cuts: newCuts(budget.CutCache), behind: newPending[*room, bool](), arrivals: newPending[storage.Presence, bool](),
	}
	h.life, h.stop = context.WithCancel(context.Background())
	h.setClock()
	store.Pointers.OnReceive(h.hearPointer)
	h.renewLease(leaseLength)
	h.workers.Go(h.follow)
	h.workers.Go(h.sharePresence)
	h.workers.Go(h.sweep)
	return h
}

// Close stops the hub's timers and workers. Its streams should have been closed first.
func (h *Hub) Close() {
	h.stop()
	h.workers.Wait()
	h.evict(func(*room) bool { return true })
}

// Links returns the maker of this server's URLs.
func (h *Hub) Links() model.Links { return h.links }

// Clock returns the node's clock.
func (h *Hub) Clock() *clock.Clock { return h.clock }

// Random draws from crypto/rand, and is safe for concurrent use.
var Random = rand.New(cryptoSource{})

type cryptoSource struct{}

func (cryptoSource) Uint64() uint64 {
	var b [8]byte
	_, _ = cryptorand.Read(b[:]) // It never fails.
	return binary.LittleEndian.Uint64(b[:])
}

// acquire returns a room's place in memory, which stays until it is released. It may be empty.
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
		h.cuts.remove(r.id)
		if r.bytes > 0 {
			h.memory.Rooms.Give(sizeClass(r.bytes), r.bytes)
		}
		metrics.Rooms.Dec()
	}
}
