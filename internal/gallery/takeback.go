package gallery

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// RoomsWithPhotoOf pages the rooms whose photo a member gave, whether or not they have a seat there.
func (s *Service) RoomsWithPhotoOf(ctx context.Context, memberID string, page storage.Page) ([]*model.RoomSummary, storage.PageInfo, error) {
	return s.store.Rooms.WithPhotoOf(ctx, memberID, page, s.clock.Now())
}

// TakeBackPhoto takes a member's photo out of a room and its copies, and their keepsakes of it from everyone.
func (s *Service) TakeBackPhoto(ctx context.Context, roomID, memberID string) error {
	// A caller who hangs up has still asked for it.
	ctx = context.WithoutCancel(ctx)
	_, change, err := s.hub.Change(ctx, roomID, model.TakeBackPhoto(memberID), nil)
	if err != nil {
		return err
	}
	// These come after the room, so that nobody can keep or copy the photo afresh.
	if err := s.store.Keepsakes.DeleteOf(ctx, storage.KeepsakeSource{UploaderID: memberID, RoomID: roomID, PhotoID: change.TakenBackID}); err != nil {
		return err
	}
	copies, err := s.store.Rooms.CopyIDs(ctx, roomID)
	for _, id := range copies {
		// The copy of a copy has gone with that one.
		if failure := s.TakeBackPhoto(ctx, id, memberID); !errors.Is(failure, model.ErrNoRoom) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
