package model

import (
	"image"
	"slices"
)

// MaxBroughtJigsaws is how many unfinished jigsaws others can have seated one member at.
const MaxBroughtJigsaws = 50

// Lend refuses a member who may not make a copy of the room's jigsaw.
func (r *Room) Lend(by string, now Time) error {
	if r.Admit(Viewer{MemberID: by}, now, JigsawGame) != nil {
		return ErrNoOriginal
	}
	return nil
}

// ErrNoOriginal is the one answer for a jigsaw to copy that is missing, gone, or somebody else's.
var ErrNoOriginal = Errorf(NotFound, "There is no such jigsaw, or you have no seat at it.").At("samePhotoAs")

// ErrNoCompany is the same for a room whose people are asked for.
var ErrNoCompany = ErrNoRoom.At("samePeopleAs")

// PhotoForCopy describes a jigsaw's photo to a copy, given the size of the stored image, which may be
// larger than the jigsaw's own. It stays the photo of whoever gave it.
func (o JigsawOptions) PhotoForCopy(stored image.Point) Photo {
	photo := o.CopyOf.Photo
	if photo.Turns%2 == 1 {
		stored = image.Pt(stored.Y, stored.X)
	}
	size := o.CopySize(stored)
	photo.Width, photo.Height = size.X, size.Y
	return photo
}

// Companion is a person of an earlier room, under the nickname that they have there.
type Companion struct{ MemberID, Nickname string }

// CompanyOf returns the other people who have seats in a member's room.
func (r *Room) CompanyOf(by string, now Time) (company []Companion, _ error) {
	if r.Admit(Viewer{MemberID: by}, now) != nil {
		return nil, ErrNoCompany
	}
	for _, p := range r.Players {
		if p.isPerson() && p.MemberID != by {
			company = append(company, Companion{MemberID: p.MemberID, Nickname: p.Nickname})
		}
	}
	return company, nil
}

// Reachable leaves out those who can't be seated unasked. brought has an entry for each member who exists
// and has no block with the maker: the number of unfinished jigsaws at which others have seated them.
func Reachable(company []Companion, brought map[string]int) []Companion {
	return slices.DeleteFunc(slices.Clone(company), func(c Companion) bool {
		count, found := brought[c.MemberID]
		return !found || count >= MaxBroughtJigsaws
	})
}

// bringCompany seats them in a new jigsaw's first entry.
func (o JigsawOptions) bringCompany(d *draft) error {
	for _, c := range o.Company {
		if err := d.seat(&joined{PlayerID: NewID(d.rng), MemberID: c.MemberID, Nickname: c.Nickname}); err != nil {
			return err
		}
	}
	return nil
}

// Brought returns the members whom the room's last entry seated without their asking: the company of a new jigsaw.
func (r *Room) Brought() (members []string) {
	for _, p := range r.Players {
		if r.Version == 1 && p.MemberID != r.MakerID {
			members = append(members, p.MemberID)
		}
	}
	return members
}
