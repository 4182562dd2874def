package model_test

import (
	"fmt"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestTheStepsBeforeARound(t *testing.T) {
	g := lobby(t, 3)
	g.do(CutPuzzle("ann"))
	equal(t, []any{g.Phase, g.view("bob").PieceCount, len(g.hand("bob"))}, []any{PhaseCut, 12, 0})
	cut := g.Cut
	g.do(DealPieces("ann"))
	equal(t, []any{g.Phase, len(g.hand("bob")), g.Round}, []any{PhaseDealt, 4, 0})
	hand := g.hand("bob")
	g.do(StartRound("ann"))
	equal(t, []any{g.Phase, g.Round, g.Cut, g.hand("bob")}, []any{PhasePlaying, 1, cut, hand})
	equal(t, g.Turn.PlayerID, g.Order[0])
}

func TestEveryOrderIsDrawnAndShown(t *testing.T) {
	g := lobby(t, 3)
	orders := map[string]bool{}
	for range 60 {
		round := fork(g)
		round.do(StartRound("ann"))
		orders[fmt.Sprint(round.Order)] = true
		for i, p := range round.view("ann").Players {
			equal(t, p.ID, round.Order[i])
		}
	}
	equal(t, len(orders), 6)
}

func TestTiesShareARankAndTheLastLockIsNamed(t *testing.T) {
	g := playing(t, 3)
	// Ann and Bob each take one of Cy's pieces.
	g.do(EndTurn("ann", nil), EndTurn("bob", nil))
	g.place("ann", g.fumble("cy"))
	g.do(EndTurn("ann", nil), EndTurn("bob", nil))
	stray := g.fumble("cy")
	g.do(EndTurn("ann", nil))
	g.place("bob", stray)
	g.finish()

	result := g.view("cy").Result
	var lines []string
	for _, s := range result.Standings {
		lines = append(lines, fmt.Sprint(s.Rank, " ", s.Nickname, " ", s.Score))
	}
	equal(t, lines, []string{"1 ann 5", "1 bob 5", "3 cy 2"})
	equal(t, []any{result.Complete, result.Finisher().Nickname, result.EndedAt}, []any{true, "ann", g.now})
	equal(t, g.view("cy").Timer, nil)
}

func TestARematchKeepsTheShapesAndNothingElse(t *testing.T) {
	g := finished(t)
	before := g.Room
	g.refuse(Rematch("ann", new(Difficulty("?"))), InvalidInput)
	g.do(Rematch("ann", new(Hard)))
	equal(t, []any{g.Cut, g.Photo, g.Code}, []any{before.AsParty().Cut, before.Photo, before.Code})
	equal(t, []any{g.Round, g.Settings.Difficulty, g.seat("ann").Score, g.Turn.Number}, []any{2, Hard, 0, before.AsParty().Turn.Number + 1})
	for _, p := range before.AsParty().Pieces {
		equal(t, g.Piece(p.ID), nil)
	}
}

func TestTheLobbyKeepsThePhotoAndTheHistory(t *testing.T) {
	g := finished(t)
	g.do(ReturnToLobby("ann"), Join("cy", "cy"))
	v := g.view("ann")
	equal(t, []any{g.Photo, v.PieceCount, len(v.Board()), len(v.History), v.Me.Score}, []any{landscape, 0, 0, 1, 0})
	equal(t, v.Result, nil)
}

func TestTheHistoryIsTheLastFiveRounds(t *testing.T) {
	g := finished(t)
	for range 4 {
		g.do(Rematch("ann", nil))
		g.finish()
	}
	g.do(Rematch("ann", nil))
	g.restart(ToLobby)
	var lines []string
	for _, r := range g.History {
		lines = append(lines, fmt.Sprint(r.Round, r.Complete))
	}
	equal(t, lines, []string{"6 false", "5 true", "4 true", "3 true", "2 true"})
}
