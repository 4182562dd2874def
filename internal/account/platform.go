package account

import (
	"context"
	"net/url"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
)

// LoginURL returns the platform's login page with the path to come back to, or nil without one.
func (s *Service) LoginURL(next string) (*string, error) {
	if err := model.CheckPath(next); err != nil || s.config.LoginURL == "" {
		return nil, err
	}
	login, err := url.Parse(s.config.LoginURL)
	if err != nil {
		return nil, err
	}
	if next != "" {
		query := login.Query()
		query.Set("next", next)
		login.RawQuery = query.Encode()
	}
	return new(login.String()), nil
}

// UpsertMembers creates or replaces the platform's members, all or none.
func (s *Service) UpsertMembers(ctx context.Context, given []model.PlatformMember) ([]model.Member, error) {
	members, err := model.CleanPlatformMembers(given)
	if err != nil {
		return nil, err
	}
	for i := range members {
		members[i].ID = model.NewID(live.Random)
	}
	return s.store.Members.Upsert(ctx, members)
}

// RemoveMember takes a platform member out of their rooms and deletes them.
func (s *Service) RemoveMember(ctx context.Context, externalID string) error {
	member, err := s.store.Members.ByExternalID(ctx, externalID)
	if err != nil {
		return err
	}
	// Rooms first, so that a removal that fails half way can be asked for again.
	if err := s.seats.RemoveMember(ctx, member.ID); err != nil {
		return err
	}
	if err := s.store.Members.Delete(ctx, member.ID); err != nil {
		return err
	}
	// They may have taken another seat meanwhile.
	return s.seats.RemoveMember(ctx, member.ID)
}

// PlatformSignInLink makes a sign-in link for one of the platform's members.
func (s *Service) PlatformSignInLink(ctx context.Context, externalID, next string) (*SignInLink, error) {
	member, err := s.store.Members.ByExternalID(ctx, externalID)
	if err != nil {
		return nil, err
	}
	if err := model.CheckPath(next); err != nil {
		return nil, err
	}
	link, stored := NewSignInLink(s.hub.Links(), member.ID, next, s.clock.Now())
	if err := s.store.SignInLinks.Create(ctx, stored); err != nil {
		return nil, err
	}
	return link, nil
}
