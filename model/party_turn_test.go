package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestWithNoStraysOnlyTheHandClockHasTime(t *testing.T) {
	g := playing(t, 2)
	g.clocks("ann: stray 0, hand 20, HAND runs")
	g.wait(4)
	g.place("ann", g.hand("ann")[0])
	g.clocks("bob: stray 0, hand 20, HAND runs")
}

func TestAPlayerWithNoHandIsSkippedUntilThereIsAStray(t *testing.T) {
	g := playing(t, 2)
	for _, piece := range g.hand("ann") {
		g.place("ann", piece)
		g.do(EndTurn("bob", nil))
	}
	g.clocks("bob: stray 0, hand 20, HAND runs")
	g.fumble("bob")
	g.clocks("ann: stray 20, hand 0, STRAY runs")
}

func TestAMissedPieceStraysWhereItWasDraggedAndRests(t *testing.T) {
	g := playing(t, 2)
	stray, piece := g.fumble("ann"), g.hand("bob")[0]
	g.do(Play("bob", Move{PieceID: piece, Rotation: new(90), To: &Point{X: 1, Y: 1}}), Play("bob", Move{PieceID: piece, To: &Point{X: 7, Y: 9}}))
	g.wait(20)
	g.clocks("bob: stray 20, hand 0, STRAY runs")
	p := g.Piece(piece)
	equal(t, []any{p.State, p.Centre, p.Rotation, p.Resting, len(g.hand("bob"))}, []any{Stray, Point{X: 7, Y: 9}, 90, true, 3})

	// The resting piece does not keep the stray clock going.
	g.place("bob", stray)
	g.clocks("ann: stray 20, hand 20, STRAY runs")
	equal(t, g.Piece(piece).Resting, false)
}

func TestEndingATurn(t *testing.T) {
	g := playing(t, 2)
	g.refuse(EndTurn("bob", nil), NotYourTurn)
	g.do(EndTurn("ann", new(1)), EndTurn("bob", new(2)))
	g.refuse(EndTurn("ann", new(1)), TurnOver)
	equal(t, len(g.hand("ann")), 4)
}
