package live

import (
	"context"
	"errors"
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

// refresh returns once a read of the room that began after this call has ended. So those who ask
// during one query, as twelve browsers do for their pieces, share the next.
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

func (r *room) settled(ctx context.Context) (*State, error) {
	s, err := r.current()
	if err == nil && (s.Room.Deleted || s.Room.Deadline() <= r.hub.clock.Now()) {
		s, _, err = r.do(ctx, nil, nil)
	}
	return s, err
}

// View returns what a member may see of a state.
func (h *Hub) View(s *State, memberID string) (*model.RoomView, error) {
	return s.Room.View(memberID, h.ViewContext(s))
}

// ViewContext returns what the views of a state need from this node.
func (h *Hub) ViewContext(s *State) model.ViewContext {
	return model.ViewContext{Now: h.clock.Now(), Links: h.links, Online: s.online, JigsawLifetime: h.store.Jigsaws.Lifetime()}
}

// Room reads a room for a member.
func (h *Hub) Room(ctx context.Context, roomID, memberID string) (*model.RoomView, error) {
	s, err := h.Read(ctx, roomID)
	if err != nil {
		return nil, err
	}
	return h.View(s, memberID)
}

// Watched reads a room for the holder of its watch link.
func (h *Hub) Watched(ctx context.Context, token string) (*model.WatchView, error) {
	s, err := h.Read(ctx, model.WatchedRoomID(token))
	if err != nil {
		return nil, err
	}
	return s.Room.WatchView(token, h.ViewContext(s))
}

// Peek grants a member a short look at the thumbnail.
func (h *Hub) Peek(ctx context.Context, roomID, memberID string) (url string, until model.Time, err error) {
	s, err := h.Read(ctx, roomID)
	if err != nil {
		return "", 0, err
	}
	grant, err := s.Room.Peek(memberID, h.clock.Now())
	return h.links.Photo(grant), grant.Until, err
}

// RoomByCode reads the room that a typed code or link leads to.
func (h *Hub) RoomByCode(ctx context.Context, typed string) (*State, error) {
	code, ok := model.ParseRoomCode(typed)
	if !ok {
		return nil, storage.ErrNoCode
	}
	id, err := h.store.Rooms.IDByCode(ctx, code)
	if err != nil {
		return nil, err
	}
	s, err := h.Read(ctx, id)
	if errors.Is(err, model.ErrNoRoom) {
		return nil, storage.ErrNoCode
	}
	return s, err
}

// Rooms pages a member's party games.
func (h *Hub) Rooms(ctx context.Context, memberID string, hidden bool, page storage.Page) ([]*model.RoomView, storage.PageInfo, error) {
	return list(ctx, h, storage.RoomList{MemberID: memberID, Game: model.PartyGame, Hidden: hidden}, page, h.View)
}

// list pages a member's rooms of one game, in two queries.
func list[V any](ctx context.Context, h *Hub, which storage.RoomList, page storage.Page, view func(*State, string) (*V, error)) ([]*V, storage.PageInfo, error) {
	ids, info, err := h.store.Rooms.ListedIDs(ctx, which, page, h.clock.Now())
	if err != nil {
		return nil, info, err
	}
	rooms := make([]*room, len(ids))
	for i, id := range ids {
		rooms[i] = h.acquire(id)
		defer h.release(rooms[i])
	}
	if err := h.catchUp(ctx, rooms, true); model.CodeOf(err) == model.Unavailable {
		return nil, info, err
	}
	// Side by side, so that the rooms with deadlines to commit share one commit.
	views := make([]*V, len(rooms))
	var group errgroup.Group
	for i, r := range rooms {
		group.Go(func() error {
			s, err := r.settled(ctx)
			if err == nil {
				views[i], err = view(s, which.MemberID)
			}
			if model.CodeOf(err) == model.Unavailable {
				return err
			}
			logUnexpected("listing a room", err) // A broken room does not take the list with it.
			return nil
		})
	}
	err = group.Wait()
	return slices.DeleteFunc(views, func(v *V) bool { return v == nil }), info, err
}
