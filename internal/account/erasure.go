package account

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Erasure deletes accounts, with all that their members have left in rooms and albums.
type Erasure struct {
	members interface {
		ByID(ctx context.Context, id string) (model.Member, error)
		Delete(ctx context.Context, id string) error
	}
	visits interface {
		VisitedIDs(ctx context.Context, memberID string) ([]string, error)
	}
	messages interface {
		DeleteOf(ctx context.Context, roomID, memberID string) error
	}
	keepsakes interface {
		DeleteOf(ctx context.Context, source storage.KeepsakeSource) error
	}
	rooms interface {
		DoWith(ctx context.Context, roomID string, command model.Command, with storage.Attachment) (*live.State, error)
	}
	albums albumEraser
}

type albumEraser interface {
	Erase(ctx context.Context, memberID string) error
}

// RemoveGuest deletes a guest's account, for whoever runs the server.
func (s *Erasure) RemoveGuest(ctx context.Context, memberID string) error {
	member, err := s.members.ByID(ctx, memberID)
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

// DeleteAccount deletes a member with their photos and messages.
func (s *Erasure) DeleteAccount(ctx context.Context, memberID string) error {
	// The deletion goes on even if the caller disconnects.
	ctx = context.WithoutCancel(ctx)
	// The member's row comes after the rest, so that a deletion that fails half way can be asked for again.
	if err := s.eraseTraces(ctx, memberID); err != nil {
		return err
	}
	if err := s.members.Delete(ctx, memberID); err != nil {
		return err
	}
	// Another of their devices may have taken a seat meanwhile.
	return s.eraseTraces(ctx, memberID)
}

func (s *Erasure) eraseTraces(ctx context.Context, memberID string) error {
	if err := s.albums.Erase(ctx, memberID); err != nil {
		return err
	}
	rooms, err := s.visits.VisitedIDs(ctx, memberID)
	if err != nil {
		return err
	}
	for _, id := range rooms {
		if err := s.messages.DeleteOf(ctx, id, memberID); err != nil {
			return err
		}
		if _, err := s.rooms.DoWith(ctx, id, model.EraseMember(memberID), storage.WithErasure(memberID)); err != nil && !errors.Is(err, model.ErrNoRoom) {
			return err
		}
	}
	// Keepsakes go last, when no room has the member's photos any more, so that nobody can make a new one.
	return s.keepsakes.DeleteOf(ctx, storage.KeepsakeSource{UploaderID: memberID})
}
