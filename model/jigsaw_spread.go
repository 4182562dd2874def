package model

import (
	"cmp"
	"image"
	"math"
	"math/rand/v2"
	"slices"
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
func (g spreadGrid) origin() Point { return Point{X: g.frame.Width / 2, Y: g.frame.Height / 2} }

func (g spreadGrid) area(cell image.Point) Bounds {
	corner := g.origin().plus(Point{X: float64(cell.X) * g.cell.X, Y: float64(cell.Y) * g.cell.Y})
	return boundsBetween(corner, corner.plus(g.cell))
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

// cellsRoundFrame returns the cells of a table that are clear of the frame, nearest to it first.
func (g spreadGrid) cellsRoundFrame(table Bounds) []image.Point {
	type ringCell struct {
		image.Point
		distance float64
	}
	var found []ringCell
	for _, cell := range g.cellsUnder(table) {
		area := g.area(cell)
		if distance := area.gapTo(g.frame); distance >= 2*g.gap && table.shiftToContain(area) == (Point{}) {
			found = append(found, ringCell{cell, distance})
		}
	}
	slices.SortFunc(found, func(a, b ringCell) int { return cmp.Or(cmp.Compare(a.distance, b.distance), a.Y-b.Y, a.X-b.X) })
	cells := make([]image.Point, len(found))
	for i, cell := range found {
		cells[i] = cell.Point
	}
	return cells
}

// lay puts a piece anywhere in a cell, so that the rows don't look ruled.
func (g spreadGrid) lay(piece, rotation int, cell image.Point, rng *rand.Rand) GroupPlace {
	area, box := g.area(cell), g.cut.box(piece, Point{}, rotation)
	along := func(start, room, size float64) float64 {
		return math.Round(start + room/2 + (rng.Float64()-0.5)*(room-size-g.gap))
	}
	return GroupPlace{Leader: piece, X: along(area.Left, area.Width, box.Width), Y: along(area.Top, area.Height, box.Height), Rotation: rotation}
}

// spread lays the pieces round the frame, shuffled, and returns a table with room to work beyond them.
func spread(cut JigsawCut, photo Photo, rotation bool, rng *rand.Rand) (table Bounds, places []GroupPlace) {
	g := newSpreadGrid(cut, photo, rotation)
	cellSide := max(g.cell.X, g.cell.Y)
	// A band of depth d round the frame has an area of 4d² + 2d(width + height). Two cells more
	// make up for those that its edges cut through.
	half, needed := (g.frame.Width+g.frame.Height)/2, float64(len(cut))*g.cell.X*g.cell.Y
	depth := (math.Sqrt(half*half+needed)-half)/2 + 2*(cellSide+g.gap)
	cells := g.cellsRoundFrame(g.frame.grown(depth))[:len(cut)]

	used := g.frame
	for i, piece := range rng.Perm(len(cut)) {
		var turn int
		if rotation {
			turn = 90 * rng.IntN(4)
		}
		places, used = append(places, g.lay(piece, turn, cells[i], rng)), used.union(g.area(cells[i]))
	}
	// The same margin on every side keeps the frame in the middle.
	reach := max(-used.Left, -used.Top, used.bottomRight().X-g.frame.Width, used.bottomRight().Y-g.frame.Height)
	return g.frame.grown(math.Ceil(reach + max(cellSide, half/4))), places
}

// TidyTable spreads out the single pieces that overlap anything or lie in the frame, and that nobody else holds.
func TidyTable(by string, cut JigsawCut, pointers Pointers) Command {
	return func(d *draft) error {
		m, err := d.jigsawMove(by, cut, pointers)
		if err != nil {
			return err
		}
		g := newSpreadGrid(cut, d.Photo, m.Jigsaw.Rotation)
		untidy, taken := m.untidyPieces(g)
		free := slices.DeleteFunc(g.cellsRoundFrame(m.Jigsaw.Bounds), func(cell image.Point) bool { return taken[cell] })
		shuffle(d.rng, untidy)
		var moved groupsMoved
		// On a table that people have covered, the pieces for which no cell is left stay where they are.
		for i, piece := range untidy[:min(len(untidy), len(free))] {
			moved.Places = append(moved.Places, g.lay(piece, m.Jigsaw.Table.record(piece).Rotation, free[i], d.rng))
		}
		if moved.Places != nil {
			d.emit(&moved)
		}
		return nil
	}
}

// untidyPieces returns the pieces to be tidied, and the cells that the other loose ones reach into.
func (m *jigsawMove) untidyPieces(g spreadGrid) (untidy []int, taken map[image.Point]bool) {
	var loose []int
	boxes, inCell := make([]Bounds, len(m.cut)), map[image.Point][]int{}
	for leader := range m.Jigsaw.Table.looseGroups() {
		lies := m.poseOfGroup(leader)
		for piece := range m.Jigsaw.Table.members(leader) {
			loose, boxes[piece] = append(loose, piece), m.cut.box(piece, lies.centreOf(m.cut.home(piece)), lies.rotation)
			for _, cell := range g.cellsUnder(boxes[piece]) {
				inCell[cell] = append(inCell[cell], piece)
			}
		}
	}
	taken = map[image.Point]bool{}
	for _, piece := range loose {
		cells := g.cellsUnder(boxes[piece])
		overlapsIn := func(cell image.Point) bool {
			return slices.ContainsFunc(inCell[cell], func(other int) bool { return other != piece && boxes[piece].gapTo(boxes[other]) < 0 })
		}
		if m.Jigsaw.Table.record(piece).isLooseSingle() && !m.held[piece] && (boxes[piece].gapTo(g.frame) < 0 || slices.ContainsFunc(cells, overlapsIn)) {
			untidy = append(untidy, piece)
			continue
		}
		for _, cell := range cells {
			taken[cell] = true
		}
	}
	return untidy, taken
}
