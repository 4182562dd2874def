package model_test

import (
	"testing"

	"golang.org/x/text/unicode/norm"

	. "github.com/jogak-game/jogak/model"
)

func TestTwelveSeats(t *testing.T) {
	g := lobby(t, 11)
	equal(t, g.Summary().Joinable(), true)
	g.do(Join("lee", "lee"))
	equal(t, g.Summary().Joinable(), false)
	g.refuse(Join("max", "max"), RoomFull)
	g.refuse(AddComputer("ann", Average, ""), RoomFull)
	g.ignore(Join("lee", "another name"))
}

func TestAfterTheCutOnlyTheSeatedComeIn(t *testing.T) {
	g := lobby(t, 2)
	g.do(CutPuzzle("ann"))
	equal(t, g.Summary().Joinable(), false)
	g.refuse(OnlyInLobbyIf(true, Join("cy", "cy")), WrongPhase)
	g.refuse(Enter("cy"), NotFound)
	g.refuse(Leave("bob"), WrongPhase)
	g.ignore(Join("bob", "bob"))
}

func TestNicknamesDifferWithinARoom(t *testing.T) {
	g := lobby(t, 1)
	g.do(Join("bob", "할머니"), Join("cy", "Straße"))
	for _, taken := range []string{"ANN", " ann\u3000", "ａｎｎ", "\ufeffann\u200b", norm.NFD.String("할머니"), "STRASSE"} {
		g.refuse(Join("dee", taken), NicknameTaken)
	}
	g.refuse(Join("dee", ""), InvalidInput)
	g.do(Leave("bob"), Join("dee", "할머니"))
}

func TestTheLastPersonOutDeletesTheRoom(t *testing.T) {
	g := lobby(t, 2)
	g.do(AddComputer("ann", Average, ""), Leave("ann"))
	equal(t, g.IsGone(g.now), false)
	g.do(Leave("bob"))
	equal(t, g.IsGone(g.now), true)
}

func TestTheHostFreesAnothersSeat(t *testing.T) {
	g := lobby(t, 2)
	g.refuse(RemovePlayer("ann", g.id("ann"), false), NotAllowed)
	g.refuse(RemovePlayer("ann", "nobody", false), NotFound)
	g.do(RemovePlayer("ann", g.id("bob"), false))
	code(t, errOf(g.View("bob", g.context())), NotFound)
	g.do(Join("bob", "bob"))
}

func TestHidingKeepsSeatScoreAndOrder(t *testing.T) {
	g := playing(t, 2)
	g.do(EndTurn("ann", nil))
	g.place("bob", g.hand("bob")[0])
	before := g.view("ann").Players
	g.refuse(Hide("ann"), NotAllowed)
	g.do(Hide("bob"))
	g.ignore(Hide("bob"))
	equal(t, g.seat("bob").Hidden, true)
	equal(t, g.view("ann").Players, before)
	g.do(Enter("bob"))
	equal(t, g.seat("bob").Hidden, false)
}

func TestNobodySitsInAComputersSeat(t *testing.T) {
	g := lobby(t, 1)
	g.do(AddComputer("ann", Average, ""))
	g.refuse(Leave(""), NotFound)
}
