package model

import (
	"cmp"
	"slices"
)

const historyLength = 5

// Result is the scores of one round.
type Result struct {
	Round    int  `json:"round"`
	Complete bool `json:"complete"`
	// Standings are best first.
	Standings  []Standing `json:"standings"`
	FinisherID string     `json:"finisherId,omitempty"`
	EndedAt    Time       `json:"endedAt"`
	PhotoID    string     `json:"photoId"`
	KeepsakeID string     `json:"keepsakeId,omitempty"`
	// BroughtBy is the nickname of whoever put the photo in the pile, once it has been completed.
	BroughtBy *string `json:"broughtBy,omitempty"`
	// GiftFrom is the nickname of whoever made the room as a gift.
	GiftFrom *string `json:"giftFrom,omitempty"`
}

// Standing is one player's line in a Result.
type Standing struct {
	PlayerID string `json:"playerId"`
	MemberID string `json:"memberId,omitempty"`
	Nickname string `json:"nickname"`
	Score    int    `json:"score"`
	Rank     int    `json:"rank"`
}

// Finisher is who placed the last piece, or nil when a vote ended the round.
func (r Result) Finisher() *Standing {
	if i := slices.IndexFunc(r.Standings, func(s Standing) bool { return s.PlayerID == r.FinisherID }); i >= 0 {
		return &r.Standings[i]
	}
	return nil
}

// ranked sorts standings by score, and numbers them. Equal scores share a rank.
func ranked(standings []Standing) []Standing {
	slices.SortStableFunc(standings, func(a, b Standing) int { return cmp.Compare(b.Score, a.Score) })
	for i := range standings {
		standings[i].Rank = 1 + slices.IndexFunc(standings, func(s Standing) bool { return s.Score == standings[i].Score })
	}
	return standings
}

// recordRound ends a round with its result. In the room's own copy, those who have left are named and
// no more, since the picture is no longer theirs to keep.
func (d *draft) recordRound(result Result) {
	d.finishes = append(d.finishes, d.finishOf(result))
	for i, s := range result.Standings {
		if d.SeatOf(s.MemberID) == nil {
			result.Standings[i].MemberID = ""
		}
	}
	d.emit(&roundEnded{result})
}

type roundEnded struct{ Result }

func (e *roundEnded) apply(r *Room) {
	r.Phase = PhaseFinished
	r.History = append([]Result{e.Result}, r.History[:min(len(r.History), historyLength-1)]...)
	r.Changed.Timer = r.Version
}
