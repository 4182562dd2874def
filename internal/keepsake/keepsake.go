// Package keepsake keeps finished pictures for their players.
package keepsake

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage interface {
	ByID(ctx context.Context, memberID, id string, now model.Time) (*model.Keepsake, error)
	ByIDs(ctx context.Context, memberID string, ids []string, now model.Time) ([]*model.Keepsake, error)
	List(ctx context.Context, memberID string, games []model.Game, page storage.Page, now model.Time) ([]*model.Keepsake, storage.PageInfo, error)
	LastingIDs(ctx context.Context, ids []string) ([]string, error)
	Replay(ctx context.Context, id string) (*model.Replay, error)
	PutBack(ctx context.Context, memberID, id, roomID string, now model.Time) error
	Delete(ctx context.Context, memberID string, k *model.Keepsake) error
}

// Service answers for keepsakes.
type Service struct {
	store Storage
	hub   *live.Hub
}

// New makes the service.
func New(store Storage, hub *live.Hub) *Service { return &Service{store: store, hub: hub} }

// Keep keeps a round's picture, or finds the keepsake that it already has.
func (s *Service) Keep(ctx context.Context, roomID, memberID string, round *int) (*model.KeepsakeView, error) {
	state, err := s.hub.Do(ctx, roomID, model.KeepPicture(memberID, round))
	if err != nil {
		return nil, err
	}
	id := state.Room.KeepsakeID(round)
	if err := s.store.PutBack(ctx, memberID, id, roomID, s.hub.Clock().Now()); err != nil {
		return nil, err
	}
	return s.ByID(ctx, memberID, id)
}

// ByID reads a keepsake for a member who has it.
func (s *Service) ByID(ctx context.Context, memberID, id string) (*model.KeepsakeView, error) {
	k, err := s.store.ByID(ctx, memberID, id, s.hub.Clock().Now())
	if err != nil {
		return nil, err
	}
	return k.View(memberID, s.hub.Links()), nil
}

// List pages a member's keepsakes of some games, or with nil of all.
func (s *Service) List(ctx context.Context, memberID string, games []model.Game, page storage.Page) ([]*model.KeepsakeView, storage.PageInfo, error) {
	keepsakes, info, err := s.store.List(ctx, memberID, model.GamesOrAll(games), page, s.hub.Clock().Now())
	return s.views(keepsakes, memberID), info, err
}

// ByIDs returns those of the keepsakes that the member has.
func (s *Service) ByIDs(ctx context.Context, memberID string, ids []string) ([]*model.KeepsakeView, error) {
	keepsakes, err := s.store.ByIDs(ctx, memberID, ids, s.hub.Clock().Now())
	return s.views(keepsakes, memberID), err
}

// LastingIDs returns those of the ids whose keepsakes still exist.
func (s *Service) LastingIDs(ctx context.Context, ids []string) ([]string, error) {
	return s.store.LastingIDs(ctx, ids)
}

func (s *Service) views(keepsakes []*model.Keepsake, memberID string) (views []*model.KeepsakeView) {
	for _, k := range keepsakes {
		views = append(views, k.View(memberID, s.hub.Links()))
	}
	return views
}

// Replay returns a keepsake's replay, or nil while its view shows none.
func (s *Service) Replay(ctx context.Context, keepsake *model.KeepsakeView) (*model.Replay, error) {
	if !keepsake.ShowsReplay {
		return nil, nil
	}
	replay, err := s.store.Replay(ctx, keepsake.ID)
	if err == nil {
		keepsake.Credit(replay)
	}
	return replay, err
}

// Delete takes a keepsake off a member's list, or from everyone if they uploaded its photo.
func (s *Service) Delete(ctx context.Context, memberID, id string) error {
	k, err := s.store.ByID(ctx, memberID, id, s.hub.Clock().Now())
	if err != nil {
		return err
	}
	return s.store.Delete(ctx, memberID, k)
}
