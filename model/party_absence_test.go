package model_test

import (
	"math"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

func TestOnlyAnUntouchedTurnIsMissed(t *testing.T) {
	g := playing(t, 2)
	missed := func(ann, bob int) {
		t.Helper()
		equal(t, []int{g.seat("ann").AtParty().MissedTurns, g.seat("bob").AtParty().MissedTurns}, []int{ann, bob})
	}
	g.do(PostMessage("ann", "thinking"))
	g.wait(40)
	missed(1, 1)
	g.do(EndTurn("ann", nil), grab("bob", g.hand("bob")[0]))
	g.wait(20)
	missed(0, 0)
}

func TestAnotherIsReleasedAfterTwoMissedTurns(t *testing.T) {
	g := playing(t, 3)
	g.wait(79.999)
	g.refuse(Release("cy", g.id("ann")), NotAllowed)
	g.refuse(Release("cy", "nobody"), NotFound)
	g.wait(0.001)
	equal(t, g.seat("ann").Away, false)
	g.do(Release("cy", g.id("ann")))
	equal(t, g.seat("ann").Away, true)
	g.ignore(Release("cy", g.id("ann")))
}

func TestReleasingIsForRoundsAndLeavesOnePerson(t *testing.T) {
	g := lobby(t, 2)
	g.do(AddComputer("ann", Average, ""))
	g.refuse(Release("bob", g.id("bob")), WrongPhase)
	g.start().do(Release("bob", g.id("bob")))
	g.refuse(Release("ann", g.id("ann")), NotAllowed)
}

func TestAReleasedHandRestsOnTheBoard(t *testing.T) {
	g := playing(t, 3)
	hand := g.hand("bob")
	g.do(Release("bob", g.id("bob")))
	equal(t, g.strays(), hand)
	g.clocks("ann: stray 0, hand 20, HAND runs")
	g.refuse(grab("ann", hand[0]), PieceResting)
	g.do(EndTurn("ann", nil))
	g.clocks("cy: stray 20, hand 20, STRAY runs")
}

func TestNoReleasedPieceLandsWhereItWouldLock(t *testing.T) {
	start := playing(t, 2)
	for range 200 {
		g := fork(start)
		g.do(Release("bob", g.id("bob")))
		for _, id := range g.strays() {
			p := g.Piece(id)
			if home := modeltest.Home(p); math.Hypot(home.X-p.Centre.X, home.Y-p.Centre.Y) <= min(80, float64(min(p.Place.W, p.Place.H))/4) {
				t.Fatalf("%+v is at its place", p)
			}
		}
	}
}

func TestReleaseEndsTheTurnAndEnteringComesBackForStrays(t *testing.T) {
	g := playing(t, 2)
	g.place("ann", g.hand("ann")[0])
	g.do(EndTurn("bob", nil), grab("ann", g.hand("ann")[0]), Release("ann", g.id("ann")))
	equal(t, []int{len(g.strays()), g.seat("ann").Score}, []int{3, 1})
	g.do(EndTurn("bob", nil))
	g.clocks("bob: stray 20, hand 20, STRAY runs")
	g.do(Enter("ann"), EndTurn("bob", nil))
	g.clocks("ann: stray 20, hand 0, STRAY runs")
}

// waysOn are the ways from the finish to the next round, for a room with a photo in its pile.
func waysOn(host string) map[string][]Command {
	return map[string][]Command{
		"a rematch":      {Rematch(host, nil)},
		"the next photo": {PlayNextPhoto(host, nil)},
		"the lobby":      {ReturnToLobby(host), StartRound(host)},
	}
}

func TestEveryNextRoundGoesOnWithoutThoseWhoAreStillAway(t *testing.T) {
	for name, way := range waysOn("ann") {
		t.Run(name, func(t *testing.T) {
			g := playing(t, 4)
			g.do(AddToPile(brought("bob", 800)), Release("bob", g.id("bob")), Release("cy", g.id("cy")), SitOut("dee", g.id("dee")))
			g.finish().do(Enter("cy"))
			g.do(way...)
			equal(t, []int{len(g.hand("bob")), len(g.hand("cy")), len(g.hand("dee")), len(g.strays())}, []int{0, 4, 4, 4})
			equal(t, g.seat("bob").Away, true)
		})
	}
}

func TestAHostWhoSitsARoundOutKeepsTheRole(t *testing.T) {
	g := playing(t, 3)
	g.do(SitOut("ann", g.id("ann")))
	equal(t, []any{g.Host().Nickname, g.mover()}, []any{"ann", "bob"})

	voting := fork(g)
	voting.do(ProposeRestart("ann", SameCut, nil))
	equal(t, []any{voting.Vote.Status, voting.Vote.Needed}, []any{VoteIsOpen, 2})
	removed := fork(g)
	removed.do(RemoveMember("ann"))
	equal(t, removed.Host().Nickname, "bob")

	g.finish().do(Rematch("ann", nil))
	equal(t, len(g.hand("ann")), 4)
}

func TestALobbyIsLeftToSomebodyWhoIsAwayIfThereIsNobodyElse(t *testing.T) {
	g := finished(t)
	g.do(Release("bob", g.id("bob")), ReturnToLobby("ann"), Leave("ann"))
	equal(t, []any{g.Host().Nickname, g.Host().Away}, []any{"bob", false})
}

func TestARemovedMemberLeavesALobby(t *testing.T) {
	g := lobby(t, 2)
	g.ignore(RemoveMember("stranger"))
	g.do(RemoveMember("ann"))
	equal(t, []any{len(g.Players), g.Host().Nickname}, []any{1, "bob"})
}

func TestARemovedMemberIsReleasedAndKeepsTheirName(t *testing.T) {
	g := playing(t, 3)
	g.do(ProposeRestart("ann", SameCut, nil), RemoveMember("cy"))
	equal(t, []any{g.seat("cy").Away, len(g.strays()), g.Vote.Status}, []any{true, 4, VoteCancelled})
	g.refuse(Enter("cy"), NotFound)
	g.finish().do(ReturnToLobby("ann"))
	equal(t, []any{len(g.Players), g.History[0].Standings[2].Nickname}, []any{2, "cy"})
}

func TestAMemberRemovedAfterTheCutIsDealtStrays(t *testing.T) {
	g := lobby(t, 2)
	g.do(CutPuzzle("ann"), RemoveMember("ann"), StartRound("bob"))
	g.clocks("bob: stray 20, hand 20, STRAY runs")
}

func TestARemovedHostStandsInUntilSomebodyComesBack(t *testing.T) {
	g := playing(t, 2)
	g.do(Release("bob", g.id("bob")), RemoveMember("ann"))
	g.wait(600)
	g.do(Enter("bob"))
	equal(t, []any{g.Host().Nickname, g.mover(), len(g.strays())}, []any{"bob", "bob", 8})
	g.do(RemoveMember("bob"))
	equal(t, g.IsGone(g.now), true)
}

func TestSittingOutOutlastsAReloadAndEndsWithTheRound(t *testing.T) {
	g := playing(t, 3)
	g.refuse(SitOut("ann", g.id("bob")), NotAllowed)
	g.do(SitOut("bob", g.id("bob")), Release("cy", g.id("cy")))
	g.ignore(EnterUnlessSittingOut("bob"))
	back := fork(g)
	back.do(EnterUnlessSittingOut("cy"), Enter("bob"))
	equal(t, []bool{back.seat("cy").Away, back.seat("bob").Away, back.seat("bob").SittingOut}, []bool{false, false, false})

	g.finish().do(Rematch("ann", nil))
	equal(t, []int{len(g.hand("bob")), len(g.hand("cy"))}, []int{4, 0})
	equal(t, g.view("bob").Me.SittingOut, false)
}

func TestAComputerMissesNoTurn(t *testing.T) {
	g := lobby(t, 1)
	g.do(AddComputer("ann", Average, "robo"))
	g.start().wait(3600)
	equal(t, []int{g.seat("ann").AtParty().MissedTurns, g.seat("robo").AtParty().MissedTurns}, []int{90, 0})
	g.refuse(Release("ann", g.id("robo")), NotAllowed)
}
