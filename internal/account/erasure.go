package account

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// DeleteAccount deletes a member with their photos and messages.
func (s *Service) DeleteAccount(ctx context.Context, memberID string) error {
	// A caller who hangs up has still asked for it.
	ctx = context.WithoutCancel(ctx)
	// The member's row comes after the rest, so that a deletion that fails half way can be asked for again.
	if err := s.eraseTraces(ctx, memberID); err != nil {
		return err
	}
	if err := s.store.Members.Delete(ctx, memberID); err != nil {
		return err
	}
	// Another of their devices may have taken a seat meanwhile.
	return s.eraseTraces(ctx, memberID)
}

func (s *Service) eraseTraces(ctx context.Context, memberID string) error {
	rooms, err := s.store.Rooms.VisitedIDs(ctx, memberID)
	if err != nil {
		return err
	}
	for _, id := range rooms {
		if err := s.store.Messages.DeleteOf(ctx, id, memberID); err != nil {
			return err
		}
		if _, err := s.hub.DoWith(ctx, id, model.EraseMember(memberID), storage.WithErasure(memberID)); err != nil && !errors.Is(err, model.ErrNoRoom) {
			return err
		}
	}
	// After the rooms, so that nobody can keep one of the photos afresh.
	return s.store.Keepsakes.DeleteOf(ctx, storage.KeepsakeSource{UploaderID: memberID})
}
