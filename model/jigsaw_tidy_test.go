package model_test

import (
	"math"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
)

func TestTidyingClearsTheFrameOfSinglePiecesAndSaysWhoMovedHowMany(t *testing.T) {
	p := smallJigsaw(t, false)
	p.drop("ann", p.shifted(0, 0, 0), p.shifted(5, away, 0), p.shifted(8, away, -away), p.shifted(11, -away, -away))
	p.drop("ann", p.shifted(6, away, 0))
	p.hold("bob", 11)
	before := p.Version
	p.do(p.by("ann").Tidy())
	equal(t, p.result().Moved, []int{8})
	equal(t, p.AsJigsaw().TableSince(before).Tidied, &Tidying{PlayerID: p.id("ann"), Count: 1, Version: p.Version})
	equal(t, []bool{p.AsJigsaw().TableSince(0).Tidied == nil, p.AsJigsaw().TableSince(p.Version).Tidied == nil}, []bool{true, true})
	p.ignore(p.by("ann").Tidy())
}

func TestTidyingLeavesWhatSomebodyLaidDownAndMovesWhatIsUnderIt(t *testing.T) {
	p := largeJigsaw(t, 100)
	under := p.groupOf(50)
	p.drop("ann", Drop{Piece: 0, X: under.X, Y: under.Y})
	p.do(p.by("bob").Tidy())
	equal(t, p.result().Moved, []int{50})
	p.wantApart()
}

func TestTidyingLeavesABlockThatWasCarriedIntoTheFrame(t *testing.T) {
	p, block := largeJigsaw(t, 100), []int{0, 30, 60, 90}
	p.do(p.by("ann").Gather(block))
	var drops []Drop
	for _, piece := range block {
		drops = append(drops, Drop{Piece: piece, X: 1400 + p.groupOf(piece).X - p.groupOf(0).X, Y: 900 + p.groupOf(piece).Y - p.groupOf(0).Y})
	}
	equal(t, p.drop("ann", drops...), 0)
	p.ignore(p.by("bob").Tidy())

	// One that is then tried somewhere by itself has left its block.
	p.drop("ann", Drop{Piece: 30, X: 200, Y: 1800})
	p.do(p.by("bob").Tidy())
	equal(t, p.result().Moved, []int{30})
}

func TestTidyingOpensAHeapOutWhereItLies(t *testing.T) {
	p := openJigsaw(t, JigsawOptions{Pieces: 400, Shape: shape.Irregular, Rotation: true}, landscape)
	heap := make([]Drop, 60)
	for piece := range heap {
		heap[piece] = Drop{Piece: piece, X: -1000, Y: 300 + float64(piece), Rotation: new(90)}
	}
	p.drop("ann", heap...)
	p.do(p.by("bob").Tidy())
	p.wantApart()
	_, height := p.reach(upTo(60))
	for piece := range heap {
		at := p.groupOf(piece)
		equal(t, math.Hypot(at.X+1000, at.Y-330) < height, true)
	}
	p.wantBlock(upTo(60), 1.8)
	p.ignore(p.by("bob").Tidy())
}

func TestAPieceThatIsPutBackLiesAmongTheUnsortedOnes(t *testing.T) {
	p := largeJigsaw(t, 100)
	p.drop("ann", p.shifted(0, away, away))
	p.do(p.by("ann").CreateTray("Sky", []int{1, 2}), p.by("ann").PutBack([]int{0, 1}))
	equal(t, p.result().Moved, []int{0, 1})
	equal(t, modeltest.TableOf(p.Room).Trays[0].Pieces, []int{2})
	p.wantApart()

	p.drop("ann", p.shifted(3, away, away))
	p.drop("ann", p.shifted(4, away, away))
	p.refuse(p.by("ann").PutBack([]int{3}), NotAllowed)
}
