package live

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Read returns a room as the database has it now, with every deadline that has passed committed.
func (h *Hub) Read(ctx context.Context, roomID string) (*State, error) {
	if !model.IsID(roomID) {
		return nil, model.ErrNoRoom
	}
	r := h.acquire(roomID)
	defer h.release(r)
	return r.read(ctx)
}

func (r *room) read(ctx context.Context) (*State, error) {
	if err := r.refresh(ctx); err != nil {
		return nil, err
	}
	return r.settled(ctx)
}

// refresh reads the room from the database. Callers who arrive while a read is under way can't use
// its answer, which may be older than their request, but they all share the next one.
func (r *room) refresh(ctx context.Context) error {
	earlier := r.readsBegun.Load()
	ctx, cancel := context.WithTimeout(ctx, storage.CallTimeout)
	defer cancel()
	select {
	case r.reading <- struct{}{}:
		defer func() { <-r.reading }()
	case <-ctx.Done():
		return storage.ErrUnavailable
	}
	if r.lastGoodRead > earlier {
		return nil
	}
	number := r.readsBegun.Add(1)
	err := r.hub.catchUp(ctx, []*room{r}, true)
	if err == nil {
		r.lastGoodRead = number
	}
	return err
}

// settled returns the current state once its deadlines that have passed are committed.
func (r *room) settled(ctx context.Context) (*State, error) {
	s, err := r.current()
	if err == nil && (s.Room.Deleted || s.Room.Deadline() <= r.hub.clock.Now()) {
		s, _, err = r.do(ctx, nil, nil)
	}
	return s, err
}

// ReadAll reads some rooms in one query. It leaves out those that are gone or can't be read.
func (h *Hub) ReadAll(ctx context.Context, ids []string) ([]*State, error) {
	rooms := make([]*room, len(ids))
	for i, id := range ids {
		rooms[i] = h.acquire(id)
		defer h.release(rooms[i])
	}
	if err := h.catchUp(ctx, rooms, true); model.CodeOf(err) == model.Unavailable {
		return nil, err
	}
	// Side by side, so that the rooms with deadlines to commit share one commit.
	states := make([]*State, len(rooms))
	var group errgroup.Group
	for i, r := range rooms {
		group.Go(func() (err error) {
			if states[i], err = r.settled(ctx); model.CodeOf(err) == model.Unavailable {
				return err
			}
			LogUnexpected("listing a room", err)
			return nil
		})
	}
	err := group.Wait()
	return slices.DeleteFunc(states, func(s *State) bool { return s == nil }), err
}
