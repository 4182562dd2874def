package model

import "cmp"

const maxNote = 500

// Wrapping is what a room keeps from its players until the finish. A note's text is stored beside the
// log, from which it could never be erased.
type Wrapping struct {
	// NoteBy is the member who wrote the note, if there is one.
	NoteBy  string `json:"noteBy,omitempty"`
	Mystery bool   `json:"mystery,omitzero"`
	// From is the maker's nickname. It is empty when the room is nobody's gift, such as a player's own copy of a mystery.
	From string `json:"from,omitempty"`
	// MakerBlind says that the picture is a mystery to the maker too.
	MakerBlind bool `json:"makerBlind,omitzero"`
}

// CleanNote returns a note as it is stored. A blank one is no note.
func CleanNote(typed string) (string, error) {
	if trim(typed) == "" {
		return "", nil
	}
	return cleanText(lineEnds.Replace(typed), "note", maxNote, "\n\t")
}

// wrap ends a new jigsaw's first entry with what it keeps until the finish, if it keeps anything.
func (o JigsawOptions) wrap(d *draft) error {
	maker := d.Host()
	w := Wrapping{Mystery: o.Mystery}
	if o.CopyOf != nil && o.CopyOf.Wrapping.Mystery && o.CopyOf.Phase != PhaseFinished {
		w.Mystery, w.MakerBlind = true, o.CopyOf.isMysteryTo(maker.MemberID)
	}
	if o.HasNote {
		w.NoteBy = maker.MemberID
	}
	if o.HasNote || w.Mystery && !w.MakerBlind {
		w.From = maker.Nickname
	}
	if w != (Wrapping{}) {
		d.emit(&wrapped{w})
	}
	return nil
}

type wrapped struct{ Wrapping }

func (e *wrapped) apply(r *Room) { r.Wrapping = e.Wrapping }

// GiverID is the member whose gift the room is, or empty.
func (r *Room) GiverID() string {
	if r.Wrapping.From == "" {
		return ""
	}
	return r.MakerID
}

// giftFrom is the giver's nickname: that of their seat, or once they have left, the one under which they made it.
func (r *Room) giftFrom() *string {
	if seat := r.SeatOf(r.GiverID()); seat != nil {
		return new(seat.Nickname)
	}
	return unlessZero(r.Wrapping.From)
}

// isMysteryTo reports whether the whole picture is kept from a member, or with "", from a watcher.
func (r *Room) isMysteryTo(memberID string) bool {
	w := r.Wrapping
	return w.Mystery && r.Phase != PhaseFinished && (w.MakerBlind || memberID == "" || memberID != r.MakerID)
}

func (jigsawRules) sight(r *Room, p *Player) sight {
	if r.isMysteryTo(valueOr(p, Player{}).MemberID) {
		return seesNoThumbnail
	}
	return seesAll
}

// eraseGiver makes the room nobody's gift, when the member made it or wrote its note. A mystery stays one.
func (d *draft) eraseGiver(memberID string) {
	if w := d.Wrapping; memberID == w.NoteBy || memberID == d.GiverID() {
		d.emit(&wrapped{Wrapping{Mystery: w.Mystery, MakerBlind: w.MakerBlind}})
	}
}

// Gift reports whether the jigsaw is somebody else's gift to the viewer.
func (v *JigsawView) Gift() bool { return v.room.Summary().IsGiftTo(v.memberID) }

// HasNote reports whether there is a note, whether or not the viewer may read it yet.
func (v *JigsawView) HasNote() bool { return v.room.Wrapping.NoteBy != "" }

// Mystery reports whether the jigsaw was made as one. It stays true after the finish.
func (v *TableView) Mystery() bool { return v.jigsaw.Wrapping.Mystery }

// GiftFrom is the nickname of the member whose gift the jigsaw is, or nil.
func (v *TableView) GiftFrom() *string { return v.jigsaw.giftFrom() }

// ShowsNote reports whether the room has a note that the viewer may read.
func (v *SeatView) ShowsNote() bool {
	return v.room.Wrapping.NoteBy != "" && (v.Phase == PhaseFinished || v.memberID == v.room.MakerID)
}

// ShownAlbumPhotoID names the album's photo that the room was made of. It is empty if there is
// none, and while the picture is a mystery to the viewer. Only a member of that album may be told more.
func (v *SeatView) ShownAlbumPhotoID() string {
	if v.room.isMysteryTo(v.memberID) {
		return ""
	}
	return v.room.Photo.Origin.AlbumPhotoID
}

// IsGiftTo reports whether the room is a gift, and the member is not the one who gives it.
func (s RoomSummary) IsGiftTo(memberID string) bool { return cmp.Or(s.GiverID, memberID) != memberID }
