package model_test

import (
	"math"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

func TestTheSnapDistance(t *testing.T) {
	for name, c := range map[string]struct {
		players, handSize, minSide, maxSide int
		snap                                func(side float64) float64
	}{
		"a large piece has 5% of the long edge": {2, 3, 330, 1600, func(float64) float64 { return 80 }},
		"a middling piece has 25% of its side":  {6, 5, 135, 310, func(side float64) float64 { return side / 4 }},
		"a small piece has 2% of the long edge": {12, 10, 70, 120, func(float64) float64 { return 32 }},
	} {
		t.Run(name, func(t *testing.T) {
			g := lobby(t, c.players)
			g.do(UpdateSettings("ann", SettingsChange{PiecesPerPlayer: &c.handSize}), StartRound("ann"))
			side := func(p *Piece) int { return min(p.Place.W, p.Place.H) }
			p := g.Piece(g.pieceIDs(func(p *Piece) bool { return side(p) >= c.minSide && side(p) <= c.maxSide })[0])
			for g.Turn.PlayerID != p.OwnerID {
				g.do(EndTurn(g.mover(), nil))
			}
			move, snap := modeltest.Solve(p), c.snap(float64(side(p)))
			home := *move.To

			move.To = &Point{X: home.X + 0.71*snap, Y: home.Y - 0.71*snap}
			g.do(Play(g.mover(), move))
			equal(t, g.Piece(p.ID).State, Revealed)

			move.To = &Point{X: home.X + snap, Y: home.Y}
			g.do(Play(g.mover(), move))
			equal(t, []any{g.Piece(p.ID).State, g.Piece(p.ID).Centre}, []any{Locked, home})
		})
	}
}

func TestARotationGivesWayToADropThatLocks(t *testing.T) {
	start := playing(t, 2)
	p := start.Piece(start.hand("ann")[0])
	home, upright := modeltest.Home(p), (360-p.Twist)%360
	off := Point{X: home.X + 81, Y: home.Y}
	for name, c := range map[string]struct {
		rotation int
		tap      Point
		want     []any
	}{
		"on its place":                   {upright, home, []any{Locked, home, upright}},
		"beside its place":               {upright, Point{X: off.X + 1, Y: off.Y}, []any{Revealed, off, (upright + 90) % 360}},
		"on its place, the wrong way up": {upright + 270, home, []any{Revealed, off, upright}},
	} {
		t.Run(name, func(t *testing.T) {
			g := fork(start)
			g.t = t
			g.do(Play("ann", Move{PieceID: p.ID, To: &off, Drop: true, Rotation: &c.rotation}))
			g.do(Play("ann", Move{PieceID: p.ID, Rotation: new(c.rotation + 90), UnlessLocksAt: &c.tap}))
			after := g.Piece(p.ID)
			equal(t, []any{after.State, after.Centre, after.Rotation}, c.want)
		})
	}
	start.refuse(Play("ann", Move{PieceID: p.ID, Rotation: new(90), UnlessLocksAt: &Point{X: math.NaN()}}), InvalidInput)
}

func TestThePieceLastTouchedIsOnTop(t *testing.T) {
	g := playing(t, 2)
	a, b := g.fumble("ann"), g.fumble("bob")
	equal(t, g.Piece(b).Layer > g.Piece(a).Layer, true)
	g.do(grab("ann", a))
	equal(t, g.Piece(a).Layer > g.Piece(b).Layer, true)
}
