package model

import (
	"image"
	"iter"
	"math"
	"slices"
)

// layout works out new places for some groups, in the cells round the frame. Sorted pieces get the cells
// that they need, and unsorted ones make way for them.
type layout struct {
	*jigsawMove
	grid spreadGrid
	// cells are all those round the frame, in the order in which they are filled.
	cells []image.Point
	// kept has the cells under what must stay: joined, held and sorted pieces, and those that this move has laid.
	kept map[image.Point]bool
	// unsorted has the other pieces in each cell.
	unsorted map[image.Point][]int
	// lifted has the leaders of the groups that are off the table for this move.
	lifted map[int]bool
	// unlaid has the unsorted pieces that are lifted, and wait for spreadUnlaid.
	unlaid []int
	places []GroupPlace
}

// newLayout starts a layout with some groups lifted.
func (m *jigsawMove) newLayout(leaders []int) *layout {
	l := &layout{
		jigsawMove: m, grid: newSpreadGrid(m.cut, m.Photo, m.Jigsaw.Rotation),
		kept: map[image.Point]bool{}, unsorted: map[image.Point][]int{}, lifted: map[int]bool{},
	}
	l.cells = l.grid.cellsRoundFrame(m.Jigsaw.Bounds)
	for _, leader := range leaders {
		l.lifted[leader] = true
	}
	for leader, group := range m.Jigsaw.Table.looseGroups() {
		if group.Tray == 0 && !l.lifted[leader] {
			l.leave(leader)
		}
	}
	return l
}

// leave notes the cells under a group that stays where it lies.
func (l *layout) leave(leader int) {
	for _, box := range l.boxesOf(leader) {
		for _, cell := range l.grid.cellsUnder(box) {
			if l.isUnsorted(leader) {
				l.unsorted[cell] = append(l.unsorted[cell], leader)
			} else {
				l.kept[cell] = true
			}
		}
	}
}

// isUnsorted reports whether a loose group is a single piece that nobody holds, in a place that nobody chose.
func (m *jigsawMove) isUnsorted(leader int) bool {
	group := m.Jigsaw.Table.record(leader)
	return group.Size == 1 && !group.Sorted && !m.held[leader]
}

// boxesOf yields each piece of a group, with the area that it covers.
func (m *jigsawMove) boxesOf(leader int) iter.Seq2[int, Bounds] {
	return func(yield func(int, Bounds) bool) {
		lies := m.poseOfGroup(leader)
		for piece := range m.Jigsaw.Table.members(leader) {
			if !yield(piece, m.cut.box(piece, lies.centreOf(m.cut.home(piece)), lies.rotation)) {
				return
			}
		}
	}
}

// groupBox is the area that a group covers.
func (m *jigsawMove) groupBox(leader int) Bounds {
	covered := Bounds{Left: m.Jigsaw.Table.record(leader).X, Top: m.Jigsaw.Table.record(leader).Y}
	for _, box := range m.boxesOf(leader) {
		covered = covered.union(box)
	}
	return covered
}

// layInCells puts a sorted group in the middle of some cells, and lifts the unsorted pieces that were there.
func (l *layout) layInCells(leader int, cells image.Rectangle) {
	area := l.grid.area(cells.Min).union(l.grid.area(cells.Max.Sub(oneCell)))
	group := l.Jigsaw.Table.record(leader)
	to := group.centre().plus(area.centre().minus(l.groupBox(leader).centre()))
	l.places = append(l.places, GroupPlace{Leader: leader, X: math.Round(to.X), Y: math.Round(to.Y), Rotation: group.Rotation, Sorted: true})
	for cell := range cellsIn(cells) {
		l.kept[cell] = true
		for _, piece := range l.unsorted[cell] {
			if !l.lifted[piece] {
				l.lifted[piece], l.unlaid = true, append(l.unlaid, piece)
			}
		}
	}
}

// spreadUnlaid shuffles the unlaid pieces into free cells. It returns those for which none is left, which
// happens only on a table that people have covered.
func (l *layout) spreadUnlaid() (left []int) {
	shuffle(l.rng, l.unlaid)
	stays := func(piece int) bool { return !l.lifted[piece] }
	for _, cell := range l.cells {
		if len(l.unlaid) > 0 && !l.kept[cell] && !slices.ContainsFunc(l.unsorted[cell], stays) {
			l.scatter(l.unlaid[0], cell)
			l.unlaid = l.unlaid[1:]
		}
	}
	return l.unlaid
}

// scatter puts an unsorted piece in a cell.
func (l *layout) scatter(piece int, cell image.Point) {
	l.places = append(l.places, l.grid.lay(piece, l.Jigsaw.Table.record(piece).Rotation, cell, l.rng))
}
