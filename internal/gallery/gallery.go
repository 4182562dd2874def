// Package gallery makes the game copies of photos, says who may fetch which image, and keeps finished pictures.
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

// Service answers for photos and keepsakes.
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

// GameCopy prepares a member's upload for a party or solo game. A nil upload stands for the built-in picture.
func (s *Service) GameCopy(ctx context.Context, memberID string, upload io.Reader) (model.Photo, storage.Images, error) {
	return s.copyAt(ctx, memberID, upload, photo.LongEdge(model.CopyLongEdge))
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

// SetPhoto gives a room an uploaded photo, or with a nil upload the built-in picture.
func (s *Service) SetPhoto(ctx context.Context, roomID, memberID string, upload io.Reader) (*live.State, error) {
	if _, err := s.hub.Do(ctx, roomID, model.Check(model.SetPhoto(memberID, model.Photo{}))); err != nil {
		return nil, err
	}
	chosen, images, err := s.GameCopy(ctx, memberID, upload)
	if err != nil {
		return nil, err
	}
	return s.hub.DoWith(ctx, roomID, model.SetPhoto(memberID, chosen), storage.WithPhoto(images))
}

// CreateJigsaw opens a jigsaw of an uploaded photo, or with a nil upload of the built-in picture.
func (s *Service) CreateJigsaw(ctx context.Context, memberID string, nickname *string, title string, options model.JigsawOptions, upload io.Reader) (*live.State, error) {
	opening, err := s.hub.Opening(ctx, memberID, nickname, title)
	if err != nil {
		return nil, err
	}
	if err := s.hub.CheckNewJigsaw(ctx, opening, options); err != nil {
		return nil, err
	}
	chosen, images, err := s.copyAt(ctx, memberID, upload, options.CopySize)
	if err != nil {
		return nil, err
	}
	return s.hub.CreateJigsaw(ctx, opening, options, chosen, images)
}
