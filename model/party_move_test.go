package model_test

import (
	"math"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

func TestTheOrderOfAMovesRefusals(t *testing.T) {
	g := lobby(t, 2)
	old := new(0)
	g.refuse(Play("stranger", Move{PieceID: "none", Turn: old}), NotFound)
	g.refuse(Play("bob", Move{PieceID: "none", Turn: old}), WrongPhase)

	g.start().do(ProposeRestart("ann", SameCut, nil))
	g.refuse(Play("bob", Move{PieceID: "none", Turn: old}), VoteOpen)
	g.do(CancelVote("ann", g.Vote.ID))
	g.refuse(Play("bob", Move{PieceID: "none", Turn: old}), TurnOver)
	g.refuse(grab("bob", "none"), NotYourTurn)

	locked := g.hand("ann")[0]
	g.place("ann", locked)
	g.fumble("bob")
	stray, resting := g.strays()[0], g.hand("ann")[0]
	g.do(grab("ann", resting))
	g.wait(20)
	// The hand clock is now at 0, so TIME_UP applies too.
	g.refuse(grab("ann", "none"), NotFound)
	g.refuse(grab("ann", g.hand("bob")[0]), NotFound)
	g.refuse(grab("ann", locked), PieceLocked)
	g.refuse(grab("ann", resting), PieceResting)
	g.refuse(grab("ann", g.hand("ann")[0]), AlreadyRevealed)

	g.do(EndTurn("ann", nil))
	g.wait(20)
	g.refuse(Play("bob", Move{PieceID: stray, Rotation: new(45)}), TimeUp)
}

func TestTouchingAHandPieceRevealsIt(t *testing.T) {
	g := playing(t, 2)
	piece := g.hand("ann")[0]
	equal(t, g.BoardPiece(piece, links), nil)
	g.do(grab("ann", piece))
	seen := g.view("bob").Board()[0]
	equal(t, []any{seen.ID, seen.State, *seen.X, *seen.Y, seen.Rotation}, []any{piece, Revealed, 800.0, 600.0, 0})
	equal(t, *g.BoardPiece(piece, links), seen)
}

func TestAPieceStaysOnTheBoardAndTurnsByQuarters(t *testing.T) {
	g := playing(t, 2)
	piece := g.hand("ann")[0]
	for _, bad := range []Move{{To: &Point{X: math.NaN()}}, {To: &Point{Y: math.Inf(1)}}, {Rotation: new(45)}} {
		bad.PieceID = piece
		g.refuse(Play("ann", bad), InvalidInput)
	}
	g.do(Play("ann", Move{PieceID: piece, To: &Point{X: -5, Y: 1e300}, Drop: true}))
	equal(t, g.Piece(piece).Centre, Point{X: 0, Y: 1200})
	for given, want := range map[int]int{-90: 270, 450: 90, 360: 0, -900: 180} {
		g.do(Play("ann", Move{PieceID: piece, Rotation: &given}))
		equal(t, g.Piece(piece).Rotation, want)
	}
}

func TestOnlyADropOrARotationLocks(t *testing.T) {
	g := playing(t, 2)
	p := g.Piece(g.hand("ann")[0])
	home := new(modeltest.Home(p))
	g.do(Play("ann", Move{PieceID: p.ID, To: home, Drop: true, Rotation: new(180 - p.Twist)}))
	equal(t, g.Piece(p.ID).State, Revealed)

	turned := fork(g)
	turned.do(Play("ann", Move{PieceID: p.ID, Rotation: new(-p.Twist)}))
	equal(t, turned.Piece(p.ID).State, Locked)

	g.do(Play("ann", Move{PieceID: p.ID, To: &Point{}, Rotation: new(-p.Twist)}), Play("ann", Move{PieceID: p.ID, To: home}), grab("ann", p.ID))
	equal(t, g.Piece(p.ID).State, Revealed)
	g.do(Play("ann", Move{PieceID: p.ID, To: home, Drop: true}))
	equal(t, g.Piece(p.ID).State, Locked)
}

func TestThePointGoesToWhoeverLocks(t *testing.T) {
	g := playing(t, 2)
	stray := g.fumble("ann")
	g.place("bob", stray)
	equal(t, []int{g.seat("ann").Score, g.seat("bob").Score}, []int{0, 1})
	equal(t, *g.BoardPiece(stray, links).LockedByID, g.id("bob"))
}
