package model_test

import (
	"slices"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

// greys starts a game of plain grey tiles.
func greys(t *testing.T, columns int, levels ...byte) *puzzle {
	var colours [][]byte
	for _, level := range levels {
		colours = append(colours, plain(level, level, level))
	}
	return soloOfPlainTiles(t, SoloSetup{Grid: Grid{Rows: len(levels) / columns, Columns: columns}}, colours...)
}

// lay fills the board, given the home of each cell's tile, and returns the cells that are shown as misplaced.
func (s *puzzle) lay(homes ...int) (misplaced []int) {
	s.t.Helper()
	s.expect(ResetSolo(nil, false, seeded(2)), "")
	for cell, home := range homes {
		s.put(home, cell)
	}
	for _, tile := range s.View(s.now, links).Tiles {
		if tile.Misplaced {
			misplaced = append(misplaced, *tile.Cell)
		}
	}
	slices.Sort(misplaced)
	equal(s.t, s.Status == SoloWon, misplaced == nil)
	return misplaced
}

func TestTilesThatLookTheSameStandInForEachOther(t *testing.T) {
	// The first and the last tile share no seam, and the other two are far from both.
	equal(t, greys(t, 2, 100, 0, 200, 109).lay(3, 1, 2, 0), nil)
	equal(t, greys(t, 2, 100, 0, 200, 111).lay(3, 1, 2, 0), []int{0, 3})
}

func TestASwapThatLeavesAStepAtASeamIsSeen(t *testing.T) {
	// Swapping neighbours turns their step round, which changes it by twice its size.
	equal(t, greys(t, 2, 100, 105, 0, 200).lay(1, 0, 2, 3), nil)
	equal(t, greys(t, 2, 100, 106, 0, 200).lay(1, 0, 2, 3), []int{0, 1})
	equal(t, greys(t, 2, 100, 0, 106, 200).lay(2, 1, 0, 3), []int{0, 2})
}

func TestSwapsThatPassAloneCanShowWhereTheyMeet(t *testing.T) {
	s := greys(t, 3,
		100, 150, 0,
		200, 107, 143)
	equal(t, s.lay(4, 1, 2, 3, 0, 5), nil)
	equal(t, s.lay(0, 5, 2, 3, 4, 1), nil)
	equal(t, s.lay(4, 5, 2, 3, 0, 1), []int{0, 1, 4, 5})
}

func TestAChainOfLookAlikesCarriesNoTileFar(t *testing.T) {
	s := greys(t, 4,
		100, 104, 108, 112,
		0, 40, 160, 200)
	equal(t, s.lay(0, 1, 3, 2, 4, 5, 6, 7), nil)
	// Only the tile in cell 3 looks wrong. Its home is shown with it, as the cell to swap with.
	equal(t, s.lay(1, 2, 3, 0, 4, 5, 6, 7), []int{0, 3})
}

func TestManyFaintStepsAreSeenAsPatchwork(t *testing.T) {
	s := greys(t, 5,
		100, 0, 107, 20, 40,
		60, 140, 80, 160, 120,
		180, 200, 187, 220, 240)
	equal(t, s.lay(2, 1, 0, 3, 4, 5, 6, 7, 8, 9, 12, 11, 10, 13, 14), []int{0, 2, 10, 12})
	equal(t, s.lay(2, 1, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14), nil)
	equal(t, s.lay(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 12, 11, 10, 13, 14), nil)
}

func TestAGameStoredWithoutEdgesKeepsItsLookAlikes(t *testing.T) {
	s := greys(t, 2, 100, 106, 0, 200)
	s.Picture.Edges = nil
	equal(t, s.lay(1, 0, 3, 2), []int{2, 3})
	equal(t, s.lay(1, 0, 2, 3), nil)
}

func TestOnlyAFullBoardShowsItsMisplacedTiles(t *testing.T) {
	s := soloOf(t, SoloSetup{Grid: twoByTwo}, plain(9, 9, 9), plain(9, 9, 9))
	misplaced := func() (homes [4]bool) {
		for i, tile := range s.View(s.now, links).Tiles {
			homes[s.Tiles[i].Home] = tile.Misplaced
		}
		return homes
	}
	s.put(0, 1, 1, 0, 2, 3)
	equal(t, misplaced(), [4]bool{})
	s.put(3, 2)
	equal(t, misplaced(), [4]bool{2: true, 3: true})
	s.put(3, 3)
	equal(t, misplaced(), [4]bool{})
}
