// Package room opens, reads, lists and streams rooms, whichever game is played in them.
package room

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage struct {
	Rooms interface {
		IDByCode(ctx context.Context, code string) (string, error)
		IDByCreateKey(ctx context.Context, key model.CreateKey, now model.Time) (string, error)
		ListedIDs(ctx context.Context, list storage.RoomList, page storage.Page, now model.Time) ([]string, storage.PageInfo, error)
		Counts(ctx context.Context, memberID string, now model.Time) (model.RoomCounts, error)
		WasTakenBack(ctx context.Context, roomID, memberID string, now model.Time) (bool, error)
	}
	Marks interface {
		Raise(ctx context.Context, roomID, memberID string, to model.Mark) error
		Unseen(ctx context.Context, memberID string, seats []*model.SeatView) (map[string]model.Unseen, error)
	}
	Members interface {
		ByID(ctx context.Context, id string) (model.Member, error)
	}
	Hints live.Watcher
}

// Service answers for what every room has.
type Service struct {
	store    Storage
	hub      *live.Hub
	lifetime model.JigsawLifetime
}

// New makes the service.
func New(store Storage, hub *live.Hub, lifetime model.JigsawLifetime) *Service {
	return &Service{store: store, hub: hub, lifetime: lifetime}
}

func (s *Service) context(state *live.State) model.ViewContext {
	return model.ViewContext{Now: s.hub.Clock().Now(), Links: s.hub.Links(), Online: state.Online, JigsawLifetime: s.lifetime}
}

// View returns what a member may see of a state.
func (s *Service) View(state *live.State, memberID string) (model.GameRoom, error) {
	return state.Room.View(memberID, s.context(state))
}

// Read reads a room for a member. With games, a room of any other is refused.
func (s *Service) Read(ctx context.Context, roomID, memberID string, games ...model.Game) (model.GameRoom, error) {
	state, err := s.hub.Read(ctx, roomID)
	if err == nil {
		err = state.Room.Admit(model.Viewer{MemberID: memberID}, s.hub.Clock().Now(), games...)
	}
	if err != nil {
		return nil, err
	}
	return s.View(state, memberID)
}

// Watch reads a room for somebody with its watch link.
func (s *Service) Watch(ctx context.Context, token string) (model.WatchedGameRoom, error) {
	state, err := s.hub.Read(ctx, model.WatchedRoomID(token))
	if err != nil {
		return nil, err
	}
	return state.Room.WatchView(token, s.context(state))
}

// ByCode reads the room that a typed code or link leads to.
func (s *Service) ByCode(ctx context.Context, typed string) (*live.State, error) {
	code, ok := model.ParseRoomCode(typed)
	if !ok {
		return nil, storage.ErrNoCode
	}
	id, err := s.store.Rooms.IDByCode(ctx, code)
	if err != nil {
		return nil, err
	}
	state, err := s.hub.Read(ctx, id)
	if errors.Is(err, model.ErrNoRoom) {
		return nil, storage.ErrNoCode
	}
	return state, err
}

// Follow streams a room as a member sees it. With games, a room of any other is refused.
func (s *Service) Follow(ctx context.Context, roomID, memberID string, games ...model.Game) (*live.Stream[model.GameRoom], error) {
	return live.Follow(ctx, s.hub, roomID, model.Viewer{MemberID: memberID}, live.RoomVersion, func(state *live.State) (live.Update[model.GameRoom], error) {
		view, err := s.View(state, memberID)
		return live.Just(view), err
	}, games...)
}

// FollowWatched is Follow for somebody with the room's watch link.
func (s *Service) FollowWatched(ctx context.Context, token string, games ...model.Game) (*live.Stream[model.WatchedGameRoom], error) {
	return live.Follow(ctx, s.hub, model.WatchedRoomID(token), model.Viewer{WatchToken: token}, live.RoomVersion, func(state *live.State) (live.Update[model.WatchedGameRoom], error) {
		view, err := state.Room.WatchView(token, s.context(state))
		return live.Just(view), err
	}, games...)
}
