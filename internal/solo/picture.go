package solo

import (
	"context"
	"image"
	"io"

	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// PhotoSource is where a game's photo comes from. With neither field, it is the built-in picture.
type PhotoSource struct {
	Upload io.Reader
	// GameID names another of the member's solo games.
	GameID *string
}

// picture gets the photo, and finds which of its tiles look the same.
func (s *Service) picture(ctx context.Context, memberID string, source PhotoSource, grid model.Grid) (*model.SoloPicture, *storage.Images, error) {
	chosen, images, err := s.gameCopy(ctx, memberID, source)
	if err != nil {
		return nil, nil, err
	}
	picture, err := compareTiles(chosen, images.JPEG, grid)
	return picture, &images, err
}

func compareTiles(chosen model.Photo, gameCopy []byte, grid model.Grid) (*model.SoloPicture, error) {
	areas, err := grid.Areas(chosen)
	if err != nil {
		return nil, err
	}
	bounds := make([]image.Rectangle, len(areas))
	for i, area := range areas {
		bounds[i] = area.Bounds()
	}
	swatches, err := photo.Swatches(gameCopy, bounds)
	return new(model.NewSoloPicture(chosen, swatches)), err
}

func (s *Service) gameCopy(ctx context.Context, memberID string, source PhotoSource) (chosen model.Photo, images storage.Images, _ error) {
	if source.GameID == nil {
		return s.gallery.GameCopy(ctx, memberID, source.Upload)
	}
	if source.Upload != nil {
		return chosen, images, model.Errorf(model.InvalidInput, "Give either photo or samePhotoAs, not both.").At("samePhotoAs")
	}
	game, err := s.Do(ctx, *source.GameID, memberID, nil)
	if err != nil {
		return chosen, images, err
	}
	chosen = game.Picture.Photo
	if images.JPEG, err = s.store.Photos.Image(ctx, storage.SoloPhoto, game.ID, chosen.ID, false); err == nil {
		images.Thumbnail, err = s.store.Photos.Image(ctx, storage.SoloPhoto, game.ID, chosen.ID, true)
	}
	return chosen, images, err
}
