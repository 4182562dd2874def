package gallery

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// KeepPicture keeps a round's picture, or finds the keepsake that it already has.
func (s *Service) KeepPicture(ctx context.Context, roomID, memberID string, round *int) (*model.KeepsakeView, error) {
	state, err := s.hub.Do(ctx, roomID, model.KeepPicture(memberID, round))
	if err != nil {
		return nil, err
	}
	id := state.Room.KeepsakeID(round)
	if err := s.store.Keepsakes.PutBack(ctx, memberID, id, roomID, s.clock.Now()); err != nil {
		return nil, err
	}
	return s.Keepsake(ctx, memberID, id)
}

// Keepsake reads a keepsake for a member who holds it.
func (s *Service) Keepsake(ctx context.Context, memberID, id string) (*model.KeepsakeView, error) {
	k, err := s.store.Keepsakes.ByID(ctx, memberID, id, s.clock.Now())
	if err != nil {
		return nil, err
	}
	return k.View(memberID, s.hub.Links()), nil
}

// Keepsakes pages a member's keepsakes of some games.
func (s *Service) Keepsakes(ctx context.Context, memberID string, games []model.Game, page storage.Page) ([]*model.KeepsakeView, storage.PageInfo, error) {
	keepsakes, info, err := s.store.Keepsakes.List(ctx, memberID, games, page, s.clock.Now())
	return s.views(keepsakes, memberID), info, err
}

// KeepsakesByID returns those of the keepsakes that the member holds.
func (s *Service) KeepsakesByID(ctx context.Context, memberID string, ids []string) ([]*model.KeepsakeView, error) {
	keepsakes, err := s.store.Keepsakes.ByIDs(ctx, memberID, ids, s.clock.Now())
	return s.views(keepsakes, memberID), err
}

// LastingKeepsakeIDs returns those of the ids whose keepsakes still exist.
func (s *Service) LastingKeepsakeIDs(ctx context.Context, ids []string) ([]string, error) {
	return s.store.Keepsakes.LastingIDs(ctx, ids)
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
	replay, err := s.store.Keepsakes.Replay(ctx, keepsake.ID)
	if err == nil {
		keepsake.Credit(replay)
	}
	return replay, err
}

// DeleteKeepsake takes a keepsake off a member's list, or from everyone if they uploaded its photo.
func (s *Service) DeleteKeepsake(ctx context.Context, memberID, id string) error {
	k, err := s.store.Keepsakes.ByID(ctx, memberID, id, s.clock.Now())
	if err != nil {
		return err
	}
	return s.store.Keepsakes.Delete(ctx, memberID, k)
}
