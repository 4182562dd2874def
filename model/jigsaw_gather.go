package model

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// What a block's spot costs for each cell of it that is not free. Moving the block by its own side costs as much
// as covering a quarter of it with unsorted pieces, so it goes some way to find bare cloth, but not across the table.
const (
	unsortedCellCost = 1
	unusableCellCost = 4
	sideOfTravelCost = 0.25
)

// Gather lays some groups out as a block, off the frame and near where they lay. Single pieces follow in rows,
// in the order given. It passes over groups that can't be taken.
func (by Mover) Gather(pieces []int) Command {
	return by.command(func(m *jigsawMove) error {
		leaders, err := takeAny(pieces, MaxGroupsAtOnce, m.take)
		if err != nil {
			return err
		}
		covered := m.groupBox(leaders[0])
		for _, leader := range leaders {
			covered = covered.union(m.groupBox(leader))
		}
		m.rearrange(groupsMoved{Places: m.layBlock(leaders, covered.centre()), UndoFor: m.player.ID, Block: true})
		return nil
	})
}

// layBlock returns the places that lay some groups out together near a point, and those of the pieces that make way.
// The block is square where there is room, and otherwise flows round the frame and whatever must stay.
func (m *jigsawMove) layBlock(leaders []int, near Point) []GroupPlace {
	l := m.newLayout(leaders)
	var singles, joined []int
	var needed int
	for _, leader := range leaders {
		if m.Jigsaw.Table.record(leader).Size == 1 {
			singles, needed = append(singles, leader), needed+1
		} else {
			size := l.cellsNeeded(leader)
			joined, needed = append(joined, leader), needed+size.X*size.Y
		}
	}
	square := l.clearestSquare(int(math.Ceil(math.Sqrt(float64(needed)))), near)

	slices.SortStableFunc(joined, func(a, b int) int { return m.Jigsaw.Table.record(b).Size - m.Jigsaw.Table.record(a).Size })
	usable := make(map[image.Point]bool, len(l.cells))
	for _, cell := range l.cells {
		usable[cell] = true
	}
	for _, leader := range joined {
		l.layJoined(leader, square, usable)
	}
	for i, cell := range l.cellsForSingles(len(singles), square) {
		l.layInCells(singles[i], cellsFrom(cell, oneCell))
	}
	l.spreadUnlaid()
	return l.places
}

// cellsNeeded is how many cells across and down a group takes.
func (l *layout) cellsNeeded(leader int) image.Point {
	box := l.groupBox(leader).grown(l.grid.gap / 2)
	return image.Pt(int(math.Ceil(box.Width/l.grid.cell.X)), int(math.Ceil(box.Height/l.grid.cell.Y)))
}

// clearestSquare returns the square of cells with this side that costs least, for what it covers and for how far it is from a point.
func (l *layout) clearestSquare(side int, near Point) (best image.Rectangle) {
	var table image.Rectangle
	for _, cell := range l.cells {
		table = table.Union(cellsFrom(cell, oneCell))
	}
	// Each entry ends up with what is saved, against unusable cells, by all those above it and to its left.
	// So any square's saving is a sum of four entries.
	across := table.Dx() + 1
	saved := make([]int, across*(table.Dy()+1))
	index := func(x, y int) int {
		return (min(max(y, table.Min.Y), table.Max.Y)-table.Min.Y)*across + min(max(x, table.Min.X), table.Max.X) - table.Min.X
	}
	for _, cell := range l.cells {
		if !l.kept[cell] {
			saved[index(cell.X+1, cell.Y+1)] = unusableCellCost - unsortedCellCost*min(len(l.unsorted[cell]), 1)
		}
	}
	for cell := range cellsIn(table) {
		x, y := cell.X, cell.Y
		saved[index(x+1, y+1)] += saved[index(x, y+1)] + saved[index(x+1, y)] - saved[index(x, y)]
	}

	least := math.Inf(1)
	for _, cell := range l.cells {
		s := cellsFrom(cell.Sub(image.Pt(side/2, side/2)), image.Pt(side, side))
		saving := saved[index(s.Max.X, s.Max.Y)] - saved[index(s.Min.X, s.Max.Y)] - saved[index(s.Max.X, s.Min.Y)] + saved[index(s.Min.X, s.Min.Y)]
		cellsAway := l.grid.area(cell).centre().distanceTo(near) / l.grid.cell.X
		if cost := cellsAway*float64(side)*sideOfTravelCost - float64(saving); cost < least {
			best, least = s, cost
		}
	}
	return best
}

// layJoined puts a group of several pieces in the first cells of a square that it fits, or else in the nearest
// to it. One that fits nowhere off the frame stays where it lies.
func (l *layout) layJoined(leader int, square image.Rectangle, usable map[image.Point]bool) {
	fits := func(cells image.Rectangle) bool {
		for cell := range cellsIn(cells) {
			if !usable[cell] || l.kept[cell] {
				return false
			}
		}
		return true
	}
	var best image.Rectangle
	size := l.cellsNeeded(leader)
	for _, corner := range l.cells {
		cells := cellsFrom(corner, size)
		isBetter := best.Empty() || cmp.Or(overhang(cells, square)-overhang(best, square), inReadingOrder(corner, best.Min)) < 0
		if isBetter && fits(cells) {
			best = cells
		}
	}
	if best.Empty() {
		l.leave(leader)
	} else {
		l.layInCells(leader, best)
	}
}

// cellsForSingles returns so many cells, in reading order, from a square that is grown until it has them.
func (l *layout) cellsForSingles(count int, square image.Rectangle) []image.Point {
	if count == 0 {
		return nil
	}
	rank := func(cell image.Point) int {
		if l.kept[cell] {
			return math.MaxInt32 // A last resort: a tray must be emptied even on a table that people have covered.
		}
		return overhang(cellsFrom(cell, oneCell), square)
	}
	ranks := make([]int, len(l.cells))
	for i, cell := range l.cells {
		ranks[i] = rank(cell)
	}
	slices.Sort(ranks)
	last := ranks[count-1]
	cells := slices.DeleteFunc(slices.Clone(l.cells), func(cell image.Point) bool { return rank(cell) > last })
	// Only the last ring is left incomplete.
	slices.SortFunc(cells, func(a, b image.Point) int { return cmp.Or(rank(a)-rank(b), inReadingOrder(a, b)) })
	slices.SortFunc(cells[:count], inReadingOrder)
	return cells[:count]
}

// overhang is by how many cells a rectangle sticks out of a square, on the side where that is most.
func overhang(cells, square image.Rectangle) int {
	return max(0, square.Min.X-cells.Min.X, square.Min.Y-cells.Min.Y, cells.Max.X-square.Max.X, cells.Max.Y-square.Max.Y)
}
