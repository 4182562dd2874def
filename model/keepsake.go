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

	// Game is stored beside the JSON, for lists to choose by.
	Game Game `json:"-"`
	// RoomNow is how its room stands. It is zero once the room is gone.
	RoomNow RoomStanding `json:"-"`
}

// RoomStanding is as much of a room as decides what its keepsakes show.
type RoomStanding struct {
	Phase      Phase
	PhotoID    string
	Difficulty Difficulty
}

// Standing returns how the room stands, for its keepsakes.
func (r *Room) Standing() RoomStanding {
	return RoomStanding{Phase: r.Phase, PhotoID: r.Photo.ID, Difficulty: r.rules().difficulty(r)}
}

// ErrNoKeepsake is the one answer for a keepsake that is missing, expired, or somebody else's.
var ErrNoKeepsake = Errorf(NotFound, "There is no such keepsake, or it has been deleted.")

// KeepPicture keeps a complete round, by default the last. For one that has been kept before,
// nothing changes.
func KeepPicture(by string, round *int) Command {
	return func(d *draft) error {
		if _, err := d.seated(by); err != nil {
			return err
		}
		i := d.roundToKeep(round)
		if i < 0 && round == nil {
			return Errorf(WrongPhase, "No round has been completed in this room.").Because("ROUND_NOT_COMPLETED")
		}
		if i < 0 {
			return Errorf(NotFound, "Round %d is not among the room's last %d.", *round, historyLength).At("round")
		}
		result := d.History[i]
		switch {
		case !result.Complete:
			return Errorf(NotAllowed, "Round %d was not completed.", result.Round).Because("ROUND_NOT_COMPLETED").At("round")
		case !result.wasPlayedBy(by):
			return Errorf(NotAllowed, "Only the players of a round can keep it.").Because("NOT_YOUR_ROUND")
		case result.KeepsakeID != "":
			return nil
		case result.PhotoID != d.Photo.asPlayed():
			return Errorf(NoPhoto, "The room no longer has that round's photo.")
		}
		d.keepsake = &Keepsake{
			ID: NewID(d.rng), RoomID: d.ID, Game: d.Game(), Title: d.Title, Photo: d.Photo, Result: result,
			KeptAt: d.At, ExpiresAt: d.At.Add(keepsakeLifetime),
		}
		d.emit(&kept{Round: result.Round, KeepsakeID: d.keepsake.ID})
		return nil
	}
}

// RoundsToKeep returns the rounds that the viewer can keep, or has kept. lasting lists those of
// the room's keepsakes that still exist: one that its uploader has deleted does not come back.
func (v *SeatView) RoundsToKeep(lasting []string) (rounds []int) {
	for _, result := range v.room.History {
		stored := slices.Contains(lasting, result.KeepsakeID) || result.KeepsakeID == "" && result.PhotoID == v.room.Photo.asPlayed()
		if stored && result.Complete && result.wasPlayedBy(v.memberID) {
			rounds = append(rounds, result.Round)
		}
	}
	return rounds
}

func (r Result) wasPlayedBy(memberID string) bool {
	return slices.ContainsFunc(r.Standings, func(s Standing) bool { return s.MemberID == memberID })
}

func (r *Room) roundToKeep(round *int) int {
	return slices.IndexFunc(r.History, func(result Result) bool {
		return round == nil && result.Complete || round != nil && result.Round == *round
	})
}

// KeepsakeID returns that of a round, by default the last complete one. It is empty until the round is kept.
func (r *Room) KeepsakeID(round *int) string {
	if i := r.roundToKeep(round); i >= 0 {
		return r.History[i].KeepsakeID
	}
	return ""
}

// sight keeps a keepsake from giving away the original while its room plays a round on the same photo.
func (k *Keepsake) sight() sight {
	if room := k.RoomNow; room.Phase == PhasePlaying && room.PhotoID == k.Photo.ID {
		return room.Difficulty.sight()
	}
	return seesAll
}

// Honours reports whether a grant for the keepsake's photo is still good.
func (k *Keepsake) Honours(g Grant) bool { return k.sight().allows(g) }

// IsUploader reports whether the member's delete takes the keepsake from everyone.
func (k *Keepsake) IsUploader(memberID string) bool { return k.Photo.UploaderID == memberID }

// KeepsakeView is a keepsake as one of its players sees it.
type KeepsakeView struct {
	ID     string
	Game   Game
	Title  string
	Photo  *PhotoView
	Result Result
	// ShowsReplay is false while the replay would give a round in play away.
	ShowsReplay  bool
	UploadedByMe bool
	KeptAt       Time
	ExpiresAt    Time
}

// View returns what the member, who has the keepsake, may see of it.
func (k *Keepsake) View(memberID string, links Links) *KeepsakeView {
	return &KeepsakeView{
		ID: k.ID, Game: k.Game, Title: k.Title, Result: k.Result, UploadedByMe: k.IsUploader(memberID), KeptAt: k.KeptAt, ExpiresAt: k.ExpiresAt,
		Photo:       k.Photo.view(k.sight(), Grant{Capacity: KeepsakeGrant, OwnerID: k.ID, Viewer: memberID}, links),
		ShowsReplay: k.sight() == seesAll,
	}
}

// Credit makes the names in the keepsake's stored replay agree with its result.
func (v *KeepsakeView) Credit(replay *Replay) { v.Game.rules().creditReplay(replay, v.Result) }

// Candidates are the members who may be given the keepsake: the round's players, and whoever gave the
// photo, even if they had left, so that they can take it back. An album's photo is taken back through its album.
func (k *Keepsake) Candidates() []string {
	var members []string
	if k.Photo.Origin.AlbumID == "" {
		members = append(members, k.Photo.UploaderID)
	}
	for _, standing := range k.Result.Standings {
		members = append(members, standing.MemberID)
	}
	return members
}

type kept struct {
	Round      int    `json:"round"`
	KeepsakeID string `json:"keepsakeId"`
}

func (e *kept) apply(r *Room) {
	r.History = slices.Clone(r.History)
	r.History[slices.IndexFunc(r.History, func(result Result) bool { return result.Round == e.Round })].KeepsakeID = e.KeepsakeID
}
