package account

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Members answers for members' profiles and the directory.
type Members struct {
	members interface {
		ByID(ctx context.Context, id string) (model.Member, error)
		UpdateProfile(ctx context.Context, id string, nickname *string, listed *bool) (model.Member, error)
		Directory(ctx context.Context, filter model.MemberFilter, page storage.Page) ([]model.Member, storage.PageInfo, error)
	}
}

// ByID finds a member by id.
func (s *Members) ByID(ctx context.Context, id string) (model.Member, error) {
	return s.members.ByID(ctx, id)
}

// UpdateProfile changes those of a member's nickname and listing that are given.
func (s *Members) UpdateProfile(ctx context.Context, memberID string, nickname *string, listed *bool) (model.Member, error) {
	if nickname != nil {
		clean, err := model.CleanNickname(*nickname)
		if err != nil {
			return model.Member{}, err
		}
		nickname = &clean
	}
	return s.members.UpdateProfile(ctx, memberID, nickname, listed)
}

// Directory pages the members whom a member can find.
func (s *Members) Directory(ctx context.Context, memberID, search string, page storage.Page) ([]model.Member, storage.PageInfo, error) {
	viewer, err := s.members.ByID(ctx, memberID)
	if err != nil {
		return nil, storage.PageInfo{}, err
	}
	filter, err := model.DirectoryFor(viewer, search)
	if err != nil {
		return nil, storage.PageInfo{}, err
	}
	return s.members.Directory(ctx, filter, page)
}
