package gallery

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// RoomsWithPhotoOf pages the rooms whose photo a member gave, whether or not they have a seat there.
func (s *Service) RoomsWithPhotoOf(ctx context.Context, memberID string, page storage.Page) ([]*model.RoomSummary, storage.PageInfo, error) {
	return s.store.Rooms.WithPhotoOf(ctx, memberID, page, s.clock.Now())
}

// TakeBackPhoto takes a member's photo out of a room, and its keepsakes there from everyone.
func (s *Service) TakeBackPhoto(ctx context.Context, roomID, memberID string) error {
	// A caller who hangs up has still asked for it.
	ctx = context.WithoutCancel(ctx)
	_, change, err := s.hub.Change(ctx, roomID, model.TakeBackPhoto(memberID), nil)
	if err != nil {
		return err
	}
	// After the room, so that nobody can keep the photo afresh.
	return s.store.Keepsakes.DeleteOf(ctx, storage.KeepsakeSource{UploaderID: memberID, RoomID: roomID, PhotoID: change.TakenBackID})
}
