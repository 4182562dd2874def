package model

import (
	"math/rand/v2"
	"slices"
	"strconv"
)

// PlatformAlbum is an album as its platform describes it.
type PlatformAlbum struct {
	ExternalID, Title, TimeZone string
	MemberExternalIDs           []string
}

// The answers for an id of the platform's that names nothing.
var (
	ErrNoPlatformAlbum = Errorf(NotFound, "No album has that id. Send it with platformUpsertAlbum first.")
	ErrNoPlatformPhoto = Errorf(NotFound, "The album has no photo with that id.").At("externalId")
)

// CheckExternalID refuses what a platform may not use as the id of a member, an album or a photo.
func CheckExternalID(id, field string) error {
	if !IsExternalID(id) {
		return Errorf(InvalidInput, "%s must be 1 to %d bytes of text on one line.", field, maxExternalID).At(field)
	}
	return nil
}

// New checks the description, and returns the album to store if the platform has none under that id yet.
func (p PlatformAlbum) New(now Time, rng *rand.Rand) (*Album, error) {
	if err := CheckExternalID(p.ExternalID, "externalId"); err != nil {
		return nil, err
	}
	if len(p.MemberExternalIDs) > MaxAlbumMembers {
		return nil, Errorf(LimitReached, "An album has at most %d members.", MaxAlbumMembers).Because("TOO_MANY_MEMBERS").At("memberExternalIds")
	}
	if i := slices.IndexFunc(p.MemberExternalIDs, func(id string) bool { return !IsExternalID(id) }); i >= 0 {
		return nil, errUnknownAlbumMember(i)
	}
	a, err := NewAlbum(p.Title, "", p.TimeZone, now, rng)
	a.ExternalID = p.ExternalID
	return a, err
}

func errUnknownAlbumMember(index int) error {
	return Errorf(NotFound, "No member has that externalId. Send them with platformUpsertMembers first.").At("memberExternalIds", strconv.Itoa(index))
}

// Replace gives an album the description's title, time zone and members, of whom known has those that exist.
func (p PlatformAlbum) Replace(known []Member, now Time) AlbumCommand {
	return func(a *Album) error {
		a.Places = slices.DeleteFunc(a.Places, func(place Place) bool { return !slices.Contains(p.MemberExternalIDs, place.Member.ExternalID) })
		for i, id := range p.MemberExternalIDs {
			at := slices.IndexFunc(known, func(m Member) bool { return m.ExternalID == id })
			if at < 0 {
				return errUnknownAlbumMember(i)
			}
			if a.placeOf(known[at].ID) == nil {
				a.Places = append(a.Places, Place{Member: known[at], JoinedAt: a.nextArrival(now)})
			}
		}
		return a.describe(p.Title, "", p.TimeZone)
	}
}

// ReplaceAlbumPhoto gives a platform's photo the caption and date of another, and its picture if that has a copy.
// It keeps its id and its days.
func ReplaceAlbumPhoto(next *AlbumPhoto) AlbumPhotoCommand {
	return func(p *AlbumPhoto, _ AlbumViewer) error {
		if p.Caption, p.TakenOn = next.Caption, next.TakenOn; next.CopyID != "" {
			p.Fingerprint, p.CopyID, p.Width, p.Height = next.Fingerprint, next.CopyID, next.Width, next.Height
			p.Screenshot, p.Look, p.Merit = next.Screenshot, next.Look, next.Merit
		}
		return nil
	}
}
