package live

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	// pollInterval bounds how long a lost hint can leave a room's subscribers behind.
	pollInterval  = 5 * time.Second
	roomsPerQuery = 200
)

// catchUp reads what the database has of some rooms beyond what this node has, in one query.
// A room that can't be read fails no other.
func (h *Hub) catchUp(ctx context.Context, rooms []*room, withPresence bool) error {
	query := storage.TailQuery{Have: map[string]int{}, Now: h.clock.Now()}
	if withPresence {
		query.PresenceBesides = h.nodeID
	}
	var loadBytes int64
	for _, r := range rooms {
		if s := r.state.Load(); s != nil {
			query.Have[r.id] = s.Room.Version
		} else {
			query.Have[r.id] = 0
			loadBytes += roomLoadBytes
		}
	}
	if loadBytes > 0 {
		release, err := Reserve(ctx, h.memory.Loads, "", loadBytes)
		if err != nil {
			return err
		}
		defer release()
	}
	tails, err := h.store.Log.Tails(ctx, query)
	if err != nil {
		return err
	}
	for _, r := range rooms {
		if tail := tails[r.id]; tail != nil {
			err = errors.Join(err, r.absorb(tail, query.PresenceBesides != ""))
		} else if query.Have[r.id] > 0 {
			r.end()
		}
	}
	return err
}

func (r *room) absorb(tail *storage.Tail, withPresence bool) (err error) {
	defer contain(&err)
	var known *model.Room
	if s := r.state.Load(); s != nil {
		known = s.Room
	}
	latest, _, err := tail.Onto(known, 0)
	if err == nil && known == nil {
		err = r.hub.admit(r, latest)
	}
	if err != nil {
		return err
	}
	r.publish(latest)

	r.mu.Lock()
	defer r.mu.Unlock()
	storedChanged := tail.Unlogged > r.storedUnlogged
	r.storedUnlogged = max(r.storedUnlogged, tail.Unlogged)
	if withPresence {
		r.onlineElsewhere = tail.Online
	}
	if withPresence || storedChanged {
		r.showPresence(storedChanged)
	}
	return nil
}

func (h *Hub) catchUpSoon(r *room, withPresence bool) {
	h.behind.update(r, func(already, _ bool) bool { return already || withPresence })
}

// follow keeps the rooms in memory up with other nodes: at each hint, and at each poll.
func (h *Hub) follow() {
	for polls := time.Tick(pollInterval); ; {
		var rooms []*room
		withPresence := true
		select {
		case <-h.life.Done():
			return
		case <-polls:
			rooms = h.evict(func(r *room) bool { return r.users == 0 && time.Since(r.usedAt) > linger })
			h.followWallClock()
		case <-h.behind.ready:
			hinted := h.behind.take()
			rooms, withPresence = slices.Collect(maps.Keys(hinted)), slices.Contains(slices.Collect(maps.Values(hinted)), true)
		}
		for some := range slices.Chunk(rooms, roomsPerQuery) {
			LogUnexpected("catching up", h.catchUp(h.life, some, withPresence))
		}
	}
}

// LogUnexpected is for background work, which has no caller to tell. Storage logs its own outages.
func LogUnexpected(doing string, err error) {
	if model.CodeOf(err) == model.Internal {
		slog.Error(doing+" failed", "error", err)
	}
}
