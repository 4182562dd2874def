package solo

import (
	"context"
	"image"

	"github.com/jogak-game/jogak/internal/gallery"

	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// picture gets the photo, and finds which of its tiles look the same.
func (s *Service) picture(ctx context.Context, source gallery.Source, grid model.Grid) (*model.SoloPicture, *storage.Images, error) {
	chosen, images, err := source(ctx, gallery.UsualSize)
	if err != nil {
		return nil, nil, err
	}
	gameCopy, err := s.gallery.Fit(ctx, chosen, false, func() ([]byte, error) { return images.JPEG, nil })
	if err != nil {
		return nil, nil, err
	}
	picture, err := compareTiles(chosen, gameCopy, grid)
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
	swatches, err := photo.Swatches(gameCopy, bounds, grid.SwatchSize(chosen))
	if err != nil {
		return nil, err
	}
	return new(model.NewSoloPicture(chosen, grid, swatches)), nil
}

// PhotoOf is the source for the photo of another of a member's solo games.
func (s *Service) PhotoOf(gameID, memberID string) gallery.Source {
	return func(ctx context.Context, _ photo.Sizer) (chosen model.Photo, images storage.Images, _ error) {
		game, err := s.Do(ctx, gameID, memberID, nil)
		if err != nil {
			return chosen, images, err
		}
		chosen = game.Picture.Photo
		if images.JPEG, err = s.store.Photos.Image(ctx, storage.SoloPhoto, game.ID, chosen.ID, false); err == nil {
			images.Thumbnail, err = s.store.Photos.Image(ctx, storage.SoloPhoto, game.ID, chosen.ID, true)
		}
		return chosen, images, err
	}
}
