package model_test

import (
	"math"
	"slices"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
)

func largeJigsaw(t *testing.T, pieces int) *jigsaw {
	t.Helper()
	return openJigsaw(t, JigsawOptions{Pieces: pieces, Shape: shape.Classic}, Photo{Width: 3000, Height: 2000})
}

// wantBlock fails unless some single pieces lie close together: within so many times the side of a square of them.
func (p *jigsaw) wantBlock(pieces []int, slack float64) {
	p.t.Helper()
	const cellInPieceSides = 1.7
	side := 3 * p.AsJigsaw().SnapDistance * cellInPieceSides * math.Sqrt(float64(len(pieces)))
	if width, height := p.reach(pieces); max(width, height) > slack*side {
		p.t.Fatalf("%d pieces lie over %.0f×%.0f, and a square of them has a side of %.0f", len(pieces), width, height, side)
	}
}

func TestGatherMakesABlockOffTheFrameOnAFreshTable(t *testing.T) {
	for _, count := range []int{2, 60, 200} {
		p := largeJigsaw(t, 1000)
		// The pieces are shuffled, so these lie all round the frame, and their middle is in it.
		p.do(p.by("ann").Gather(upTo(count)))
		equal(t, p.result().Moved, upTo(count))
		p.wantApart()
		p.wantBlock(upTo(count), 1.3)
		p.ignore(p.by("bob").Tidy())
	}
}

func TestGatherLaysPiecesInRowsInTheOrderGiven(t *testing.T) {
	p, order := largeJigsaw(t, 100), []int{7, 3, 50, 1, 20, 9, 4, 88, 2}
	p.do(p.by("ann").Gather(order))
	for i := 1; i < len(order); i++ {
		last, next := p.groupOf(order[i-1]), p.groupOf(order[i])
		equal(t, next.Y > last.Y || next.Y == last.Y && next.X > last.X, true)
	}
}

func TestGatherLeavesOtherBlocksAndWhatItCannotTake(t *testing.T) {
	p := largeJigsaw(t, 300)
	p.do(p.by("bob").Gather(upTo(100)))
	p.drop("ann", p.shifted(100, 0, 0))
	p.hold("bob", 101)
	before := modeltest.TableOf(p.Room).Groups()[:102]
	p.do(p.by("ann").Gather(upTo(200)[100:]))
	equal(t, p.result().Moved, upTo(200)[102:])
	equal(t, modeltest.TableOf(p.Room).Groups()[:102], before)
	p.wantApart()

	p.refuse(p.by("ann").Gather([]int{100, 101}), PieceLocked)
	p.refuse(p.by("ann").Gather([]int{5, 999}), InvalidInput)
	p.refuse(p.by("ann").Gather(nil), InvalidInput)
	p.refuse(p.by("ann").Gather(upTo(201)), InvalidInput)
}

func TestGatherTakesJoinedGroupsWholeAndOutOfTheFrame(t *testing.T) {
	p := largeJigsaw(t, 100)
	for _, piece := range []int{0, 1, 2, 40, 41} {
		p.drop("ann", p.shifted(piece, away, away))
	}
	loose := p.AsJigsaw().LooseCount
	p.do(p.by("ann").Gather([]int{70, 1, 2, 41, 71}))
	equal(t, []int{len(p.result().Moved), p.AsJigsaw().LooseCount}, []int{4, loose})
	side := 3 * p.AsJigsaw().SnapDistance
	for _, piece := range []int{0, 1, 2, 40, 41, 70, 71} {
		at := p.centreOf(piece)
		equal(t, at.X > -side/2 && at.X < 3000+side/2 && at.Y > -side/2 && at.Y < 2000+side/2, false)
		for other := range p.cut {
			if to := p.centreOf(other); other != piece && math.Hypot(to.X-at.X, to.Y-at.Y) < 0.8*side {
				t.Fatalf("piece %d lies on %d", piece, other)
			}
		}
	}
}

func TestATrayOfEveryPieceIsTippedRoundTheFrame(t *testing.T) {
	p := largeJigsaw(t, 500)
	all := upTo(len(p.cut))
	p.do(p.by("ann").CreateTray("All", all), p.by("bob").TipTray(1, nil))
	equal(t, slices.Equal(p.result().Moved, all), true)
	p.wantApart()
}
