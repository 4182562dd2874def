package model

import (
	"math/rand/v2"
	"time"
)

const (
	placePath         = "/place/"
	placeCodeLength   = 16
	placeLinkLifetime = 24 * time.Hour
)

// PlaceOffer is a keeper's permission for whoever has its code to take over a member's place. It
// lapses if that member goes, or the keeper is one no longer.
type PlaceOffer struct {
	AlbumID, MemberID, KeeperID string
	ExpiresAt                   Time
}

// PlaceLink is an offer's code, for the keeper to send.
type PlaceLink struct {
	Code, URL string
	ExpiresAt Time
}

// OfferedPlace is what somebody with a place link may know before they take the place.
type OfferedPlace struct {
	Nickname string
	Album    AlbumSummary
}

// ErrNoPlaceLink is the one answer for a code that is wrong, or whose offer no longer stands.
var ErrNoPlaceLink = Errorf(NotFound, "That link is wrong, has been used or replaced, or is over 24 hours old.").At("code")

// ParsePlaceCode reads a place link or its code as a person types or pastes it.
func ParsePlaceCode(typed string) (code string, ok bool) {
	return parseCode(typed, placePath, placeCodeLength)
}

// OfferPlace lets a keeper pass on the place of a member who has lost their account.
func (a *Album) OfferPlace(by, memberID string, links Links, now Time, rng *rand.Rand) (PlaceOffer, *PlaceLink, error) {
	switch err := a.keeper(by); {
	case err != nil:
		return PlaceOffer{}, nil, err
	case a.placeOf(memberID) == nil:
		return PlaceOffer{}, nil, errNotInAlbum
	case memberID == by:
		return PlaceOffer{}, nil, Errorf(NotAllowed, "Only another member's place can be passed on. For a device of your own, use a sign-in link.").Because("NOT_ANOTHER_PERSON").At("memberId")
	}
	code, until := newCode(rng, placeCodeLength), now.Add(placeLinkLifetime)
	return PlaceOffer{AlbumID: a.ID, MemberID: memberID, KeeperID: by, ExpiresAt: until}, &PlaceLink{Code: code, URL: links.Site + placePath + code, ExpiresAt: until}, nil
}

// OfferedPlace describes the place of an offer that still stands.
func (a *Album) OfferedPlace(offer PlaceOffer, now Time) (*OfferedPlace, error) {
	p := a.placeOf(offer.MemberID)
	if p == nil || now >= offer.ExpiresAt || a.keeper(offer.KeeperID) != nil {
		return nil, ErrNoPlaceLink
	}
	return &OfferedPlace{Nickname: p.Member.Nickname, Album: AlbumSummary{Title: a.Title}}, nil
}

// ClaimPlace takes over an offered place, with its role and its size of puzzle. Somebody who has meanwhile
// joined again under their new account ends up with one place. The code changes, since the lost phone has it.
func ClaimPlace(by Member, offer PlaceOffer, now Time, rng *rand.Rand) AlbumCommand {
	return func(a *Album) error {
		if _, err := a.OfferedPlace(offer, now); err != nil {
			return err
		}
		if by.ID == offer.KeeperID || by.ID == offer.MemberID {
			return Errorf(NotAllowed, "You already have your place in this album. Open the link on the device that needs one.").Because("LINK_FOR_ANOTHER")
		}
		if a.Viewer(by.ID).Keeper {
			a.placeOf(offer.MemberID).Keeper = true
		}
		a.vacate(by.ID)
		a.placeOf(offer.MemberID).Member, a.Code = by, newCode(rng, albumCodeLength)
		return nil
	}
}
