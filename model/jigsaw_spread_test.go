package model_test

import (
	"fmt"
	"math"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
)

// wantApart fails unless the loose pieces, which are all single, lie on the table, clear of the frame and of each other.
func (p *jigsaw) wantApart() {
	p.t.Helper()
	type box struct{ x, y, halfWidth, halfHeight float64 }
	width, height, table := float64(p.Photo.Width), float64(p.Photo.Height), p.AsJigsaw().Bounds
	boxes := []box{{width / 2, height / 2, width / 2, height / 2}}
	for _, g := range modeltest.TableOf(p.Room).Loose() {
		b := box{g.X, g.Y, p.cut[g.Piece].HalfWidth, p.cut[g.Piece].HalfHeight}
		if g.Rotation%180 != 0 {
			b.halfWidth, b.halfHeight = b.halfHeight, b.halfWidth
		}
		if math.Abs(b.x-width/2)+b.halfWidth > table.Width/2 || math.Abs(b.y-height/2)+b.halfHeight > table.Height/2 {
			p.t.Fatalf("piece %d is off the table", g.Piece)
		}
		for _, c := range boxes {
			if math.Abs(b.x-c.x) <= b.halfWidth+c.halfWidth && math.Abs(b.y-c.y) <= b.halfHeight+c.halfHeight {
				p.t.Fatalf("piece %d at %v touches what is at %v", g.Piece, b, c)
			}
		}
		boxes = append(boxes, b)
	}
}

func TestPiecesStartShuffledRoundTheFrameAndApart(t *testing.T) {
	for _, photo := range []Photo{landscape, portrait, {Width: 4096, Height: 700}} {
		for i, pieces := range []int{6, 12, 50, 100, 500, 1500} {
			for _, kind := range []shape.Kind{shape.Classic, shape.Irregular} {
				t.Run(fmt.Sprint(photo.Width, kind, pieces), func(t *testing.T) {
					p := openJigsaw(t, JigsawOptions{Pieces: pieces, Shape: kind, Rotation: i%2 == 1}, photo)
					p.wantApart()
					b := p.AsJigsaw().Bounds
					equal(t, []float64{2*b.Left + b.Width, 2*b.Top + b.Height}, []float64{float64(photo.Width), float64(photo.Height)})
					p.ignore(p.by("ann").Tidy())

					turns, sameSide := map[int]bool{}, 0
					for _, g := range modeltest.TableOf(p.Room).Groups() {
						turns[g.Rotation] = true
						if (g.X < float64(photo.Width)/2) == (p.cut[g.Piece].X < float64(photo.Width)/2) {
							sameSide++
						}
					}
					equal(t, len(turns) > 1, i%2 == 1)
					equal(t, pieces < 100 || sameSide < len(p.cut)*7/10, true)
				})
			}
		}
	}
}

func TestTidyingSpreadsOnlySinglePiecesThatAreInTheWay(t *testing.T) {
	p := smallJigsaw(t, false)
	corner := Point{X: p.AsJigsaw().Bounds.Left, Y: p.AsJigsaw().Bounds.Top}
	p.drop("ann", p.shifted(0, 0, 0), p.shifted(5, away, 0), p.shifted(8, away, -away), p.shifted(11, -away, -away))
	p.drop("ann", p.shifted(6, away, 0))
	p.drop("ann", Drop{Piece: 2, X: corner.X, Y: corner.Y}, Drop{Piece: 9, X: corner.X, Y: corner.Y})
	p.hold("bob", 11)
	before := p.Version
	p.do(p.by("ann").Tidy())
	var moved []int
	for _, g := range p.AsJigsaw().TableSince(before).Groups {
		moved = append(moved, g.Piece)
	}
	equal(t, moved, []int{2, 8, 9})
	p.ignore(p.by("ann").Tidy())
}

func TestTidyingUndoesAHeap(t *testing.T) {
	p := openJigsaw(t, JigsawOptions{Pieces: 200, Shape: shape.Irregular, Rotation: true}, landscape)
	heap := make([]Drop, 150)
	for piece := range heap {
		heap[piece] = Drop{Piece: piece, X: -100, Y: 300 + float64(piece), Rotation: new(90)}
	}
	p.drop("ann", heap...)
	p.do(p.by("bob").Tidy())
	p.wantApart()
}
