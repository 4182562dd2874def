package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

func TestTheTwoClocks(t *testing.T) {
	g := playing(t, 3)
	a, b := g.fumble("ann"), g.fumble("bob")
	h := g.hand("cy")[0]
	g.clocks("cy: stray 20, hand 20, STRAY runs")
	g.wait(6)
	g.place("cy", a)
	g.clocks("cy: stray 14, hand 20, STRAY runs")
	g.wait(2)
	g.do(grab("cy", h))
	g.clocks("cy: stray 12, hand 20, HAND runs")
	g.wait(5)
	g.do(grab("cy", b))
	g.clocks("cy: stray 12, hand 15, STRAY runs")
	g.wait(12)
	g.clocks("cy: stray 0, hand 15, HAND runs")
	g.refuse(grab("cy", b), TimeUp)
	g.wait(15)
	g.clocks("ann: stray 20, hand 20, STRAY runs")
	g.place("ann", h)
}

func TestLockingTheLastStrayEndsItsClock(t *testing.T) {
	g := playing(t, 2)
	stray := g.fumble("ann")
	g.wait(3)
	g.place("bob", stray)
	g.clocks("bob: stray 0, hand 20, HAND runs")
}

func TestAfterLockingTheHandPieceTheStraysGoOn(t *testing.T) {
	g := playing(t, 2)
	stray := g.fumble("ann")
	g.wait(3)
	g.place("bob", g.hand("bob")[0])
	g.clocks("bob: stray 17, hand 0, STRAY runs")
	g.place("bob", stray)
	g.clocks("ann: stray 0, hand 20, HAND runs")
}

func TestAMoveAtTheDeadlineIsLate(t *testing.T) {
	g := playing(t, 2)
	piece := g.hand("ann")[0]
	g.wait(19.999)
	g.do(grab("ann", piece))
	g.now++
	code(t, g.try(Play("ann", modeltest.Solve(g.Piece(piece)))), NotYourTurn)
	g.clocks("bob: stray 20, hand 20, STRAY runs")
}

func TestDeadlinesHoldWithNobodyConnected(t *testing.T) {
	g := playing(t, 2)
	equal(t, g.Deadline(), noon+20_000)
	g.wait(27)
	g.clocks("bob: stray 0, hand 13, HAND runs")
	equal(t, *g.TimerUpdate(g.now).Timer.EndsAt, noon+40_000)
}

func TestTheTimerIsNotReadPastADeadline(t *testing.T) {
	g := playing(t, 2)
	g.now += 50_000
	g.clocks("ann: stray 0, hand 0, HAND runs")
}

func TestARoomsTimeNeverRunsBack(t *testing.T) {
	g := playing(t, 2)
	g.wait(5)
	g.do(grab("ann", g.hand("ann")[0]))
	g.now = noon
	g.do(EndTurn("ann", nil))
	equal(t, g.Deadline(), noon+25_000)
}

func TestADayOfUntouchedTurnsIsOneSmallEntry(t *testing.T) {
	g := lobby(t, 12)
	g.do(UpdateSettings("ann", SettingsChange{TurnSeconds: new(5)}), StartRound("ann"))
	first := g.mover()
	g.wait(24*3600 - 1)
	equal(t, []int{g.Turn.Number, g.seat(first).AtParty().MissedTurns}, []int{17_280, 1440})
	if size := len(toJSON(t, g.log[len(g.log)-1])); size > 5000 {
		t.Fatalf("the entry is %d bytes", size)
	}
}

// withoutVersions leaves out what depends on how many entries it took to get here.
func withoutVersions(t *testing.T, r *Room) *Room {
	r = reloaded(t, r)
	r.Version, r.At, r.Written, r.Changed = 0, 0, 0, Changed{}
	for _, p := range r.AsParty().Pieces {
		p.Version = 0
	}
	return r
}

func TestCatchingUpAtOnceEqualsCatchingUpEachSecond(t *testing.T) {
	var compared, inVotes int
	for seed := range 12 {
		playAtRandom(t, seed, 600, func(g *table, _ *Room) {
			if g.Deleted || g.Phase != PhasePlaying || !g.Turn.Paused && g.Version%10 != 0 {
				return
			}
			atOnce, stepwise := fork(g), fork(g)
			seconds := 1 + g.rng.IntN(900)
			atOnce.wait(float64(seconds))
			for second := range seconds {
				if change, _ := stepwise.Decide(nil, g.now+Time(second+1)*1000, nil); change.Room != nil {
					stepwise.PartyRoom = change.Room.AsParty()
				}
			}
			equal(t, toJSON(t, withoutVersions(t, atOnce.Room)), toJSON(t, withoutVersions(t, stepwise.Room)))
			if compared++; g.Turn.Paused {
				inVotes++
			}
		})
	}
	if compared < 100 || inVotes == 0 {
		t.Fatalf("only %d positions were compared, %d in a vote", compared, inVotes)
	}
}
