package model

import "time"

// TakeBackRemembered is how long the players of a room that ended with its photo can still be told so.
const TakeBackRemembered = 30 * 24 * time.Hour

// EraseMember takes out of a room what a deleted account brought to it: the photo, the seat and,
// in storage, the messages and the note. The member may have left long ago. It is nobody's activity.
func EraseMember(memberID string) Command {
	return func(d *draft) error {
		d.emit(&chatErased{})
		d.pardon(memberID)
		d.eraseGiver(memberID)
		if d.Photo.UploaderID == memberID {
			d.losePhoto()
		}
		if d.Deleted {
			return nil
		}
		return RemoveMember(memberID)(d)
	}
}

// KnownUploader is the member who gave the room's photo. It is empty while they play on it as a
// surprise, since even they are not told that their photo has come up.
func (r *Room) KnownUploader() string {
	if r.rules().isSurprise(r) && r.SeatOf(r.Photo.UploaderID) != nil {
		return ""
	}
	return r.Photo.UploaderID
}

// TakeBackPhoto takes the room's photo out of it, for the member who gave it. They need no seat.
func TakeBackPhoto(by string) Command {
	return func(d *draft) error {
		switch {
		case d.Photo.UploaderID == by:
			d.takenBackID = d.Photo.ID
			d.losePhoto()
			return nil
		case d.SeatOf(by) == nil:
			return ErrNoRoom
		default:
			return Errorf(NotAllowed, "Only whoever gave the room's photo can take it back.").Because("NOT_YOUR_PHOTO")
		}
	}
}

// losePhoto takes the photo out of the room by its game's rule, and records that for the players.
func (d *draft) losePhoto() {
	d.rules().losePhoto(d)
	d.emit(&photoTakenBack{})
}

type photoTakenBack struct{}

func (*photoTakenBack) apply(r *Room) { r.PhotoTakenBack = true }

type chatErased struct{}

func (*chatErased) apply(r *Room) { r.ChatErasures++ }
