package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

// restart has the vote passed.
func (g *table) restart(kind RestartKind) {
	g.t.Helper()
	g.do(ProposeRestart("ann", kind, nil))
	for _, name := range people[1:g.Vote.Needed] {
		g.do(CastVote(name, g.Vote.ID, true))
	}
	equal(g.t, g.Vote.Status, VotePassed)
}

func TestAVoteTakesMoreThanHalf(t *testing.T) {
	for _, c := range []struct{ players, yes, no int }{{7, 4, 4}, {4, 3, 2}, {2, 2, 1}} {
		g := lobby(t, c.players)
		g.do(StartRound("ann"), ProposeRestart("ann", SameCut, nil))
		equal(t, g.Vote.Needed, c.yes)
		votes := func(voters []string, approve bool) VoteStatus {
			g := fork(g)
			for _, name := range voters {
				equal(t, g.Vote.Status, VoteIsOpen)
				g.do(CastVote(name, g.Vote.ID, approve))
			}
			return g.Vote.Status
		}
		equal(t, votes(people[1:c.yes], true), VotePassed)
		equal(t, votes(people[1:1+c.no], false), VoteRejected)
	}
}

func TestWhatIsRefusedAroundAVote(t *testing.T) {
	g := playing(t, 4)
	g.refuse(CastVote("bob", "none", true), NoVote)
	g.refuse(ProposeRestart("ann", "AGAIN", nil), InvalidInput)
	g.refuse(ProposeRestart("ann", SameCut, new(Difficulty(""))), InvalidInput)
	g.do(ProposeRestart("ann", SameCut, nil))
	g.do(CastVote("bob", g.Vote.ID, false))
	g.refuse(ProposeRestart("ann", ToLobby, nil), VoteOpen)
	g.refuse(grab("ann", g.hand("ann")[0]), VoteOpen)
	g.refuse(EndTurn("ann", nil), VoteOpen)
	g.refuse(Release("bob", g.id("bob")), VoteOpen)
	g.refuse(CastVote("ann", g.Vote.ID, true), AlreadyVoted)
	g.refuse(CastVote("bob", g.Vote.ID, true), AlreadyVoted)
	g.refuse(CastVote("cy", "an earlier vote", true), NoVote)
	g.refuse(CancelVote("bob", g.Vote.ID), NotHost)
	g.refuse(CancelVote("ann", "an earlier vote"), NoVote)
	g.wait(60)
	g.refuse(CastVote("cy", g.Vote.ID, true), NoVote)
}

func TestAfterAFailedVoteTheTurnHasTheTimeThatItHad(t *testing.T) {
	for status, end := range map[VoteStatus]func(*table){
		VoteRejected:  func(g *table) { g.do(CastVote("bob", g.Vote.ID, false)); g.wait(2) },
		VoteCancelled: func(g *table) { g.do(CancelVote("ann", g.Vote.ID)); g.wait(2) },
		VoteExpired:   func(g *table) { g.wait(2.001) },
	} {
		g := playing(t, 2)
		g.fumble("ann")
		g.wait(7.5)
		g.do(ProposeRestart("ann", SameCut, new(Hard)))
		g.wait(59.999)
		g.clocks("bob: stray 12.5, hand 20, STRAY waits")
		equal(t, g.TimerUpdate(g.now).Timer.EndsAt, nil)
		end(g)
		g.clocks("bob: stray 10.5, hand 20, STRAY runs")
		equal(t, []any{g.Vote.Status, g.Settings.Difficulty}, []any{status, Easy})
	}
}

func TestAVotePassesAtOnceWhenTheOtherPlayerIsAway(t *testing.T) {
	g := playing(t, 2)
	g.place("ann", g.hand("ann")[0])
	cut := g.Cut
	g.do(Release("bob", g.id("bob")), ProposeRestart("ann", SameCut, new(Normal)))
	equal(t, []any{g.Vote.Status, g.Vote.Needed}, []any{VotePassed, 1})
	equal(t, []any{g.Round, g.Cut, g.Settings.Difficulty, g.seat("ann").Score}, []any{2, cut, Normal, 0})
	equal(t, []any{g.History[0].Complete, g.History[0].Standings[0].Score}, []any{false, 1})
	g.clocks("ann: stray 20, hand 20, STRAY runs")
	g.restart(ToLobby)
	equal(t, g.Phase, PhaseLobby)
}

func TestAPlayerWhoIsAwayHasASayOnlyOnComingBack(t *testing.T) {
	g := playing(t, 4)
	g.do(Release("dee", g.id("dee")), ProposeRestart("ann", SameCut, nil))
	equal(t, g.Vote.Needed, 2)
	g.refuse(CastVote("dee", g.Vote.ID, true), NotAllowed)

	without := fork(g)
	without.do(CastVote("bob", g.Vote.ID, false), CastVote("cy", g.Vote.ID, true))
	equal(t, without.Vote.Status, VotePassed)

	g.do(Enter("dee"), CastVote("dee", g.Vote.ID, true))
	equal(t, []any{g.Vote.Status, g.Vote.Needed}, []any{VoteIsOpen, 3})
}
