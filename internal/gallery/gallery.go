// Package gallery makes the game copies of photos, serves their images to those who may see them, and takes photos back.
package gallery

import (
	"context"
	"io"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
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
func New(store Storage, hub *live.Hub, budget *memory.Budget) *Service {
	return &Service{store: store, hub: hub, clock: hub.Clock(), studio: photo.NewStudio(budget)}
}

// GameCopy prepares a member's upload at the usual size. A nil upload stands for the built-in picture.
func (s *Service) GameCopy(ctx context.Context, memberID string, upload io.Reader) (model.Photo, storage.Images, error) {
	return s.copyAt(ctx, memberID, upload, photo.LongEdge(model.CopyLongEdge))
}

// Source gives a game the copy of a photo, at the size that the game chooses.
type Source func(context.Context, photo.Sizer) (model.Photo, storage.Images, error)

// Uploaded is the source for a member's upload. A nil upload stands for the built-in picture.
func (s *Service) Uploaded(memberID string, upload io.Reader) Source {
	return func(ctx context.Context, size photo.Sizer) (model.Photo, storage.Images, error) {
		return s.copyAt(ctx, memberID, upload, size)
	}
}

func (s *Service) copyAt(ctx context.Context, memberID string, upload io.Reader, size photo.Sizer) (_ model.Photo, _ storage.Images, err error) {
	if err := s.store.Space.CheckForNewThings(ctx); err != nil {
		return model.Photo{}, storage.Images{}, err
	}
	var made photo.Copy
	if upload == nil {
		memberID = ""
		made, err = s.studio.BuiltIn(ctx, size)
	} else {
		made, err = s.studio.Prepare(ctx, upload, size)
	}
	return model.Photo{ID: model.PhotoID(made.JPEG), Width: made.Width, Height: made.Height, UploaderID: memberID},
		storage.Images{JPEG: made.JPEG, Thumbnail: made.Thumbnail}, err
}
