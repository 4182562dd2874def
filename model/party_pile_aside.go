package model

import "slices"

// setPhotoAside keeps the photo that a host chose, as one from the pile is about to take its place.
func (d partyDraft) setPhotoAside() {
	if d.Photo.ID != "" && d.Pile.Drawn.ID == "" {
		d.emit(&photoSetAside{})
	}
}

// loseAside drops the photo that is set aside, if there is one and it matches.
func (d partyDraft) loseAside(match func(Photo) bool) {
	if d.Pile.Aside.ID != "" && match(d.Pile.Aside) {
		d.emit(&asideLost{})
	}
}

// settleAside makes the photo that is set aside the room's again, once the room is in the lobby.
// An upload goes with its uploader's seat instead, since they could not find it to take it back.
// An album finds its own photos.
func (d partyDraft) settleAside() {
	d.loseAside(func(p Photo) bool {
		return p.UploaderID != "" && p.Origin.AlbumID == "" && d.SeatOf(p.UploaderID) == nil
	})
	if d.Pile.Aside.ID != "" && d.Phase == PhaseLobby {
		d.emit(&asideRestored{})
	}
}

// hasPlayed reports whether one of the remembered rounds was on this photo.
func (r PartyRoom) hasPlayed(p Photo) bool {
	return slices.ContainsFunc(r.History, func(round Result) bool { return round.PhotoID == p.asPlayed() })
}

type photoSetAside struct{}

func (*photoSetAside) apply(r *Room) { r.AsParty().Pile.Aside = r.Photo }

type asideLost struct{}

func (*asideLost) apply(r *Room) { r.AsParty().Pile.Aside = Photo{} }

type asideRestored struct{}

func (*asideRestored) apply(room *Room) {
	r := room.AsParty()
	r.Photo, r.Pile.Aside, r.Pile.Drawn = r.Pile.Aside, Photo{}, DrawnPhoto{}
}
