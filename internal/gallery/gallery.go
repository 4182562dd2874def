// Package gallery makes the game copies of photos, serves their images to those who may see them, and takes photos back.
package gallery

import (
	"context"
	"io"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Service answers for photos.
type Service struct {
	store  Storage
	hub    *live.Hub
	clock  *clock.Clock
	studio *photo.Studio
}

// New makes the service.
func New(store Storage, hub *live.Hub, studio *photo.Studio) *Service {
	return &Service{store: store, hub: hub, clock: hub.Clock(), studio: studio}
}

// Source gives a game its photo, at the size that the game chooses, and the images to store for it.
type Source func(context.Context, photo.Sizer) (model.Photo, storage.Images, error)

// UsualSize is for a game whose pieces the server cuts out.
var UsualSize = photo.LongEdge(model.CopyLongEdge)

// Uploaded is the source for a member's upload. A nil upload stands for the built-in picture.
func (s *Service) Uploaded(memberID string, upload io.Reader) Source {
	return func(ctx context.Context, size photo.Sizer) (_ model.Photo, _ storage.Images, err error) {
		if err := s.store.Space.CheckForNewThings(ctx); err != nil {
			return model.Photo{}, storage.Images{}, err
		}
		var made photo.Copy
		var uploaderID string
		if upload == nil {
			made, err = s.studio.BuiltIn(ctx, size)
		} else {
			uploaderID = memberID
			made, err = s.studio.Prepare(ctx, upload, size)
		}
		return model.Photo{ID: model.PhotoID(made.JPEG), Width: made.Width, Height: made.Height, UploaderID: uploaderID},
			storage.Images{JPEG: made.JPEG, Thumbnail: made.Thumbnail}, err
	}
}
