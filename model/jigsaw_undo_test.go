package model_test

import (
	"slices"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

func (p *jigsaw) groups() []PieceGroup { return modeltest.TableOf(p.Room).Groups() }

// undo returns the pieces that came back.
func (p *jigsaw) undo(by string) []int {
	p.t.Helper()
	p.do(p.by(by).Undo())
	return p.result().Moved
}

func TestEveryKindOfMoveIsUndoneInTurnAlsoAfterAReload(t *testing.T) {
	p := largeJigsaw(t, 100)
	p.do(p.by("bob").CreateTray("Sky", nil))
	ann := p.by("ann")
	var before [][]PieceGroup
	for _, move := range []Command{
		ann.Drop([]Drop{p.shifted(0, away, away)}), ann.Drop([]Drop{p.shifted(0, away, 2*away)}), ann.Tidy(), ann.Gather(upTo(40)),
		ann.PutInTray(1, upTo(20)), ann.Drop([]Drop{p.shifted(3, away, away), p.shifted(50, away, away)}), ann.PutBack([]int{3, 4}), ann.TipTray(1, nil),
	} {
		before = append(before, p.groups())
		p.do(move)
	}
	p.PartyRoom = reloaded(t, p.Room).AsParty()
	p.refuse(p.by("bob").Undo(), NothingToUndo)
	for _, want := range slices.Backward(before) {
		p.undo("ann")
		equal(t, p.groups(), want)
	}
	p.refuse(ann.Undo(), NothingToUndo)
}

func TestUndoLeavesWhatOthersHaveMovedOrHold(t *testing.T) {
	p := largeJigsaw(t, 100)
	p.drop("ann", p.shifted(9, away, away))
	p.drop("ann", p.shifted(0, away, away), p.shifted(30, away, away), p.shifted(60, away, away))
	p.drop("ann", p.shifted(90, away, -away))
	p.drop("bob", p.shifted(90, -away, -away), p.shifted(30, -away, away))
	p.hold("bob", 60)
	equal(t, p.undo("ann"), []int{})
	equal(t, p.undo("ann"), []int{0})

	// A move that its player has taken back no longer stands in the way.
	p.drop("bob", p.shifted(9, -away, away))
	p.undo("bob")
	equal(t, p.undo("ann"), []int{9})
}

func TestJoinsStayAndUndoGoesOnToTheMoveBefore(t *testing.T) {
	p := smallJigsaw(t, true)
	start := p.groupOf(11)
	p.drop("ann", p.shifted(11, -away, -away))
	p.drop("ann", p.shifted(5, away, 0))
	p.drop("ann", p.shifted(6, away, 0))
	p.drop("ann", p.shifted(0, away, away))
	p.drop("ann", p.shifted(0, 0, 0))
	joined := p.groupOf(5)
	p.drop("ann", Drop{Piece: 5, X: -500, Y: -500, Rotation: new(90)})
	p.undo("ann")
	equal(t, p.groupOf(5), joined)
	equal(t, p.undo("ann"), []int{11})
	equal(t, []any{p.groupOf(11), p.groupOf(6), p.groupOf(0).Placed, p.AsJigsaw().LooseCount}, []any{start, joined, true, 10})
	p.refuse(p.by("ann").Undo(), NothingToUndo)
}

func TestUndoPutsNothingInATrayThatIsGone(t *testing.T) {
	p := smallJigsaw(t, false)
	p.do(p.by("bob").CreateTray("Sky", []int{5}))
	p.drop("ann", p.shifted(5, away, 0))
	p.do(p.by("bob").DeleteTray(1, nil))
	equal(t, p.undo("ann"), []int{})
}

func TestOnlySoManyMovesAndPiecesAreKeptForUndo(t *testing.T) {
	p := largeJigsaw(t, 500)
	for i := range 25 {
		p.drop("ann", p.shifted(0, away+float64(i), away))
	}
	for range 20 {
		p.undo("ann")
	}
	equal(t, p.groupOf(0).X, p.cut[0].X+away+4)
	p.refuse(p.by("ann").Undo(), NothingToUndo)

	all := upTo(len(p.cut))
	p.do(p.by("ann").CreateTray("All", all), p.by("bob").TipTray(1, nil))
	equal(t, p.undo("bob"), all)
	p.refuse(p.by("ann").Undo(), NothingToUndo)
}
