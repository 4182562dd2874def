package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func joinLate(name string) Command { return Join(name, name) }

func nicknames(players []PlayerView) (names []string) {
	for _, p := range players {
		names = append(names, p.Nickname)
	}
	return names
}

func TestOnlyWhoeverAsksComesInLate(t *testing.T) {
	g := lobby(t, 2)
	g.do(joinLate("cy"))
	equal(t, g.seat("cy").Latecomer, false)

	g.do(CutPuzzle("ann"))
	g.refuse(OnlyInLobbyIf(true, Join("dee", "dee")), WrongPhase)
	g.refuse(OnlyInLobbyIf(true, Accept("dee", &Invitation{Status: Pending}, "dee")), WrongPhase)
	g.refuse(Join("dee", "ANN"), NicknameTaken)
	g.do(Accept("dee", &Invitation{Status: Pending}, "dee"), StartRound("ann"))
	equal(t, []int{len(g.hand("cy")), len(g.hand("dee")), len(g.Order)}, []int{4, 0, 3})
	g.ignore(joinLate("dee"))

	for _, name := range people[4:] {
		equal(t, []bool{g.Summary().Joinable(), g.Summary().JoinableMidRound()}, []bool{false, true})
		g.do(joinLate(name))
	}
	g.refuse(joinLate("max"), RoomFull)
	equal(t, g.Summary().JoinableMidRound(), false)
}

func TestALatecomerWatchesAndChats(t *testing.T) {
	g := playing(t, 2)
	g.do(joinLate("cy"), PostMessage("cy", "Sorry I'm late"))
	v := g.view("cy")
	equal(t, [][]string{nicknames(v.Players), nicknames(v.Latecomers)}, [][]string{{"ann", "bob"}, {"cy"}})
	equal(t, []any{v.Me.Latecomer, len(v.Hand()), v.Photo}, []any{true, 0, &PhotoView{Width: 1600, Height: 1200}})
	g.refuse(EndTurn("cy", nil), NotYourTurn)
	for _, command := range []Command{
		PauseRound("cy"), ResumeRound("cy"), Release("cy", g.id("cy")), Release("ann", g.id("cy")), SitOut("cy", g.id("cy")),
		TransferHost("ann", g.id("cy")),
	} {
		g.refuse(command, NotAllowed)
	}

	g.do(ProposeRestart("ann", SameCut, nil))
	g.refuse(CastVote("cy", g.Vote.ID, true), NotAllowed)
	g.do(CastVote("bob", g.Vote.ID, false))
	equal(t, g.Vote.Status, VoteRejected)

	g.finish().refuse(KeepPicture("cy", nil), NotAllowed)
	equal(t, len(g.History[0].Standings), 2)
	equal(t, g.view("cy").Photo.URL != nil, true)
}

func TestALatecomerNeitherPeeksNorWakesAComputer(t *testing.T) {
	g := againstComputer(t, Average, SettingsChange{Difficulty: new(Normal)}).start()
	g.do(joinLate("cy"), EndTurn("ann", nil))
	code(t, errOf(g.Peek("cy", g.now)), NotAllowed)
	for member, wakes := range map[string]bool{"ann": true, "cy": false} {
		step, _ := g.NextStep(map[string]bool{member: true})
		equal(t, step != nil, wakes)
	}
}

func TestALatecomerIsDealtIntoTheNextRound(t *testing.T) {
	for name, next := range map[string]func(*table){
		"rematch": func(g *table) { g.finish().do(Rematch("ann", nil)) },
		"vote":    func(g *table) { g.restart(SameCut) },
		"lobby":   func(g *table) { g.finish().do(ReturnToLobby("ann"), StartRound("ann")) },
	} {
		t.Run(name, func(t *testing.T) {
			g := playing(t, 2)
			g.do(joinLate("cy"))
			next(g)
			equal(t, []int{g.Round, len(g.Cut), len(g.hand("cy")), len(g.view("cy").Latecomers)}, []int{2, 12, 4, 0})
			equal(t, len(g.finish().History[0].Standings), 3)
		})
	}
}

func TestAPhotoTooSmallForALatecomerLeadsToTheLobby(t *testing.T) {
	g := lobby(t, 2)
	g.do(SetPhoto("ann", Photo{ID: "small", Width: 150, Height: 120}))
	g.start().finish().do(joinLate("cy"), Rematch("ann", nil))
	equal(t, []any{g.Phase, len(g.view("ann").Players), g.view("ann").PhotoTooSmall()}, []any{PhaseLobby, 3, true})
}

func TestALatecomerGoesWithoutATrace(t *testing.T) {
	g := playing(t, 2)
	g.do(joinLate("cy"), ProposeRestart("ann", SameCut, nil))
	fork(g).do(RenameSeat("cy", "Uncle"))
	for _, command := range []Command{Leave("cy"), RemovePlayer("ann", g.id("cy"), false), RemoveMember("cy")} {
		g, cut := fork(g), g.Cut
		g.do(command, CastVote("bob", g.Vote.ID, true))
		equal(t, []any{len(g.Players), g.Round, g.Cut}, []any{2, 2, cut})
	}
}

func TestLatecomersAloneKeepNoRoom(t *testing.T) {
	g := playing(t, 2)
	g.do(joinLate("cy"), RemoveMember("ann"), RemoveMember("bob"))
	equal(t, g.Deleted, true)
}
