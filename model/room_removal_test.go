package model_test

import (
	"fmt"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

const (
	once    = false
	forGood = true
)

func TestRemovingThePlayerOnTurnScattersTheirHandAndPlayGoesOn(t *testing.T) {
	g := playing(t, 3)
	g.do(EndTurn("ann", nil))
	bob, hand := g.id("bob"), g.hand("bob")
	g.refuse(OnlyInLobbyIf(true, RemovePlayer("ann", bob, once)), WrongPhase)
	g.refuse(RemovePlayer("cy", bob, once), NotHost)
	g.refuse(RemovePlayer("ann", g.id("ann"), once), NotAllowed)

	g.do(RemovePlayer("ann", bob, once))
	equal(t, g.strays(), hand)
	equal(t, g.mover(), "cy")
	equal(t, g.RemovalOf("bob"), new(RemovedOnce))
	equal(t, g.view("ann").Players[1].Removed, true)
	code(t, errOf(g.View("bob", g.context())), NotFound)
	g.refuse(RemovePlayer("ann", bob, once), NotFound)

	g.finish().do(ReturnToLobby("ann"), Join("bob", "bob"), Leave("bob"))
	equal(t, g.RemovalOf("bob"), nil)
}

func TestSomebodyRemovedInMidRoundComesBackToTheirOwnSeat(t *testing.T) {
	for _, bar := range []bool{once, forGood} {
		g := playing(t, 3)
		bob := g.id("bob")
		g.do(Hide("bob"), RemovePlayer("ann", bob, bar))
		if bar {
			g.refuse(Join("bob", "bob"), Barred)
			g.do(LiftBar("ann", bob))
		}
		g.refuse(Join("namesake", "bob"), NicknameTaken)
		g.refuse(Join("bob", "cy"), NicknameTaken)
		g.refuse(OnlyInLobbyIf(true, Join("bob", "bob")), WrongPhase)

		g.do(Join("bob", "bob"))
		seat := g.SeatOf("bob")
		equal(t, []any{seat.ID, seat.Away, seat.Hidden, seat.Latecomer, len(g.Players)}, []any{bob, false, false, false, 3})
		equal(t, g.RemovalOf("bob"), nil)
		g.do(EndTurn("ann", nil))
		equal(t, g.mover(), "bob")

		g.do(RemovePlayer("ann", bob, once), Join("bob", "Robert"))
		equal(t, []string{g.SeatOf("bob").ID, g.SeatOf("bob").Nickname}, []string{bob, "Robert"})
	}
}

func TestAComputerCanBeRemovedInMidRoundAndStaysOutOfTheRematch(t *testing.T) {
	g := lobby(t, 2)
	g.do(AddComputer("ann", Expert, "robo"))
	g.start().do(RemovePlayer("ann", g.id("robo"), forGood))
	g.finish().do(Rematch("ann", nil))
	equal(t, g.seat("robo").Away, true)
	equal(t, g.Removals, nil)
}

func TestABarHoldsAgainstCodesAndInvitationsUntilItIsLifted(t *testing.T) {
	g := lobby(t, 3)
	bob := g.id("bob")
	g.do(RemovePlayer("ann", bob, forGood))
	g.refuse(Join("bob", "Somebody else"), Barred)
	g.refuse(Accept("bob", &Invitation{Status: Pending}, "bob"), Barred)
	g.refuse(Invite(Member{ID: "ann"}, Contact{Member: Member{ID: "bob"}}), Barred)
	equal(t, g.view("ann").Bars, []BarView{{PlayerID: bob, Nickname: "bob"}})
	equal(t, g.view("cy").Bars, nil)

	g.refuse(LiftBar("cy", bob), NotHost)
	g.refuse(LiftBar("ann", g.id("cy")), NotFound)
	g.do(LiftBar("ann", bob), Join("bob", "bob"))
}

func TestARoomRemembersEveryBarUpToItsLimitAndOnlyTheLatestRemovals(t *testing.T) {
	g := lobby(t, 1)
	for i := range MaxBars {
		barred, removed := fmt.Sprint("barred", i), fmt.Sprint("removed", i)
		g.do(Join(barred, barred), Join(removed, removed))
		g.do(RemovePlayer("ann", g.id(barred), forGood), RemovePlayer("ann", g.id(removed), false))
	}
	equal(t, []bool{g.Bars("barred0"), g.RemovalOf("removed49") != nil, g.RemovalOf("removed50") != nil}, []bool{true, false, true})
	g.do(Join("bob", "bob"))
	g.refuse(RemovePlayer("ann", g.id("bob"), forGood), LimitReached)
}

func TestErasingTheUploaderEndsTheRoundAndDropsThePhoto(t *testing.T) {
	g := playing(t, 3)
	g.do(EraseMember("cy"))
	equal(t, []any{g.Phase, g.Photo}, []any{PhasePlaying, landscape})

	g.do(ProposeRestart("ann", SameCut, nil), EraseMember("ann"))
	equal(t, []any{g.Phase, g.Photo, len(g.Players), g.Host().Nickname, g.ChatErasures}, []any{PhaseLobby, Photo{}, 1, "bob", 2})
}
