package live

import (
	"context"
	"maps"
	"sync/atomic"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// pointerInterval is the least time between two batches of a room's pointers.
const pointerInterval = 50 * time.Millisecond

// pointerState is a jigsaw's pointers at this node. It is guarded by the room's mu.
type pointerState struct {
	latest model.Pointers
	// tableVersion is the highest that came with another node's pointer. A hold that ended there with a
	// drop can be heard of here before the drop is read. By this version a client knows to wait for it.
	tableVersion int

	// timer shows the next batch, at showAt. That is 0 while the timer is not set.
	timer   *time.Timer
	showAt  model.Time
	shownAt model.Time
}

// pointerBatch is what subscribers are shown of the pointers. It never changes.
type pointerBatch struct {
	update *model.PointerUpdate
	// number is higher than that of every earlier batch in this process.
	number batchNumber
}

type batchNumber int64

var batches atomic.Int64

// Pointers are where the players of this node's jigsaws point, and what they hold. They are part of
// the hub because they come and go with presence.
type Pointers struct{ hub *Hub }

// Pointers returns the hub's pointers.
func (h *Hub) Pointers() Pointers { return Pointers{hub: h} }

// Drag moves a member's pointer, and holds the groups of some pieces. It reads the database only
// before a refusal, in case this node is behind.
func (p Pointers) Drag(ctx context.Context, roomID, memberID string, drag model.Drag) error {
	if !model.IsID(roomID) {
		return model.ErrNoRoom
	}
	r := p.hub.acquire(roomID)
	defer p.hub.release(r)
	if r.drag(memberID, drag) == nil {
		return nil
	}
	if _, err := r.read(ctx); err != nil {
		return err
	}
	return r.drag(memberID, drag)
}

func (r *room) drag(memberID string, drag model.Drag) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	s, err := r.current()
	if err != nil {
		return err
	}
	pointer, err := s.Room.AsJigsaw().Drag(memberID, drag, r.pointers.latest, r.hub.clock.Now())
	if err == nil {
		r.sharePointer(s, pointer)
	}
	return err
}

// LetGo ends a member's hold, and leaves their pointer where it is.
func (p Pointers) LetGo(roomID, memberID string) {
	if r := p.hub.inMemory(roomID); r != nil {
		r.letGo(memberID)
	}
}

func (r *room) letGo(memberID string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	s, err := r.current()
	if err != nil {
		return
	}
	if p := s.Room.SeatOf(memberID); p != nil && len(r.pointers.latest[p.ID].Pieces) > 0 {
		pointer := r.pointers.latest[p.ID]
		pointer.Pieces, pointer.Rotation = nil, nil
		r.sharePointer(s, pointer)
	}
}

// LetGoEverywhere ends a member's holds in the rooms at this node.
func (p Pointers) LetGoEverywhere(memberID string) {
	p.hub.pointing.Range(func(r, _ any) bool {
		r.(*room).letGo(memberID)
		return true
	})
}

// sharePointer shows a pointer at every node. The caller has locked mu.
func (r *room) sharePointer(s *State, pointer model.Pointer) {
	r.setPointer(pointer)
	r.hub.store.Pointers.Send(storage.PointerNews{RoomID: r.id, TableVersion: s.Room.Changed.Board, Pointer: pointer})
}

// hearPointer takes in another node's pointer, if its room is in memory here.
func (h *Hub) hearPointer(news storage.PointerNews) {
	r := h.inMemory(news.RoomID)
	if r == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, err := r.current(); err == nil {
		news.Pointer.Until = h.clock.Now().Add(model.PointerLifetime)
		r.pointers.tableVersion = max(r.pointers.tableVersion, news.TableVersion)
		r.setPointer(news.Pointer)
	}
}

// setPointer is called with mu locked.
func (r *room) setPointer(pointer model.Pointer) {
	if r.pointers.latest == nil {
		r.pointers.latest = model.Pointers{}
		r.hub.pointing.Store(r, nil)
	}
	r.pointers.latest[pointer.PlayerID] = pointer
	r.showPointersBy(r.pointers.shownAt.Add(pointerInterval))
}

// dropPointersOfTheGone removes those of the members who were online and no longer are. The caller has locked mu.
func (r *room) dropPointersOfTheGone(before *State, online map[string]bool) {
	for _, p := range before.Room.Players {
		if pointer, points := r.pointers.latest[p.ID]; points && before.Online[p.MemberID] && !online[p.MemberID] {
			pointer.Until = 0
			r.setPointer(pointer)
		}
	}
}

// In returns a copy of the pointers in a room.
func (p Pointers) In(roomID string) model.Pointers {
	r := p.hub.inMemory(roomID)
	if r == nil {
		return nil
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.pointers.latest)
}

// showPointersBy makes sure that a batch is shown no later than a time. The caller has locked mu.
func (r *room) showPointersBy(at model.Time) {
	p := &r.pointers
	if p.showAt != 0 && p.showAt <= at {
		return
	}
	now := r.hub.clock.Now()
	if p.showAt = max(at, now); p.timer == nil {
		p.timer = time.AfterFunc(p.showAt.Sub(now), r.showPointers)
	} else {
		p.timer.Reset(p.showAt.Sub(now))
	}
}

// showPointers shows a batch, and comes back when the next pointer lapses.
func (r *room) showPointers() {
	r.mu.Lock()
	defer r.mu.Unlock()
	p, now := &r.pointers, r.hub.clock.Now()
	p.showAt, p.shownAt = 0, now
	if s, err := r.current(); err == nil {
		next := *s
		next.pointers = pointerBatch{update: s.Room.AsJigsaw().PointerUpdate(p.latest, now), number: batchNumber(batches.Add(1))}
		next.pointers.update.Version = max(next.pointers.update.Version, p.tableVersion)
		r.show(&next)
	}
	maps.DeleteFunc(p.latest, func(_ string, pointer model.Pointer) bool { return pointer.Until <= now || r.gone.Load() })
	if len(p.latest) == 0 {
		p.latest = nil
		r.hub.pointing.Delete(r)
	}
	for _, pointer := range p.latest {
		r.showPointersBy(max(pointer.Until, now.Add(pointerInterval)))
	}
}

func pointerVersion(s *State) int { return int(s.pointers.number) }

// Follow streams everybody's pointers.
func (p Pointers) Follow(ctx context.Context, roomID string, viewer model.Viewer) (*Stream[*model.PointerUpdate], error) {
	return Follow(ctx, p.hub, roomID, viewer, pointerVersion, func(s *State) (Update[*model.PointerUpdate], error) {
		if batch := s.pointers; batch.update != nil && len(batch.update.Pointers) > 0 {
			return Update[*model.PointerUpdate]{Value: func() *model.PointerUpdate { return batch.update }, Key: batch.number}, nil
		}
		// The last batch may be old, and the table have moved on.
		return Just(s.Room.AsJigsaw().PointerUpdate(nil, p.hub.clock.Now())), nil
	}, model.JigsawGame)
}
