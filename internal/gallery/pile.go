package gallery

import (
	"context"
	"io"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// AddToPile puts a member's upload in a room's pile.
func (s *Service) AddToPile(ctx context.Context, roomID, memberID string, upload io.Reader) (*live.State, error) {
	if _, err := s.hub.Do(ctx, roomID, model.Check(model.MayAddToPile(memberID))); err != nil {
		return nil, err
	}
	brought, images, err := s.GameCopy(ctx, memberID, upload)
	if err != nil {
		return nil, err
	}
	return s.hub.DoWith(ctx, roomID, model.AddToPile(brought), storage.WithPilePhoto(images))
}
