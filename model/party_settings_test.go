package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestTheRangesOfTheSettings(t *testing.T) {
	g := lobby(t, 2)
	for _, bad := range []SettingsChange{
		{PiecesPerPlayer: new(2)}, {PiecesPerPlayer: new(7)}, {PiecesPerPlayer: new(11)},
		{TurnSeconds: new(4)}, {TurnSeconds: new(301)}, {TurnSeconds: new(30), Difficulty: new(Difficulty("easy"))},
	} {
		g.refuse(UpdateSettings("ann", bad), InvalidInput)
	}
	g.ignore(UpdateSettings("ann", SettingsChange{}))
	g.do(UpdateSettings("ann", SettingsChange{PiecesPerPlayer: new(10), TurnSeconds: new(300)}), CutPuzzle("ann"))
	// A form sends every field, so the hand size may be given again after the cut.
	g.do(UpdateSettings("ann", SettingsChange{PiecesPerPlayer: new(10), Difficulty: new(Hard)}))
	equal(t, g.Settings, Settings{PiecesPerPlayer: 10, TurnSeconds: 300, Difficulty: Hard})
}

func TestExtraTimeLengthensBothClocksOfOnePlayer(t *testing.T) {
	g := lobby(t, 2)
	g.refuse(SetExtraTime("ann", g.id("bob"), 99), InvalidInput)
	g.refuse(SetExtraTime("ann", g.id("bob"), 301), InvalidInput)
	g.refuse(SetExtraTime("ann", "nobody", 200), NotFound)
	g.ignore(SetExtraTime("ann", g.id("bob"), 100))
	g.do(SetExtraTime("ann", g.id("bob"), 300))
	g.start().clocks("ann: stray 0, hand 20, HAND runs")
	g.fumble("ann")
	g.clocks("bob: stray 60, hand 60, STRAY runs")
	g.wait(120)
	g.clocks("ann: stray 20, hand 20, STRAY runs")

	g.finish().do(ReturnToLobby("ann"))
	bob := g.view("ann").Players[1]
	equal(t, []int{bob.TimePercent, bob.ClockMs}, []int{300, 60_000})
}

func TestTimesChangedInMidRoundCountFromTheNextTurn(t *testing.T) {
	g := playing(t, 2)
	change := func(by string, c SettingsChange) Command { return UpdateSettings(by, c) }
	g.refuse(change("bob", SettingsChange{TurnSeconds: new(5)}), NotHost)
	g.refuse(change("ann", SettingsChange{TurnSeconds: new(4)}), InvalidInput)
	g.refuse(change("ann", SettingsChange{Difficulty: new(Hard)}), WrongPhase)
	g.refuse(change("ann", SettingsChange{PiecesPerPlayer: new(3)}), WrongPhase)
	g.do(change("ann", SettingsChange{TurnSeconds: new(5), Difficulty: new(Easy)}), SetExtraTime("ann", g.id("bob"), 300))
	g.wait(19)
	g.clocks("ann: stray 0, hand 1, HAND runs")
	equal(t, g.TimerUpdate(g.now).Timer.ClockMs, 20_000)
	g.wait(1)
	g.clocks("bob: stray 0, hand 15, HAND runs")
	g.wait(15 + 100*20)
	g.clocks("ann: stray 0, hand 5, HAND runs")
}
