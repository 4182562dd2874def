package live

import (
	"context"
	"errors"
	"image"
	"io"

	"github.com/jogak-game/jogak/internal/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// StartSolo starts a solo game on an upload, or with a nil one on the built-in picture.
func (h *Hub) StartSolo(ctx context.Context, memberID string, upload io.Reader, grid model.Grid, ownLimit *int) (*model.Solo, error) {
	limit, err := grid.LimitSeconds(ownLimit)
	if err != nil {
		return nil, err
	}
	games, _, err := h.store.Solos(ctx, memberID, storage.Page{First: model.MaxSoloGamesPerMember}, Now())
	if err != nil {
		return nil, err
	}
	if len(games) == model.MaxSoloGamesPerMember {
		return nil, model.Errorf(model.LimitReached, "You have %d solo games, which is the most. Quit one.", len(games))
	}
	picture, images, err := h.soloPicture(ctx, memberID, upload, grid)
	if err != nil {
		return nil, err
	}
	game := model.NewSolo(memberID, *picture, grid, limit, Now(), h.rng)
	return game, h.store.SaveSolo(ctx, game, images)
}

// ResetSolo reshuffles a game. With newPhoto it changes to the upload, or to the built-in picture.
func (h *Hub) ResetSolo(ctx context.Context, gameID, memberID string, newPhoto bool, upload io.Reader) (*model.Solo, error) {
	if !newPhoto {
		return h.Solo(ctx, gameID, memberID, model.ResetSolo(nil, h.rng))
	}
	game, err := h.Solo(ctx, gameID, memberID, nil)
	if err != nil {
		return nil, err
	}
	picture, images, err := h.soloPicture(ctx, memberID, upload, game.Grid)
	if err != nil {
		return nil, err
	}
	return h.decideSolo(ctx, gameID, memberID, model.ResetSolo(picture, h.rng), images)
}

func (h *Hub) soloPicture(ctx context.Context, memberID string, upload io.Reader, grid model.Grid) (*model.SoloPicture, *storage.Images, error) {
	chosen, images, err := h.gameCopy(ctx, memberID, upload)
	if err != nil {
		return nil, nil, err
	}
	areas, err := grid.Areas(chosen)
	if err != nil {
		return nil, nil, err
	}
	bounds := make([]image.Rectangle, len(areas))
	for i, area := range areas {
		bounds[i] = area.Bounds()
	}
	swatches, err := photo.Swatches(images.JPEG, bounds)
	return new(model.NewSoloPicture(chosen, swatches)), &images, err
}

// Solo runs a command in a member's solo game. With a nil command it reads the game.
func (h *Hub) Solo(ctx context.Context, gameID, memberID string, command model.SoloCommand) (*model.Solo, error) {
	return h.decideSolo(ctx, gameID, memberID, command, nil)
}

func (h *Hub) decideSolo(ctx context.Context, gameID, memberID string, command model.SoloCommand, images *storage.Images) (*model.Solo, error) {
	for {
		game, err := h.store.Solo(ctx, gameID, Now())
		if err != nil {
			return nil, err
		}
		if game.MemberID != memberID {
			return nil, model.ErrNoSolo
		}
		next, refusal := game.Decide(command, Now())
		if next != game {
			err = h.store.SaveSolo(ctx, next, images)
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

// Solos pages a member's solo games. One that has run out of time is lost before it is shown.
func (h *Hub) Solos(ctx context.Context, memberID string, page storage.Page) ([]*model.SoloView, storage.PageInfo, error) {
	games, info, err := h.store.Solos(ctx, memberID, page, Now())
	if err != nil {
		return nil, info, err
	}
	var views []*model.SoloView
	for _, game := range games {
		if game.Deadline() <= Now() {
			if game, err = h.Solo(ctx, game.ID, memberID, nil); errors.Is(err, model.ErrNoSolo) {
				continue
			} else if err != nil {
				return nil, info, err
			}
		}
		views = append(views, h.SoloView(game))
	}
	return views, info, nil
}

// SoloView returns a game as its player sees it now.
func (h *Hub) SoloView(game *model.Solo) *model.SoloView { return game.View(Now(), h.links) }

// FollowSolo streams a member's solo game.
func (h *Hub) FollowSolo(gameID, memberID string) *Stream[*model.SoloView] {
	games := Polled(h.store, storage.SoloTopic(gameID), func(ctx context.Context) (*model.Solo, model.Time, error) {
		game, err := h.Solo(ctx, gameID, memberID, nil)
		if err != nil {
			return nil, 0, err
		}
		return game, game.Deadline(), nil
	})
	return &Stream[*model.SoloView]{Close: games.Close, Next: func(ctx context.Context) (Update[*model.SoloView], error) {
		game, err := games.Next(ctx)
		return Update[*model.SoloView]{Value: func() *model.SoloView { return h.SoloView(game.Value()) }}, err
	}}
}
