package model

import (
	"slices"
	"time"
)

const keepsakeLifetime = 30 * 24 * time.Hour

// Keepsake is a finished picture, kept with its result for the round's players.
type Keepsake struct {
	ID        string `json:"id"`
	RoomID    string `json:"roomId"`
	Title     string `json:"title"`
	Photo     Photo  `json:"photo"`
	Result    Result `json:"result"`
	KeptAt    Time   `json:"keptAt"`
	ExpiresAt Time   `json:"expiresAt"`

	Replay *Replay `json:"-"`
	// InPlay is the difficulty of the round that its room is now playing on the same photo, if any.
	InPlay Difficulty `json:"-"`
}

// ErrNoKeepsake is the one answer for a keepsake that is missing, expired, or somebody else's.
var ErrNoKeepsake = Errorf(NotFound, "There is no such keepsake, or it has been deleted.")

// KeepPicture keeps a complete round, by default the last, and fills in keepsake. When the round
// has been kept before, nothing changes and only the keepsake's ID is filled in.
func KeepPicture(by string, round *int, keepsake *Keepsake) Command {
	return func(d *draft) error {
		if _, err := d.seated(by); err != nil {
			return err
		}
		i := slices.IndexFunc(d.History, func(r Result) bool { return round == nil && r.Complete || round != nil && r.Round == *round })
		if i < 0 && round == nil {
			return Errorf(WrongPhase, "No round has been completed in this room.")
		}
		if i < 0 {
			return Errorf(NotFound, "Round %d is not among the room's last %d.", *round, historyLength).At("round")
		}
		result := d.History[i]
		switch {
		case !result.Complete:
			return Errorf(NotAllowed, "Round %d was not completed.", result.Round).At("round")
		case !slices.ContainsFunc(result.Standings, func(s Standing) bool { return s.MemberID == by }):
			return Errorf(NotAllowed, "Only the players of a round can keep it.")
		case result.KeepsakeID != "":
			*keepsake = Keepsake{ID: result.KeepsakeID}
			return nil
		case result.PhotoID != d.Photo.ID:
			return Errorf(NoPhoto, "The room no longer has that round's photo.")
		}
		*keepsake = Keepsake{
			ID: NewID(d.rng), RoomID: d.ID, Title: d.Title, Photo: d.Photo, Result: result,
			KeptAt: d.At, ExpiresAt: d.At.Add(keepsakeLifetime),
		}
		d.emit(&kept{Round: result.Round, KeepsakeID: keepsake.ID})
		return nil
	}
}

// A keepsake must not give away the original of a round in play.
func (k *Keepsake) sight() sight {
	if k.InPlay == "" {
		return seesAll
	}
	return sightInPlay(k.InPlay)
}

// Honours reports whether a grant for the keepsake's photo still holds.
func (k *Keepsake) Honours(g Grant) bool { return k.sight().allows(g) }

// IsUploader reports whether the member's delete takes the keepsake from everyone.
func (k *Keepsake) IsUploader(memberID string) bool { return k.Photo.UploaderID == memberID }

// KeepsakeView is a keepsake as one of its players sees it.
type KeepsakeView struct {
	ID           string
	Title        string
	Photo        *PhotoView
	Result       Result
	Replay       *Replay
	UploadedByMe bool
	KeptAt       Time
	ExpiresAt    Time
}

// View returns what the member, who holds the keepsake, may see of it.
func (k *Keepsake) View(memberID string, links Links) *KeepsakeView {
	v := &KeepsakeView{
		ID: k.ID, Title: k.Title, Result: k.Result, UploadedByMe: k.IsUploader(memberID), KeptAt: k.KeptAt, ExpiresAt: k.ExpiresAt,
		Photo: k.Photo.view(k.sight(), Grant{Holder: KeepsakeGrant, OwnerID: k.ID, Viewer: memberID}, links),
	}
	if k.sight() == seesAll {
		v.Replay = k.Replay
	}
	return v
}

type kept struct {
	Round      int    `json:"round"`
	KeepsakeID string `json:"keepsakeId"`
}

func (e *kept) apply(r *Room) {
	r.History = slices.Clone(r.History)
	r.History[slices.IndexFunc(r.History, func(result Result) bool { return result.Round == e.Round })].KeepsakeID = e.KeepsakeID
}
