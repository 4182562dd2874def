package model

// EraseMember takes out of a room what a deleted account brought to it: the photo, the seat and,
// in storage, the messages. The member may have left long ago. It is nobody's activity.
func EraseMember(memberID string) Command {
	return func(d *draft) error {
		d.emit(&chatErased{})
		d.pardon(memberID)
		if d.Photo.UploaderID == memberID {
			d.rules().losePhoto(d)
		}
		if d.Deleted {
			return nil
		}
		return RemoveMember(memberID)(d)
	}
}

// KnownUploader is the member who gave the room's photo. It is empty while they play on a surprise
// from the pile, which is a secret from its bringer too.
func (r *Room) KnownUploader() string {
	if r.Pile.isSurprise() && r.SeatOf(r.Photo.UploaderID) != nil {
		return ""
	}
	return r.Photo.UploaderID
}

// TakeBackPhoto takes the room's photo out of it, for the member who gave it. They need no seat.
func TakeBackPhoto(by string) Command {
	return func(d *draft) error {
		switch {
		case d.Photo.UploaderID == by:
			d.rules().losePhoto(d)
			return nil
		case d.SeatOf(by) == nil:
			return ErrNoRoom
		default:
			return Errorf(NotAllowed, "Only whoever gave the room's photo can take it back.")
		}
	}
}

// losePhoto ends the round, and waits in the lobby for another photo.
func (partyRules) losePhoto(d *draft) {
	lost := d.Photo
	if d.cancelVote(); d.Phase == PhasePlaying {
		d.endRound("")
	}
	if d.Phase != PhaseLobby {
		d.restart(ToLobby, d.Settings.Difficulty)
	}
	if d.Photo == lost {
		d.emit(&photoSet{})
	}
	for _, one := range d.Pile.Photos {
		if one.Photo == lost {
			d.emit(&unpiled{ID: one.ID})
		}
	}
}

// losePhoto ends a jigsaw, which is nothing without its picture.
func (jigsawRules) losePhoto(d *draft) { d.emit(&deleted{}) }

type chatErased struct{}

func (*chatErased) apply(r *Room) { r.ChatErasures++ }
