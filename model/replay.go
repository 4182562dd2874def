package model

import (
	"cmp"
	"slices"
)

const (
	replayMs = 20_000
	// A long think, or a night's pause, counts as no more than this between two steps.
	longestGapMs  = 30_000
	shortestGapMs = 3_000
)

// Replay is a time-lapse of a complete round: one step a piece, however long the round took.
type Replay struct {
	DurationMs int          `json:"durationMs"`
	PlayedMs   int          `json:"playedMs"`
	Steps      []ReplayStep `json:"steps"`
}

// ReplayStep is one lock.
type ReplayStep struct {
	AtMs     int    `json:"atMs"`
	PlayedMs int    `json:"playedMs"`
	PlayerID string `json:"playerId"`
	Nickname string `json:"nickname"`
	Stray    bool   `json:"stray"`
	Left     int    `json:"left"`
	Top      int    `json:"top"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
}

// Replay is nil until the round is finished. Each lock in the log has left its time and player
// on its piece, so the drags between them need not be read again.
func (r *Room) Replay() *Replay {
	if r.Phase != PhaseFinished {
		return nil
	}
	replay := &Replay{DurationMs: replayMs}
	var lapseMs int
	for _, p := range slices.SortedFunc(slices.Values(r.Pieces), func(a, b *Piece) int { return cmp.Compare(a.Version, b.Version) }) {
		playedMs := int(p.LockedAt - r.StartedAt)
		lapseMs += min(max(playedMs-replay.PlayedMs, shortestGapMs), longestGapMs)
		replay.PlayedMs = playedMs
		replay.Steps = append(replay.Steps, ReplayStep{
			AtMs: lapseMs, PlayedMs: playedMs, PlayerID: p.LockedByID, Nickname: r.player(p.LockedByID).Nickname, Stray: p.WasStray,
			Left: p.Place.X, Top: p.Place.Y, Width: p.Place.W, Height: p.Place.H,
		})
	}
	// The last piece lands a second before the end, so that the whole picture is seen.
	for i := range replay.Steps {
		replay.Steps[i].AtMs = replay.Steps[i].AtMs * (replayMs - 1000) / lapseMs
	}
	return replay
}
