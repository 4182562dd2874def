package model

import (
	"cmp"
	"slices"
)

// replay shows a finished picture growing: each piece appears as it first joins another or the frame.
func (r JigsawRoom) replay(cut JigsawCut) *Replay {
	j, result := r.Jigsaw, r.History[0]
	steps := make([]ReplayStep, len(cut))
	for piece, record := range j.Table.changedSince(0) {
		box := cut.pixelsOf(piece)
		steps[piece] = ReplayStep{
			PlayedMs: record.FittedMs, PlayerID: result.playerOf(j.Contributions[record.FittedBy]),
			Left: box.X, Top: box.Y, Width: box.W, Height: box.H, Outline: &cut[piece].Outline,
		}
	}
	slices.SortStableFunc(steps, func(a, b ReplayStep) int { return cmp.Compare(a.PlayedMs, b.PlayedMs) })
	replay := timeLapse(steps)
	replay.PlayedMs = j.PlayedMs
	jigsawRules{}.creditReplay(replay, result)
	return replay
}

// playerOf returns the seat under which the result lists a contribution. One who came back has a new seat.
func (r Result) playerOf(c Contribution) string {
	if i := slices.IndexFunc(r.Standings, func(s Standing) bool { return c.MemberID != "" && s.MemberID == c.MemberID }); i >= 0 {
		return r.Standings[i].PlayerID
	}
	return c.PlayerID
}

// creditReplay gives each player as many steps as the result gives them points. Joining two single
// pieces shows two and scores one, while joining or placing whole groups shows none and scores one.
// So the second of such a pair goes to a player who has a point with no step.
func (jigsawRules) creditReplay(replay *Replay, result Result) {
	owed, nicknames := map[string]int{}, map[string]string{}
	for _, s := range result.Standings {
		owed[s.PlayerID], nicknames[s.PlayerID] = s.Score, s.Nickname
	}
	for _, step := range replay.Steps {
		owed[step.PlayerID]--
	}
	type drop struct {
		playerID string
		playedMs int
	}
	shown := map[drop]bool{}
	for i := range replay.Steps {
		step := &replay.Steps[i]
		by := drop{step.PlayerID, step.PlayedMs}
		// An unnamed seat is one that its player gave up before the finish, for another.
		if owed[by.playerID] < 0 && (shown[by] || nicknames[by.playerID] == "") {
			step.PlayerID = slices.MaxFunc(result.Standings, func(a, b Standing) int { return owed[a.PlayerID] - owed[b.PlayerID] }).PlayerID
			owed[by.playerID]++
			owed[step.PlayerID]--
		}
		shown[by], step.Nickname = true, nicknames[step.PlayerID]
	}
}
