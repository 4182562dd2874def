package account

import (
	"context"
	"net/url"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Platform answers for whoever has the API key: the site that hosts the game, or the server's operator.
type Platform struct {
	loginURL string
	members  interface {
		ByExternalID(ctx context.Context, externalID string) (model.Member, error)
		Upsert(ctx context.Context, members []model.Member) ([]model.Member, error)
		Delete(ctx context.Context, id string) error
		Directory(ctx context.Context, filter model.MemberFilter, page storage.Page) ([]model.Member, storage.PageInfo, error)
	}
	signInLinks interface {
		Create(ctx context.Context, link storage.Credential) error
	}
	rooms interface {
		Outlines(ctx context.Context, memberID *string, page storage.Page, now model.Time) ([]*storage.RoomOutline, storage.PageInfo, error)
	}
	seats interface {
		RemoveMember(ctx context.Context, memberID string) error
	}
	albums albumEraser
	links  model.Links
	clock  *clock.Clock
}

// LoginURL returns the platform's login page with the path to come back to, or nil without one.
func (s *Platform) LoginURL(next string) (*string, error) {
	if err := model.CheckPath(next); err != nil || s.loginURL == "" {
		return nil, err
	}
	login, err := url.Parse(s.loginURL)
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
func (s *Platform) UpsertMembers(ctx context.Context, given []model.PlatformMember) ([]model.Member, error) {
	members, err := model.CleanPlatformMembers(given)
	if err != nil {
		return nil, err
	}
	for i := range members {
		members[i].ID = model.NewID(live.Random)
	}
	return s.members.Upsert(ctx, members)
}

// RemoveMember takes a platform member out of their rooms and albums, and deletes them.
func (s *Platform) RemoveMember(ctx context.Context, externalID string) error {
	member, err := s.members.ByExternalID(ctx, externalID)
	if err != nil {
		return err
	}
	// Those come first, so that a removal that fails half way can be asked for again.
	if err := s.takeOut(ctx, member.ID); err != nil {
		return err
	}
	if err := s.members.Delete(ctx, member.ID); err != nil {
		return err
	}
	// They may have taken another seat meanwhile.
	return s.takeOut(ctx, member.ID)
}

func (s *Platform) takeOut(ctx context.Context, memberID string) error {
	if err := s.albums.Erase(ctx, memberID); err != nil {
		return err
	}
	return s.seats.RemoveMember(ctx, memberID)
}

// CreateSignInLink makes a sign-in link for one of the platform's members.
func (s *Platform) CreateSignInLink(ctx context.Context, externalID, next string) (*SignInLink, error) {
	member, err := s.members.ByExternalID(ctx, externalID)
	if err != nil {
		return nil, err
	}
	if err := model.CheckPath(next); err != nil {
		return nil, err
	}
	link, stored := NewSignInLink(s.links, member.ID, next, s.clock.Now())
	if err := s.signInLinks.Create(ctx, stored); err != nil {
		return nil, err
	}
	return link, nil
}

// Guests pages every guest.
func (s *Platform) Guests(ctx context.Context, search string, page storage.Page) ([]model.Member, storage.PageInfo, error) {
	filter, err := model.AllGuests(search)
	if err != nil {
		return nil, storage.PageInfo{}, err
	}
	return s.members.Directory(ctx, filter, page)
}

// Rooms pages every room, or one member's.
func (s *Platform) Rooms(ctx context.Context, memberID *string, page storage.Page) ([]*storage.RoomOutline, storage.PageInfo, error) {
	return s.rooms.Outlines(ctx, memberID, page, s.clock.Now())
}
