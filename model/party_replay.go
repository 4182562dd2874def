package model

import (
	"cmp"
	"slices"
)

// Replay returns that of a party game's round, or nil until the finish. It needs none of the log's
// drags: each lock has left its time and player on its piece.
func (r PartyRoom) Replay() *Replay {
	if r.Phase != PhaseFinished {
		return nil
	}
	var steps []ReplayStep
	for _, p := range slices.SortedFunc(slices.Values(r.Pieces), func(a, b *Piece) int { return cmp.Compare(a.Version, b.Version) }) {
		steps = append(steps, ReplayStep{
			PlayedMs: int(p.LockedAt - r.StartedAt), PlayerID: p.LockedByID, Nickname: r.player(p.LockedByID).Nickname, Stray: p.WasStray,
			Left: p.Place.X, Top: p.Place.Y, Width: p.Place.W, Height: p.Place.H,
		})
	}
	return timeLapse(steps)
}
