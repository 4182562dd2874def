package model_test

import (
	"testing"
	"time"

	. "github.com/jogak-game/jogak/model"
)

func TestAPauseKeepsBothClocksToTheMillisecond(t *testing.T) {
	g := playing(t, 2)
	g.fumble("ann")
	g.wait(7.501)
	g.ignore(ResumeRound("ann"))
	g.do(PauseRound("ann"))
	equal(t, g.view("bob").Pause, &Pause{PlayerID: g.id("ann"), Nickname: "ann", Since: g.now})
	g.ignore(PauseRound("bob"))

	g.PartyRoom = reloaded(t, g.Room).AsParty()
	g.unchanged(func() { g.wait(3600) })
	g.clocks("bob: stray 12.499, hand 20, STRAY waits")
	equal(t, g.TimerUpdate(g.now).Timer.EndsAt, nil)
	g.do(ResumeRound("bob"))
	g.wait(2)
	g.clocks("bob: stray 10.499, hand 20, STRAY runs")
	equal(t, g.view("bob").Pause, nil)
}

func TestWhatIsRefusedAroundAPause(t *testing.T) {
	for _, g := range []*table{lobby(t, 2), finished(t)} {
		g.refuse(PauseRound("ann"), WrongPhase)
		g.refuse(ResumeRound("ann"), WrongPhase)
	}
	g := lobby(t, 2)
	g.do(UpdateSettings("ann", SettingsChange{Difficulty: new(Normal)}))
	peek, err := g.start().Peek("ann", g.now)
	code(t, err, "")
	g.refuse(PauseRound("stranger"), NotFound)
	g.do(PauseRound("bob"))
	for _, command := range []Command{
		grab("ann", g.hand("ann")[0]), grab("bob", g.hand("bob")[0]), EndTurn("ann", nil),
		Release("bob", g.id("bob")), SitOut("bob", g.id("bob")), ProposeRestart("ann", SameCut, nil),
	} {
		g.refuse(command, Paused)
	}
	code(t, errOf(g.Peek("ann", g.now)), Paused)
	equal(t, g.Honours(peek, g.now), false)
	g.do(PostMessage("ann", "Dinner!"))
}

func TestAVoteStandsStillInAPause(t *testing.T) {
	g := playing(t, 2)
	g.do(ProposeRestart("ann", SameCut, nil))
	g.wait(45)
	g.do(PauseRound("bob"))
	g.wait(600)
	g.refuse(CastVote("bob", g.Vote.ID, true), Paused)
	g.refuse(CancelVote("ann", g.Vote.ID), Paused)
	g.refuse(EndTurn("ann", nil), Paused)

	calledOff := fork(g)
	calledOff.do(TransferHost("ann", g.id("bob")))
	equal(t, calledOff.Vote.Status, VoteCancelled)
	calledOff.clocks("ann: stray 0, hand 20, HAND waits")

	g.do(ResumeRound("ann"))
	g.wait(14.999)
	equal(t, g.Vote.Status, VoteIsOpen)
	g.clocks("ann: stray 0, hand 20, HAND waits")
	g.wait(1.001)
	equal(t, g.Vote.Status, VoteExpired)
	g.clocks("ann: stray 0, hand 19, HAND runs")
}

func TestATurnThatBeginsInAPauseWaits(t *testing.T) {
	g := playing(t, 3)
	g.do(EndTurn("ann", nil), PauseRound("bob"))
	g.wait(100)
	g.do(RemoveMember("bob"))
	g.wait(100)
	g.clocks("cy: stray 20, hand 20, STRAY waits")
	g.do(ResumeRound("ann"))
	g.wait(1)
	g.clocks("cy: stray 19, hand 20, STRAY runs")
}

func TestAComputerThinksOnWhereAPauseStoppedIt(t *testing.T) {
	g := againstComputer(t, Average, SettingsChange{}).start()
	g.do(EndTurn("ann", nil))
	g.wait(1)
	g.do(PauseRound("ann"))
	g.wait(100)
	g.ignore(ComputerActs)
	g.do(ResumeRound("ann"))
	at, due := g.ComputerDue()
	equal(t, []any{at, due}, []any{g.now + 800, true})
}

func TestAReplayLeavesPausesOut(t *testing.T) {
	unbroken, g := playing(t, 2), playing(t, 2)
	for _, each := range []*table{unbroken, g} {
		each.wait(4)
		each.place("ann", each.hand("ann")[0])
	}
	for range 2 {
		g.do(PauseRound("ann"))
		g.wait(1800)
		g.do(ResumeRound("ann"))
	}
	equal(t, g.finish().Replay(), unbroken.finish().Replay())
	g.do(Rematch("ann", nil))
	equal(t, g.finish().Replay().PlayedMs, 8000)
}

func TestARoomThatStaysPausedExpires(t *testing.T) {
	g := playing(t, 2)
	g.wait(5)
	g.do(PauseRound("ann"))
	equal(t, g.Deadline(), g.now.Add(24*time.Hour))
	g.now = g.Deadline()
	g.refuse(ResumeRound("ann"), NotFound)
}
