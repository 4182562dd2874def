package testkit

import (
	"context"

	"github.com/jogak-game/jogak/internal/gallery"
	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// StoredPhoto is a source that gives a game these very images, with nothing decoded.
func StoredPhoto(made model.Photo, images storage.Images) gallery.Source {
	return func(context.Context, photo.Sizer) (model.Photo, storage.Images, error) { return made, images, nil }
}
