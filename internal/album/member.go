package album

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

func (s *Albums) byCode(ctx context.Context, typed string) (*model.Album, error) {
	code, ok := model.ParseAlbumCode(typed)
	if !ok {
		return nil, model.ErrNoAlbumCode
	}
	return s.store.Albums.ByCode(ctx, code)
}

// ByCode describes the album that a typed code or link leads to.
func (s *Albums) ByCode(ctx context.Context, typed string) (*model.AlbumSummary, error) {
	a, err := s.byCode(ctx, typed)
	if err != nil {
		return nil, err
	}
	return a.Summary()
}

// Join gives a member a place in the album that a typed code or link leads to.
func (s *Albums) Join(ctx context.Context, typed, memberID string) (*model.AlbumView, error) {
	a, err := s.byCode(ctx, typed)
	if err != nil {
		return nil, err
	}
	member, err := s.store.Members.ByID(ctx, memberID)
	if err != nil {
		return nil, err
	}
	return s.Do(ctx, a.ID, memberID, model.JoinAlbum(member, a.Code, s.hub.Clock().Now()))
}

// Leave gives up a member's place.
func (s *Albums) Leave(ctx context.Context, albumID, memberID string) error {
	_, err := s.store.Albums.Change(ctx, albumID, model.LeaveAlbum(memberID))
	return err
}

// Remove takes a member's place from them, for a keeper. There is no view for somebody who removes themself.
func (s *Albums) Remove(ctx context.Context, albumID, by, memberID string) (*model.AlbumView, error) {
	if by == memberID {
		return nil, s.Leave(ctx, albumID, by)
	}
	a, err := s.removeBy(ctx, albumID, model.RemoveFromAlbum(by, memberID, s.hub.Rand()))
	if err != nil {
		return nil, err
	}
	return s.view(a, by)
}

// removeBy runs a command that may remove members, who then lose their games of the album's photos.
func (s *Albums) removeBy(ctx context.Context, albumID string, command model.AlbumCommand) (*model.Album, error) {
	return s.changeWithGames(ctx, albumID, command, func(ctx context.Context, change storage.AlbumChange) error {
		for _, memberID := range change.After.Departed(change.Before) {
			if err := s.games.takeFrom(ctx, albumID, memberID); err != nil {
				return err
			}
		}
		return nil
	})
}

// CreatePlaceLink makes the link by which a new account takes over a member's place.
func (s *Albums) CreatePlaceLink(ctx context.Context, albumID, by, memberID string) (*model.PlaceLink, error) {
	a, err := s.store.Albums.ByID(ctx, albumID)
	if err != nil {
		return nil, err
	}
	offer, link, err := a.OfferPlace(by, memberID, s.hub.Links(), s.hub.Clock().Now(), s.hub.Rand())
	if err == nil {
		err = s.store.PlaceLinks.Save(ctx, model.Hash(link.Code), offer)
	}
	if err != nil {
		return nil, err
	}
	return link, nil
}

func (s *Albums) findOffer(ctx context.Context, typed string) (hash string, _ model.PlaceOffer, _ error) {
	code, ok := model.ParsePlaceCode(typed)
	if !ok {
		return "", model.PlaceOffer{}, model.ErrNoPlaceLink
	}
	offer, err := s.store.PlaceLinks.ByHash(ctx, model.Hash(code))
	return model.Hash(code), offer, err
}

// PlaceByCode describes the place that a typed code or link would give.
func (s *Albums) PlaceByCode(ctx context.Context, typed string) (*model.OfferedPlace, error) {
	_, offer, err := s.findOffer(ctx, typed)
	if err != nil {
		return nil, err
	}
	a, err := s.store.Albums.ByID(ctx, offer.AlbumID)
	if errors.Is(err, model.ErrNoAlbum) {
		return nil, model.ErrNoPlaceLink
	} else if err != nil {
		return nil, err
	}
	return a.OfferedPlace(offer, s.hub.Clock().Now())
}

// ClaimPlace gives a member the place that a typed code or link leads to, and uses the link up.
func (s *Albums) ClaimPlace(ctx context.Context, typed, memberID string) (*model.AlbumView, error) {
	hash, offer, err := s.findOffer(ctx, typed)
	if err != nil {
		return nil, err
	}
	member, err := s.store.Members.ByID(ctx, memberID)
	if err != nil {
		return nil, err
	}
	// The jigsaws must follow the place even if the caller hangs up.
	ctx = context.WithoutCancel(ctx)
	now := s.hub.Clock().Now()
	change, err := s.store.PlaceLinks.Use(ctx, hash, offer, memberID, model.ClaimPlace(member, offer, now, s.hub.Rand()), now)
	if err == nil {
		err = s.games.pass(ctx, offer.AlbumID, offer.MemberID, memberID)
	}
	if err != nil {
		return nil, err
	}
	return s.view(change.After, memberID)
}
