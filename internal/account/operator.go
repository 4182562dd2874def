package account

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Guests pages every guest, for whoever runs the server.
func (s *Service) Guests(ctx context.Context, search string, page storage.Page) ([]model.Member, storage.PageInfo, error) {
	filter, err := model.AllGuests(search)
	if err != nil {
		return nil, storage.PageInfo{}, err
	}
	return s.store.Members.Directory(ctx, filter, page)
}

// Rooms pages every room, or one member's, for whoever runs the server.
func (s *Service) Rooms(ctx context.Context, memberID *string, page storage.Page) ([]*storage.RoomOutline, storage.PageInfo, error) {
	return s.store.Rooms.Outlines(ctx, memberID, page, s.clock.Now())
}

// RemoveGuest deletes a guest's account, for whoever runs the server.
func (s *Service) RemoveGuest(ctx context.Context, memberID string) error {
	member, err := s.store.Members.ByID(ctx, memberID)
	if errors.Is(err, model.ErrNoMember) {
		return model.ErrNoMember.At("memberId")
	} else if err != nil {
		return err
	}
	if err := member.CheckRemovableAsGuest(); err != nil {
		return err
	}
	return s.DeleteAccount(ctx, memberID)
}
