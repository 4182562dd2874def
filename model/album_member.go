package model

import (
	"math/rand/v2"
	"slices"
)

// The bounds on who is in which album.
const (
	MaxAlbumMembers    = 500
	MaxAlbumsPerMember = 50
)

// Place is a member's place in an album.
type Place struct {
	Member Member
	Keeper bool
	// Pieces is the size at which they last did a day's puzzle, or 0.
	Pieces   int
	JoinedAt Time
}

// AlbumViewer is somebody who asks, with what they are to one album.
type AlbumViewer struct {
	MemberID         string
	IsMember, Keeper bool
}

// Viewer says what a member is to the album.
func (a *Album) Viewer(memberID string) AlbumViewer {
	p := a.placeOf(memberID)
	return AlbumViewer{MemberID: memberID, IsMember: p != nil, Keeper: p != nil && p.Keeper}
}

var (
	errNotKeeper  = Errorf(NotAllowed, "Only one of the album's keepers can do that.").Because("NOT_KEEPER")
	errNotInAlbum = Errorf(NotFound, "There is no such member in this album.").At("memberId")
)

func (a *Album) placeOf(memberID string) *Place {
	if i := slices.IndexFunc(a.Places, func(p Place) bool { return p.Member.ID == memberID }); i >= 0 {
		return &a.Places[i]
	}
	return nil
}

// Admit refuses everybody but a member, with the answer for an album that does not exist.
func (a *Album) Admit(memberID string) error {
	if a.placeOf(memberID) == nil {
		return ErrNoAlbum
	}
	return nil
}

func (a *Album) keeper(by string) error {
	if err := a.Admit(by); err != nil || a.placeOf(by).Keeper {
		return err
	}
	return errNotKeeper
}

func (a *Album) hasKeeper() bool {
	return slices.ContainsFunc(a.Places, func(p Place) bool { return p.Keeper })
}

// JoinAlbum gives a place to somebody who has the album's code. The first to join is its keeper.
func JoinAlbum(member Member, code string, now Time) AlbumCommand {
	return func(a *Album) error {
		switch {
		case code != a.Code:
			return ErrNoAlbumCode
		case a.placeOf(member.ID) != nil:
			return nil
		case a.ExternalID != "":
			return ErrNoAlbumCode
		case len(a.Places) >= MaxAlbumMembers:
			return Errorf(LimitReached, "The album has %d members, which is the most. Ask a keeper to remove one.", MaxAlbumMembers).Because("TOO_MANY_MEMBERS")
		}
		a.Places = append(a.Places, Place{Member: member, Keeper: !a.hasKeeper(), JoinedAt: a.nextArrival(now)})
		return nil
	}
}

// nextArrival keeps the places in joining order, although two may come in one millisecond, or at nodes whose clocks differ.
func (a *Album) nextArrival(now Time) Time {
	if len(a.Places) == 0 {
		return now
	}
	return max(now, a.Places[len(a.Places)-1].JoinedAt+1)
}

// CheckArrival refuses the new place of a member who is in this many other albums. A platform sends
// many members at once, so its refusal says which.
func (a *Album) CheckArrival(memberID string, otherAlbums int) error {
	if a.ExternalID != "" && otherAlbums >= MaxAlbumsPerMember {
		return Errorf(LimitReached, "The member %q is in %d albums, which is the most.", a.placeOf(memberID).Member.ExternalID, MaxAlbumsPerMember).Because("TOO_MANY_ALBUMS").At("memberExternalIds")
	}
	return checkCount(otherAlbums, MaxAlbumsPerMember, "TOO_MANY_ALBUMS", "A member can be in %d albums at most. Leave or delete one.")
}

// RemoveFromAlbum takes another member's place from them. It also changes the code, or they could come straight back.
func RemoveFromAlbum(by, memberID string, rng *rand.Rand) AlbumCommand {
	return func(a *Album) error {
		if err := ChangeAlbumCode(by, rng)(a); err != nil {
			return err
		}
		if a.placeOf(memberID) == nil {
			return errNotInAlbum
		}
		a.vacate(memberID)
		return nil
	}
}

// LeaveAlbum gives up the asker's place. Their photos stay.
func LeaveAlbum(by string) AlbumCommand {
	return func(a *Album) error {
		if err := a.Admit(by); err != nil {
			return err
		}
		if a.vacate(by); a.isAbandoned() {
			return Errorf(NotAllowed, "You are the album's last member, so its photos would be lost. Delete the album instead.").Because("LAST_MEMBER")
		}
		return nil
	}
}

// EraseFromAlbum takes out a member whose account is being deleted. An album that nobody could ever open again goes too.
func EraseFromAlbum(memberID string) AlbumCommand {
	return func(a *Album) error {
		if a.vacate(memberID); a.isAbandoned() {
			return CloseAlbum(a)
		}
		return nil
	}
}

// isAbandoned is never true of a folder's album, whose link the server prints, or of a platform's.
func (a *Album) isAbandoned() bool { return len(a.Places) == 0 && !a.IsFolder && a.ExternalID == "" }

// vacate makes the longest-standing member a keeper when the last keeper goes. A platform keeps its albums itself.
func (a *Album) vacate(memberID string) {
	a.Places = slices.DeleteFunc(a.Places, func(p Place) bool { return p.Member.ID == memberID })
	if len(a.Places) > 0 && !a.hasKeeper() && a.ExternalID == "" {
		a.Places[0].Keeper = true
	}
}

// SetKeeper makes a member one of the keepers, or an ordinary member again.
func SetKeeper(by, memberID string, keeper bool) AlbumCommand {
	return func(a *Album) error {
		if err := a.keeper(by); err != nil {
			return err
		}
		p := a.placeOf(memberID)
		if p == nil {
			return errNotInAlbum
		}
		if p.Keeper = keeper; !a.hasKeeper() {
			return Errorf(NotAllowed, "An album needs a keeper. Name another first.").Because("LAST_KEEPER").At("keeper")
		}
		return nil
	}
}

// Departed returns the members who had a place in an earlier state of the album, and have none now.
func (a *Album) Departed(before *Album) (memberIDs []string) {
	for _, p := range before.Places {
		if a.placeOf(p.Member.ID) == nil {
			memberIDs = append(memberIDs, p.Member.ID)
		}
	}
	return memberIDs
}
