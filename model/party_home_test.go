package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestTheGameGoesOnAtOnceWithoutSomebodyWhoGoesHome(t *testing.T) {
	for name, way := range waysOn("bob") {
		t.Run(name, func(t *testing.T) {
			g := playing(t, 3)
			g.place("ann", g.hand("ann")[0])
			g.do(AddToPile(brought("ann", 800)), EndTurn("bob", nil), EndTurn("cy", nil), GoHome("ann"))
			equal(t, []any{g.mover(), g.Host().Nickname, len(g.strays())}, []any{"bob", "bob", 3})
			g.ignore(GoHome("ann"))
			g.ignore(EnterUnlessSittingOut("ann"))

			g.finish().do(GoHome("cy"))
			g.do(way...)
			equal(t, []any{g.mover(), len(g.strays()), g.view("ann").Me.WentHome}, []any{"bob", 8, true})
			equal(t, g.seat("ann").AtParty().Tally, Tally{Score: 1, Rounds: 1})
			g.do(Enter("ann"))
			equal(t, []bool{g.seat("ann").Away, g.seat("ann").WentHome}, []bool{false, false})
		})
	}
}

func TestNeitherAPauseNorAVoteKeepsAnybodyFromGoingHome(t *testing.T) {
	g := playing(t, 4)
	g.do(Join("eve", "eve"), ProposeRestart("ann", SameCut, nil), PauseRound("bob"), GoHome("eve"), GoHome("bob"), GoHome("ann"))
	equal(t, []any{g.SeatOf("eve") == nil, g.Vote.Status}, []any{true, VoteCancelled})
	g.clocks("cy: stray 20, hand 20, STRAY waits")
}

func TestARoundIsPausedWhenItsLastPlayerGoesHome(t *testing.T) {
	g := playing(t, 2)
	g.do(SitOut("ann", g.id("ann")), GoHome("bob"))
	equal(t, []bool{g.seat("bob").WentHome, g.seat("ann").Away}, []bool{true, false})
	g.clocks("ann: stray 20, hand 0, STRAY waits")

	g.do(ResumeRound("ann"), GoHome("ann"))
	equal(t, []any{g.Pause.Nickname, g.seat("ann").Away}, []any{"ann", false})
}
