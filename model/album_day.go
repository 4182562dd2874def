package model

import (
	"cmp"
	"slices"
)

// defaultDailyPieces is for a member who has never chosen a size.
const defaultDailyPieces = 48

// AlbumDay is a day that has its photo.
type AlbumDay struct {
	Date  Date
	Photo ListedPhoto
	Plays []DailyPlay
}

// DailyPlay is one member's go at a day's photo.
type DailyPlay struct {
	MemberID string
	// RoomID is that of their jigsaw. It is empty once that is gone.
	RoomID string
	// The rest is of their first finish, and is zero until then.
	PieceCount, PlayedMs int
	FinishedAt           Time
}

// The answers when no photo can be chosen for a day.
var (
	ErrNoDailyPhoto = Errorf(NoPhoto, "The album has no photo for that day's puzzle. Add one.")
	ErrNoOtherPhoto = Errorf(NoPhoto, "The album has no other photo for today's puzzle. Add one.").Because("NO_OTHER_PHOTO")
)

// CheckDay refuses a day for which no photo is chosen afresh: one still to come, or from before the album was made.
func (v *AlbumView) CheckDay(day Date) error {
	if day > v.Date || day < min(v.FirstDay, v.Date) {
		return Errorf(NotFound, "The album has puzzles from %s to %s.", min(v.FirstDay, v.Date), v.Date).At("date")
	}
	return nil
}

// DailyPieces returns the size of a member's next daily puzzle: the one that they choose now, or else their last choice.
func (v *AlbumView) DailyPieces(chosen *int) int {
	return valueOr(chosen, valueOr(v.MyPieces, defaultDailyPieces))
}

// RememberPieces keeps a member's choice of size, if they made one. It refuses somebody who has lost their place meanwhile.
func RememberPieces(by string, chosen *int) AlbumCommand {
	return func(a *Album) error {
		if err := a.Admit(by); err != nil {
			return err
		}
		a.placeOf(by).Pieces = valueOr(chosen, a.placeOf(by).Pieces)
		return nil
	}
}

// Stands reports whether a day, which may be nil, needs no photo chosen for it. If a folder's file is missing, today
// gets another photo. An earlier day waits for the file, so that an unmounted disk loses nobody's finish.
func (d *AlbumDay) Stands(today Date) bool { return d != nil && (d.Photo.Present || d.Date < today) }

// PlayOf returns a member's go at the day, which is zero if they have had none.
func (d *AlbumDay) PlayOf(memberID string) DailyPlay {
	if i := slices.IndexFunc(d.Plays, func(p DailyPlay) bool { return p.MemberID == memberID }); i >= 0 {
		return d.Plays[i]
	}
	return DailyPlay{}
}

// ErrDayBegun refuses another photo for a day that is under way.
var ErrDayBegun = Errorf(NotAllowed, "Somebody has begun today's puzzle, so its photo stays.").Because("DAY_BEGUN")

// MaySkip refuses another photo once somebody else has opened the day's puzzle, or anybody has finished it.
// The asker's own jigsaw is no obstacle while nothing in it is joined: see DiscardIfUntouched.
func (d *AlbumDay) MaySkip(by string) error {
	if slices.ContainsFunc(d.Plays, func(p DailyPlay) bool { return p.FinishedAt != 0 || p.RoomID != "" && p.MemberID != by }) {
		return ErrDayBegun
	}
	return nil
}

// DailyView is a day as a member of its album sees it.
type DailyView struct {
	Date       Date
	AlbumPhoto *AlbumPhotoView
	// Finishers are in the order in which they finished.
	Finishers []DailyFinisher
	// MyRoomID is that of the viewer's jigsaw, or empty.
	MyRoomID string
}

// DailyFinisher is a member who has finished a day's puzzle.
type DailyFinisher struct {
	Member               Member
	PieceCount, PlayedMs int
	FinishedAt           Time
}

// View returns what a member sees of the day. Those who have left the album are not among its finishers.
func (d *AlbumDay) View(album *AlbumView, links Links) (*DailyView, error) {
	photo, err := d.Photo.View(album.Viewer, links)
	if err != nil {
		return nil, err
	}
	v := &DailyView{Date: d.Date, AlbumPhoto: photo, MyRoomID: d.PlayOf(album.Viewer.MemberID).RoomID}
	for _, play := range d.Plays {
		if place := album.Album.placeOf(play.MemberID); place != nil && play.FinishedAt != 0 {
			v.Finishers = append(v.Finishers, DailyFinisher{Member: place.Member, PieceCount: play.PieceCount, PlayedMs: play.PlayedMs, FinishedAt: play.FinishedAt})
		}
	}
	slices.SortStableFunc(v.Finishers, func(a, b DailyFinisher) int { return cmp.Compare(a.FinishedAt, b.FinishedAt) })
	return v, nil
}
