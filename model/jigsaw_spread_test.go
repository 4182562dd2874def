package model_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/model/shape"
)

// wantApart fails unless the loose pieces outside trays, which are all single, lie on the table, clear of the frame and of each other.
func (p *jigsaw) wantApart() {
	p.t.Helper()
	type box struct{ x, y, halfWidth, halfHeight float64 }
	width, height, table := float64(p.Photo.Width), float64(p.Photo.Height), p.AsJigsaw().Bounds
	boxes := []box{{width / 2, height / 2, width / 2, height / 2}}
	for _, g := range modeltest.TableOf(p.Room).Loose() {
		if g.TrayID != nil {
			continue
		}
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

// reach is the width and the height over which the centres of some pieces lie.
func (p *jigsaw) reach(pieces []int) (width, height float64) {
	var xs, ys []float64
	table := modeltest.TableOf(p.Room)
	for _, piece := range pieces {
		xs, ys = append(xs, table.GroupOf(piece).X), append(ys, table.GroupOf(piece).Y)
	}
	return slices.Max(xs) - slices.Min(xs), slices.Max(ys) - slices.Min(ys)
}

func upTo(n int) []int {
	pieces := make([]int, n)
	for i := range pieces {
		pieces[i] = i
	}
	return pieces
}

func TestANewTableHasTheShapeOfAMonitor(t *testing.T) {
	for _, pieces := range []int{12, 50, 100, 300, 500, 1000, 5000} {
		for i, kind := range []shape.Kind{shape.Classic, shape.Irregular, shape.Classic} {
			p := openJigsaw(t, JigsawOptions{Pieces: pieces, Shape: kind, Rotation: i == 2}, Photo{Width: 3600, Height: 2400})
			width, height := p.reach(upTo(len(p.cut)))
			table := p.AsJigsaw().Bounds
			if table.Width < 1.6*table.Height || pieces > 24 && (width < 1.6*height || width > 2.6*height) {
				t.Errorf("%d %s pieces are spread over %.0f×%.0f, on a table of %.0f×%.0f", pieces, kind, width, height, table.Width, table.Height)
			}
		}
	}
}

func TestEveryPieceFindsACellWhateverThePhotosShape(t *testing.T) {
	rng := seeded(1)
	for range 300 {
		photo := Photo{Width: 200 + rng.IntN(4000), Height: 200 + rng.IntN(4000)}
		options := JigsawOptions{Pieces: 6 + rng.IntN(38), Shape: []shape.Kind{shape.Classic, shape.Irregular}[rng.IntN(2)], Rotation: rng.IntN(2) == 0}
		if _, err := NewJigsaw(Opening{MemberID: "ann", Nickname: "ann"}, options, photo, noon, seeded(1)); CodeOf(err) != PhotoTooSmall {
			openJigsaw(t, options, photo).wantApart()
		}
	}
}
