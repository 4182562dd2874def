package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestContributionsOutlastSeatsAndAddUp(t *testing.T) {
	p := smallJigsaw(t, false)
	p.do(Join("cy", "cy"), Join("dee", "dee"))
	p.drop("bob", p.shifted(0, 0, 0), p.shifted(1, 0, 0))
	p.drop("cy", p.shifted(2, 0, 0))
	p.do(Leave("bob"), RemovePlayer("ann", p.id("cy"), false), Join("bob", "Bobby"))
	equal(t, p.jigsawView("bob").Me.Score, 2)
	p.solve("ann")

	var got [][]any
	for _, s := range p.jigsawView("ann").Result.Standings {
		got = append(got, []any{s.Nickname, s.Score, s.MemberID})
	}
	equal(t, got, [][]any{{"ann", 9, "ann"}, {"Bobby", 2, "bob"}, {"cy", 1, ""}, {"dee", 0, "dee"}})
}

func TestTheTimePlayedLeavesOutPauses(t *testing.T) {
	p := smallJigsaw(t, false)
	for _, seconds := range []float64{10, 300, 301, 86_400, 5} {
		p.wait(seconds)
		p.drop("ann", p.shifted(0, away, 0))
	}
	equal(t, p.jigsawView("bob").PlayedMs, 315_000)
}

func TestTheReplayShowsEachPieceAsItIsFirstFitted(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("bob", p.shifted(6, away, 0))
	p.wait(2)
	p.drop("bob", p.shifted(7, away, 0))
	equal(t, p.jigsawView("ann").ReplayOf(p.cut), nil)
	p.solve("ann")

	replay := p.jigsawView("ann").ReplayOf(p.cut)
	equal(t, p.last.Replay, replay)
	equal(t, []int{len(replay.Steps), replay.PlayedMs, replay.Steps[11].AtMs}, []int{12, 13_000, 19_000})
	for i, want := range []struct {
		piece, playedMs int
		by              string
	}{{6, 2000, "bob"}, {7, 2000, "ann"}, {0, 3000, "ann"}} {
		step, piece := replay.Steps[i], p.cut[want.piece]
		equal(t, []any{*step.Outline, step.PlayedMs, step.Nickname}, []any{piece.Outline, want.playedMs, want.by})
		equal(t, []float64{float64(step.Left) + float64(step.Width)/2, float64(step.Top) + float64(step.Height)/2}, []float64{piece.X, piece.Y})
	}
}

func TestAPlayerWhoComesBackHasTheirScoreOnTheOthersTables(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("bob", p.shifted(0, 0, 0), p.shifted(1, 0, 0))
	p.do(Leave("bob"))
	seen := p.AsJigsaw().TableSince(0).Version
	p.do(Join("bob", "Bobby"))
	update := p.AsJigsaw().TableSince(seen)
	equal(t, []any{update.Version > seen, update.Scores}, []any{true, []Score{{PlayerID: p.SeatOf("bob").ID, Score: 2}}})
}

// wantReplayToAddUp compares the replay's last tally with the result.
func (p *jigsaw) wantReplayToAddUp() {
	p.t.Helper()
	tally, scores := map[[2]string]int{}, map[[2]string]int{}
	for _, step := range p.finalReplay.Steps {
		tally[[2]string{step.PlayerID, step.Nickname}]++
	}
	for _, s := range p.History[0].Standings {
		if s.Score > 0 {
			scores[[2]string{s.PlayerID, s.Nickname}] = s.Score
		}
	}
	equal(p.t, tally, scores)
}

func TestTheReplayAddsUpWhenOnePlacesAGroupThatAnotherJoined(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("bob", p.shifted(6, away, 0))
	p.drop("bob", p.shifted(7, away, 0))
	p.do(Leave("bob"), Join("bob", "Bobby"))
	p.solve("ann")
	p.wantReplayToAddUp()
	equal(t, p.jigsawView("ann").ReplayOf(p.cut), p.finalReplay)
}

func TestAStoredReplayIsCreditedAsItsResultHasIt(t *testing.T) {
	view := KeepsakeView{Game: JigsawGame, Result: Result{Standings: []Standing{{PlayerID: "a", Nickname: "Ann", Score: 2}, {PlayerID: "b", Nickname: "Bobby", Score: 2}}}}
	replay := &Replay{Steps: []ReplayStep{{PlayerID: "a", PlayedMs: 1}, {PlayerID: "a", PlayedMs: 2}, {PlayerID: "a", PlayedMs: 2}, {PlayerID: "left", Nickname: "Bob", PlayedMs: 3}}}
	view.Credit(replay)
	var names []string
	for _, step := range replay.Steps {
		names = append(names, step.Nickname)
	}
	equal(t, names, []string{"Ann", "Ann", "Bobby", "Bobby"})
}
