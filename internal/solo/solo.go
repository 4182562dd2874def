// Package solo runs solo games, which have no room and no log.
package solo

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/gallery"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Service answers for solo games.
type Service struct {
	store   Storage
	gallery *gallery.Service
	links   model.Links
	clock   *clock.Clock
}

// New makes the service.
func New(store Storage, gallery *gallery.Service, links model.Links, clock *clock.Clock) *Service {
	return &Service{store: store, gallery: gallery, links: links, clock: clock}
}

// Start starts a solo game. With the key of an earlier request, it returns that one's game instead.
func (s *Service) Start(ctx context.Context, memberID string, source gallery.Source, setup model.SoloSetup, clientKey string) (*model.Solo, error) {
	key, err := model.NewCreateKey(memberID, "solo", clientKey)
	if err != nil {
		return nil, err
	}
	if made, err := s.madeUnder(ctx, key); made != nil || err != nil {
		return made, err
	}
	game, err := s.start(ctx, memberID, source, setup, key)
	if err != nil {
		// The same request may have come twice at once, and the other been stored first.
		if made, _ := s.madeUnder(ctx, key); made != nil {
			return made, nil
		}
	}
	return game, err
}

// madeUnder returns the game that was made under a key, or nil.
func (s *Service) madeUnder(ctx context.Context, key model.CreateKey) (*model.Solo, error) {
	if key == "" {
		return nil, nil
	}
	game, err := s.store.SoloGames.ByCreateKey(ctx, key, s.clock.Now())
	if game == nil {
		return nil, err
	}
	return s.Do(ctx, game.ID, game.MemberID, nil)
}

func (s *Service) start(ctx context.Context, memberID string, source gallery.Source, setup model.SoloSetup, key model.CreateKey) (*model.Solo, error) {
	if err := setup.Check(); err != nil {
		return nil, err
	}
	games, _, err := s.store.SoloGames.List(ctx, memberID, storage.Page{First: model.MaxSoloGamesPerMember}, s.clock.Now())
	if err != nil {
		return nil, err
	}
	// The limit is checked again when the game is stored. This check spares decoding a photo in vain.
	if err := model.CheckSoloCount(len(games)); err != nil {
		return nil, err
	}
	picture, images, err := s.picture(ctx, source, setup.Grid)
	if err != nil {
		return nil, err
	}
	game := model.NewSolo(memberID, *picture, setup, s.clock.Now(), live.Random)
	game.CreateKey = key
	return game, s.store.SoloGames.Save(ctx, game, images)
}

// Reset reshuffles a game, on another photo unless source is nil.
func (s *Service) Reset(ctx context.Context, gameID, memberID string, source gallery.Source, wait bool) (*model.Solo, error) {
	if source == nil {
		return s.Do(ctx, gameID, memberID, model.ResetSolo(nil, wait, live.Random))
	}
	game, err := s.Do(ctx, gameID, memberID, nil)
	if err != nil {
		return nil, err
	}
	picture, images, err := s.picture(ctx, source, game.Grid)
	if err != nil {
		return nil, err
	}
	return s.decide(ctx, gameID, memberID, model.ResetSolo(picture, wait, live.Random), images)
}

// Do runs a command in a member's solo game. With a nil command it reads the game.
func (s *Service) Do(ctx context.Context, gameID, memberID string, command model.SoloCommand) (*model.Solo, error) {
	return s.decide(ctx, gameID, memberID, command, nil)
}

func (s *Service) decide(ctx context.Context, gameID, memberID string, command model.SoloCommand, images *storage.Images) (*model.Solo, error) {
	for {
		game, err := s.store.SoloGames.ByID(ctx, gameID, s.clock.Now())
		if err != nil {
			return nil, err
		}
		if err := game.Admit(memberID); err != nil {
			return nil, err
		}
		next, refusal := game.Decide(command, s.clock.Now())
		if next != game {
			err = s.store.SoloGames.Save(ctx, next, images)
		}
		if errors.Is(err, storage.ErrConflict) {
			continue
		}
		if err != nil {
			return nil, err
		}
		return next, refusal
	}
}

// Quit deletes a member's game.
func (s *Service) Quit(ctx context.Context, gameID, memberID string) error {
	return s.store.SoloGames.Delete(ctx, memberID, gameID, s.clock.Now())
}

// Games pages a member's solo games. One that has run out of time is lost before it is shown.
func (s *Service) Games(ctx context.Context, memberID string, page storage.Page) ([]*model.SoloView, storage.PageInfo, error) {
	games, info, err := s.store.SoloGames.List(ctx, memberID, page, s.clock.Now())
	if err != nil {
		return nil, info, err
	}
	var views []*model.SoloView
	for _, game := range games {
		if game.Deadline() <= s.clock.Now() {
			if game, err = s.Do(ctx, game.ID, memberID, nil); errors.Is(err, model.ErrNoSolo) {
				continue
			} else if err != nil {
				return nil, info, err
			}
		}
		views = append(views, s.View(game))
	}
	return views, info, nil
}

// View returns a game as its player sees it now.
func (s *Service) View(game *model.Solo) *model.SoloView { return game.View(s.clock.Now(), s.links) }

// Follow streams a member's solo game.
func (s *Service) Follow(gameID, memberID string) *live.Stream[*model.SoloView] {
	games := live.Polled(s.store.Hints, s.clock, storage.SoloTopic(gameID), func(ctx context.Context) (*model.Solo, model.Time, error) {
		game, err := s.Do(ctx, gameID, memberID, nil)
		if err != nil {
			return nil, 0, err
		}
		return game, game.Deadline(), nil
	})
	release := s.clock.Pin()
	views := live.Map(games, s.View)
	views.Close = func() { games.Close(); release() }
	return views
}
