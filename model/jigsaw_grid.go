package model

import (
	"cmp"
	"image"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	// spreadAspect is the shape that spread pieces fill: that of a monitor.
	spreadAspect = 16.0 / 9
	// mostPiecesInRing is the size up to which pieces lie in a ring that hugs the frame, so that they stay
	// large on a screen of any shape.
	mostPiecesInRing = 24
)

// spreadGrid divides the table into cells that each hold any one piece, at any turn that it can have.
type spreadGrid struct {
	cut   JigsawCut
	frame Bounds
	cell  Point
	// gap is the least distance between the boxes of two pieces that are spread.
	gap float64
}

func newSpreadGrid(cut JigsawCut, photo Photo, rotation bool) spreadGrid {
	g := spreadGrid{cut: cut, frame: photo.frame(), gap: math.Ceil(pieceSide(photo, cut)/20) + 1}
	for _, piece := range cut {
		g.cell = Point{X: max(g.cell.X, math.Ceil(2*piece.HalfWidth)+g.gap), Y: max(g.cell.Y, math.Ceil(2*piece.HalfHeight)+g.gap)}
	}
	if rotation {
		g.cell.X = max(g.cell.X, g.cell.Y)
		g.cell.Y = g.cell.X
	}
	return g
}

// origin is where cell 0, 0 starts. It puts the grid's middle on the frame's.
func (g spreadGrid) origin() Point { return g.frame.centre() }

func (g spreadGrid) area(cell image.Point) Bounds {
	corner := g.origin().plus(Point{X: float64(cell.X) * g.cell.X, Y: float64(cell.Y) * g.cell.Y})
	return boundsBetween(corner, corner.plus(g.cell))
}

func (g spreadGrid) cellAt(p Point) image.Point {
	offset := p.minus(g.origin())
	return image.Pt(int(math.Floor(offset.X/g.cell.X)), int(math.Floor(offset.Y/g.cell.Y)))
}

// cellsUnder returns the cells that an area reaches into.
func (g spreadGrid) cellsUnder(area Bounds) (cells []image.Point) {
	from, to := area.topLeft().minus(g.origin()), area.bottomRight().minus(g.origin())
	for y := math.Floor(from.Y / g.cell.Y); y*g.cell.Y < to.Y; y++ {
		for x := math.Floor(from.X / g.cell.X); x*g.cell.X < to.X; x++ {
			cells = append(cells, image.Pt(int(x), int(y)))
		}
	}
	return cells
}

// cellsRoundFrame returns the cells of a table that are clear of the frame, in the order in which they are filled.
func (g spreadGrid) cellsRoundFrame(table Bounds) []image.Point {
	type ringCell struct {
		image.Point
		distance float64
	}
	var found []ringCell
	for _, cell := range g.cellsUnder(table) {
		if area := g.area(cell); area.gapTo(g.frame) >= 2*g.gap && table.shiftToContain(area) == (Point{}) {
			found = append(found, ringCell{cell, g.remoteness(area)})
		}
	}
	slices.SortFunc(found, func(a, b ringCell) int {
		return cmp.Or(cmp.Compare(a.distance, b.distance), inReadingOrder(a.Point, b.Point))
	})
	cells := make([]image.Point, len(found))
	for i, cell := range found {
		cells[i] = cell.Point
	}
	return cells
}

// remoteness ranks a cell's area: the lowest are filled first.
func (g spreadGrid) remoteness(area Bounds) float64 {
	if len(g.cut) <= mostPiecesInRing {
		return area.gapTo(g.frame)
	}
	offset := area.centre().minus(g.origin())
	return max((math.Abs(offset.X)+area.Width/2)/spreadAspect, math.Abs(offset.Y)+area.Height/2)
}

// lay puts a piece anywhere in a cell, so that the rows don't look ruled.
func (g spreadGrid) lay(piece, rotation int, cell image.Point, rng *rand.Rand) GroupPlace {
	area, box := g.area(cell), g.cut.box(piece, Point{}, rotation)
	along := func(start, room, size float64) float64 {
		return math.Round(start + room/2 + (rng.Float64()-0.5)*(room-size-g.gap))
	}
	return GroupPlace{Leader: piece, X: along(area.Left, area.Width, box.Width), Y: along(area.Top, area.Height, box.Height), Rotation: rotation}
}

// cellsFrom returns a rectangle of cells by its first one and its size.
func cellsFrom(corner, size image.Point) image.Rectangle {
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}

var oneCell = image.Pt(1, 1)

func cellsIn(cells image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			for x := cells.Min.X; x < cells.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

func inReadingOrder(a, b image.Point) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }
