package account

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Blocks makes and ends members' blocks of each other.
type Blocks struct {
	members interface {
		ByID(ctx context.Context, id string) (model.Member, error)
	}
	blocks interface {
		Save(ctx context.Context, b model.Block) (model.Block, error)
		Find(ctx context.Context, blockerID, blockedID string) (model.Block, error)
		Delete(ctx context.Context, memberID, id string) error
		List(ctx context.Context, memberID string, page storage.Page) ([]model.Block, storage.PageInfo, error)
	}
	rooms interface {
		Read(ctx context.Context, roomID string) (*live.State, error)
	}
	clock *clock.Clock
}

// BlockMember blocks another member.
func (s *Blocks) BlockMember(ctx context.Context, memberID, otherID string) (*model.Block, error) {
	other, err := s.members.ByID(ctx, otherID)
	if errors.Is(err, model.ErrNoMember) {
		return nil, model.ErrNoMember.At("memberId")
	} else if err != nil {
		return nil, err
	}
	return s.block(ctx, memberID, other)
}

// BlockPlayer blocks the person who has a seat in one of the member's rooms.
func (s *Blocks) BlockPlayer(ctx context.Context, memberID, roomID, playerID string) (*model.Block, error) {
	other, err := s.personAt(ctx, memberID, roomID, playerID)
	if err != nil {
		return nil, err
	}
	return s.block(ctx, memberID, other)
}

// OfPlayer returns the member's block of the person who has a seat in one of the member's rooms.
func (s *Blocks) OfPlayer(ctx context.Context, memberID, roomID, playerID string) (*model.Block, error) {
	other, err := s.personAt(ctx, memberID, roomID, playerID)
	if err != nil {
		return nil, err
	}
	block, err := s.blocks.Find(ctx, memberID, other.ID)
	return &block, err
}

func (s *Blocks) personAt(ctx context.Context, memberID, roomID, playerID string) (model.Member, error) {
	state, err := s.rooms.Read(ctx, roomID)
	if err != nil {
		return model.Member{}, err
	}
	return state.Room.PersonAt(memberID, playerID, s.clock.Now())
}

func (s *Blocks) block(ctx context.Context, memberID string, other model.Member) (*model.Block, error) {
	block, err := model.BlockOf(memberID, other)
	if err != nil {
		return nil, err
	}
	block.ID, block.BlockedAt = model.NewID(live.Random), s.clock.Now()
	if block, err = s.blocks.Save(ctx, block); err != nil {
		return nil, err
	}
	return &block, nil
}

// Unblock ends one of a member's blocks.
func (s *Blocks) Unblock(ctx context.Context, memberID, blockID string) error {
	return s.blocks.Delete(ctx, memberID, blockID)
}

// List pages the blocks that a member has made.
func (s *Blocks) List(ctx context.Context, memberID string, page storage.Page) ([]model.Block, storage.PageInfo, error) {
	return s.blocks.List(ctx, memberID, page)
}
