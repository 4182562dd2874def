package model

import (
	"math/rand/v2"
	"time"

	"github.com/jogak-game/jogak/model/shape"
)

// untouchedDailyLifetime is how long a day's jigsaw in which nothing is joined outlasts its last activity.
const untouchedDailyLifetime = 24 * time.Hour

// DailyOptions are those of a day's jigsaw.
func DailyOptions(day Date, pieces int) JigsawOptions {
	return JigsawOptions{Pieces: pieces, Shape: shape.Classic, Day: day}
}

// cutFor cuts a photo as the options say. Nobody chose a day's photo, so where it is too small or too
// narrow for the number of pieces, a day's jigsaw takes a number near it that works.
func (o JigsawOptions) cutFor(photo Photo, rng *rand.Rand) (JigsawCut, error) {
	if o.Day == 0 {
		return o.cut(photo.Width, photo.Height, rng)
	}
	most := min(max(photo.Width*photo.Height/shape.MinArea, shape.MinPieces), shape.MaxPieces)
	for o.Pieces = min(o.Pieces, most); ; o.Pieces = min(o.Pieces*5/4, most) {
		if cut, err := o.cut(photo.Width, photo.Height, rng); err == nil || o.Pieces == most {
			return cut, err
		}
	}
}

func (r JigsawRoom) isUntouchedDaily() bool {
	return r.Jigsaw != nil && r.Day != 0 && r.LooseCount == r.PieceCount
}

func (jigsawRules) expiresAt(r *Room) Time {
	if r.AsJigsaw().isUntouchedDaily() {
		return r.ActiveAt.Add(untouchedDailyLifetime)
	}
	return Never
}

// DiscardIfUntouched deletes a day's jigsaw in which nothing has been joined, and at which its maker is alone.
// It refuses any other with ErrDayBegun.
func DiscardIfUntouched(d *draft) error {
	if !d.AsJigsaw().isUntouchedDaily() || len(d.Players) > 1 {
		return ErrDayBegun
	}
	d.emit(&deleted{})
	return nil
}

// DailyFinish returns the finish of a day's jigsaw, if the change from before to the room made it.
func DailyFinish(before, after *Room) (finish DailyPlay, finished bool) {
	r := after.AsJigsaw()
	if !finishesJigsaw(before, after) || r.Day == 0 {
		return DailyPlay{}, false
	}
	return DailyPlay{RoomID: r.ID, PieceCount: r.PieceCount, PlayedMs: r.PlayedMs, FinishedAt: r.At}, true
}

// PassJigsaw gives a jigsaw that one member made, with their seat and score, to the account that has taken
// over their place in its album. Any other room stays as it is.
func PassJigsaw(from, to string) Command {
	return func(d *draft) error {
		if d.Game() != JigsawGame || d.MakerID != from || from == to {
			return nil
		}
		d.pardon(to)
		if seat := d.SeatOf(from); seat != nil {
			passed := seat.ID
			if own := d.SeatOf(to); own != nil {
				d.unseat(own.ID)
			}
			d.passSeat(passed, to)
		}
		d.emit(&makerChanged{MemberID: to})
		return nil
	}
}

// ReturnToDaily brings a member back to the jigsaw that their album records as theirs. They may have
// left its table, or the server may have stopped while it was being passed to their new account.
func ReturnToDaily(by, nickname string) Command {
	return func(d *draft) error {
		if err := PassJigsaw(d.MakerID, by)(d); err != nil {
			return err
		}
		return Join(by, nickname)(d)
	}
}

type makerChanged struct {
	MemberID string `json:"memberId"`
}

func (e *makerChanged) apply(r *Room) { r.MakerID = e.MemberID }
