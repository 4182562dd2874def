package model

import (
	"image"
	"math"
	"slices"

	"github.com/jogak-game/jogak/model/shape"
)

// Tidying is a table's last tidying that moved anything.
type Tidying struct {
	PlayerID string `json:"playerId"`
	Count    int    `json:"count"`
	Version  int    `json:"version"`
}

// Tidy spreads out the unsorted single pieces that lie in the frame or overlap anything. Sorted pieces stay,
// but for those that hide one another, which are opened out where they lie.
func (by Mover) Tidy() Command {
	return by.command(func(m *jigsawMove) error {
		strays, heaped := m.untidyPieces()
		l := m.newLayout(slices.Concat(strays, heaped))
		l.unlaid = strays
		l.openOut(heaped)
		l.spreadUnlaid()
		if m.rearrange(groupsMoved{Places: l.places, UndoFor: m.player.ID}); l.places != nil {
			m.emit(&tidied{PlayerID: m.player.ID, Count: len(l.places)})
		}
		return nil
	})
}

// untidyPieces returns the unsorted pieces that are in the way, and the sorted ones that lie in heaps.
func (m *jigsawMove) untidyPieces() (strays, heaped []int) {
	grid := newSpreadGrid(m.cut, m.Photo, m.Jigsaw.Rotation)
	var singles []int
	boxes, inCell := make([]Bounds, len(m.cut)), map[image.Point][]int{}
	for leader, group := range m.Jigsaw.Table.looseGroups() {
		if group.Tray != 0 {
			continue
		}
		if group.Size == 1 && !m.held[leader] {
			singles = append(singles, leader)
		}
		for piece, box := range m.boxesOf(leader) {
			boxes[piece] = box
			for _, cell := range grid.cellsUnder(box) {
				inCell[cell] = append(inCell[cell], piece)
			}
		}
	}
	hidingDistance := pieceSide(m.Photo, m.cut) / 2
	for _, piece := range singles {
		box := boxes[piece]
		anyNear := func(test func(other int) bool) bool {
			return slices.ContainsFunc(grid.cellsUnder(box), func(cell image.Point) bool {
				return slices.ContainsFunc(inCell[cell], func(other int) bool { return other != piece && test(other) })
			})
		}
		overlaps := func(other int) bool { return box.gapTo(boxes[other]) < 0 }
		hides := func(other int) bool {
			return box.centre().distanceTo(boxes[other].centre()) < hidingDistance && !m.isUnsorted(m.Jigsaw.Table.leaderOf(other))
		}
		switch isUnsorted := m.isUnsorted(piece); {
		case isUnsorted && (box.gapTo(grid.frame) < 0 || anyNear(overlaps)):
			strays = append(strays, piece)
		case !isUnsorted && anyNear(hides):
			heaped = append(heaped, piece)
		}
	}
	return strays, heaped
}

// openOut gives each of some sorted pieces the nearest cell that it can have.
func (l *layout) openOut(pieces []int) {
	cells := slices.DeleteFunc(slices.Clone(l.cells), func(cell image.Point) bool { return l.kept[cell] })
	for _, piece := range pieces[:min(len(pieces), len(cells))] {
		from := l.grid.cellAt(l.Jigsaw.Table.record(piece).centre())
		nearest, least := 0, math.MaxInt
		for i, cell := range cells {
			if gap := cell.Sub(from); gap.X*gap.X+gap.Y*gap.Y < least {
				nearest, least = i, gap.X*gap.X+gap.Y*gap.Y
			}
		}
		l.layInCells(piece, cellsFrom(cells[nearest], oneCell))
		cells[nearest] = cells[len(cells)-1]
		cells = cells[:len(cells)-1]
	}
}

// PutBack returns single pieces, from wherever they are, to free spots among the unsorted ones. It passes over any that can't go.
func (by Mover) PutBack(pieces []int) Command {
	return by.command(func(m *jigsawMove) error {
		singles, err := takeAny(pieces, shape.MaxPieces, m.takeSingle)
		if err != nil {
			return err
		}
		l := m.newLayout(singles)
		l.unlaid = singles
		for i, piece := range l.spreadUnlaid() {
			l.scatter(piece, l.cells[i])
		}
		m.rearrange(groupsMoved{Places: l.places, UndoFor: m.player.ID})
		return nil
	})
}

type tidied struct {
	PlayerID string `json:"playerId"`
	Count    int    `json:"count"`
}

func (*tidied) isFrequent() {}

func (e *tidied) apply(r *Room) {
	r.AsJigsaw().Tidied = Tidying{PlayerID: e.PlayerID, Count: e.Count, Version: r.Version}
}
