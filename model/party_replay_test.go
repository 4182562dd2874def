package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestAReplayIsTheLocksInOrderWithinTwentySeconds(t *testing.T) {
	g := playing(t, 2)
	stray := g.fumble("ann")
	g.wait(4)
	g.place("bob", stray)
	equal(t, g.Replay(), nil)
	g.wait(10 * 3600)
	replay := g.finish().Replay()

	first, place := replay.Steps[0], g.Piece(stray).Place
	equal(t, first, ReplayStep{
		AtMs: first.AtMs, PlayedMs: 4000, PlayerID: g.id("bob"), Nickname: "bob", Stray: true,
		Left: place.X, Top: place.Y, Width: place.W, Height: place.H,
	})
	equal(t, []int{len(replay.Steps), replay.DurationMs, replay.PlayedMs, replay.Steps[7].AtMs}, []int{8, 20_000, int(g.now - noon), 19_000})
	for i, step := range replay.Steps[1:] {
		// The night's pause does not squeeze the other steps together.
		if gap := step.AtMs - replay.Steps[i].AtMs; gap < 1000 || step.Stray || step.PlayedMs <= replay.Steps[i].PlayedMs {
			t.Errorf("%+v follows %+v", step, replay.Steps[i])
		}
	}
	g.do(Rematch("ann", nil))
	equal(t, g.Replay(), nil)
}
