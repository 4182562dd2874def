package account

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// BlockMember blocks another member.
func (s *Service) BlockMember(ctx context.Context, memberID, otherID string) (*model.Block, error) {
	other, err := s.store.Members.ByID(ctx, otherID)
	if errors.Is(err, model.ErrNoMember) {
		return nil, model.ErrNoMember.At("memberId")
	} else if err != nil {
		return nil, err
	}
	return s.block(ctx, memberID, other)
}

// BlockPlayer blocks the person who has a seat in one of the member's rooms.
func (s *Service) BlockPlayer(ctx context.Context, memberID, roomID, playerID string) (*model.Block, error) {
	state, err := s.hub.Read(ctx, roomID)
	if err != nil {
		return nil, err
	}
	other, err := state.Room.PersonAt(memberID, playerID, s.clock.Now())
	if err != nil {
		return nil, err
	}
	return s.block(ctx, memberID, other)
}

func (s *Service) block(ctx context.Context, memberID string, other model.Member) (*model.Block, error) {
	block, err := model.BlockOf(memberID, other)
	if err != nil {
		return nil, err
	}
	block.ID, block.BlockedAt = model.NewID(live.Random), s.clock.Now()
	if block, err = s.store.Blocks.Save(ctx, block); err != nil {
		return nil, err
	}
	return &block, nil
}

// Unblock ends one of a member's blocks.
func (s *Service) Unblock(ctx context.Context, memberID, blockID string) error {
	return s.store.Blocks.Delete(ctx, memberID, blockID)
}

// Blocks pages the blocks that a member has made.
func (s *Service) Blocks(ctx context.Context, memberID string, page storage.Page) ([]model.Block, storage.PageInfo, error) {
	return s.store.Blocks.List(ctx, memberID, page)
}
