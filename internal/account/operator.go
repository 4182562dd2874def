package account

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Guests pages every guest, for whoever runs the server.
func (s *Service) Guests(ctx context.Context, search string, page storage.Page) ([]model.Member, storage.PageInfo, error) {
	return s.search(ctx, storage.MemberFilter{Search: search, GuestsOnly: true, UnlistedToo: true}, page)
}

// Rooms pages every room, or one member's, for whoever runs the server.
func (s *Service) Rooms(ctx context.Context, memberID *string, page storage.Page) ([]*storage.RoomOutline, storage.PageInfo, error) {
	return s.store.Rooms.Outlines(ctx, memberID, page, s.clock.Now())
}

// RemoveGuest deletes a guest's account, for whoever runs the server.
func (s *Service) RemoveGuest(ctx context.Context, memberID string) error {
	member, err := s.store.Members.ByID(ctx, memberID)
	switch {
	case errors.Is(err, model.ErrNoMember):
		return model.ErrNoMember.At("memberId")
	case err != nil:
		return err
	case !member.Guest():
		return model.Errorf(model.NotAllowed, "That is a member of the platform. Use platformRemoveMember.").At("memberId")
	}
	return s.DeleteAccount(ctx, memberID)
}
