package model

import "slices"

// PilePhotoView is a photo of the pile, for the one who brought it.
type PilePhotoView struct {
	ID       string
	Photo    *PhotoView
	TooSmall bool
}

// PileCount is how many photos wait in the pile.
func (v *PartyView) PileCount() int { return len(v.party.Pile.waiting()) }

// PileVotedAway is how many of those are passed over, because the table has just voted them away.
func (v *RoomView) PileVotedAway() int { return len(v.party.votedAway()) }

// PileIsNext reports whether the next cut takes a photo from the pile.
func (v *PartyView) PileIsNext() bool { return v.party.pileIsNext() }

// Surprise reports whether the photo on the table came from the pile, and has yet to be completed.
func (v *PartyView) Surprise() bool { return v.party.Pile.isSurprise() }

// PileSpace is how many more photos the viewer may add.
func (v *RoomView) PileSpace() int { return v.party.Pile.space(v.memberID) }

// MyPile returns the viewer's own photos that wait in the pile.
func (v *RoomView) MyPile() []PilePhotoView {
	var views []PilePhotoView
	for _, one := range v.party.Pile.waiting() {
		if one.Photo.bringerID() == v.memberID {
			views = append(views, PilePhotoView{
				ID: one.ID, TooSmall: !one.Photo.canBeCutInto(v.party.nextPieceCount()),
				Photo: one.Photo.view(seesAll, Grant{Capacity: PileGrant, OwnerID: v.ID, Viewer: v.memberID}, v.links),
			})
		}
	}
	return views
}

// GrantedPilePhoto returns the pile's photo that a grant is for, if the grant is still good.
// It is not while the photo is on the table, where its bringer sees as much as the others.
func GrantedPilePhoto(r *Room, g Grant, now Time) (_ PilePhoto, good bool) {
	waiting := PileOf(r).waiting()
	i := slices.IndexFunc(waiting, func(one PilePhoto) bool { return one.Photo.ID == g.PhotoID && one.Photo.bringerID() == g.Viewer })
	if i < 0 || r.IsGone(now) || g.OwnerID != r.ID {
		return PilePhoto{}, false
	}
	return waiting[i], true
}
