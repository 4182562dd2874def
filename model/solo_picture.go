package model

import "slices"

// How far, of 255, the swatches of two tiles that look the same may differ. The eye misses a slight
// shift of a whole sky, and grain in any one spot, but it sees a bird or a wire.
const (
	alikeOnAverage = 5
	alikeAnywhere  = 24
)

// SoloPicture is a photo, and which of its tiles can stand in for each other.
type SoloPicture struct {
	Photo Photo `json:"photo"`
	// Alike has a bit for each pair of cells, set when their tiles look the same.
	Alike []byte `json:"alike"`
}

// NewSoloPicture compares the swatches, which are the areas of the grid reduced to 16×16.
func NewSoloPicture(photo Photo, swatches [][]byte) SoloPicture {
	n := len(swatches)
	picture := SoloPicture{Photo: photo, Alike: make([]byte, (n*n+7)/8)}
	for pair := range n * n {
		if looksSame(swatches[pair/n], swatches[pair%n]) {
			picture.Alike[pair/8] |= 1 << (pair % 8)
		}
	}
	return picture
}

// looksSame compares two RGB swatches, each pixel by the channel in which it differs most.
func looksSame(a, b []byte) bool {
	apart := func(i int) int { return int(max(a[i], b[i]) - min(a[i], b[i])) }
	total := 0
	for i := 0; i < len(a); i += 3 {
		pixel := max(apart(i), apart(i+1), apart(i+2))
		if pixel > alikeAnywhere {
			return false
		}
		total += pixel
	}
	return total <= alikeOnAverage*len(a)/3
}

func (s *Solo) fits(tile Tile) bool {
	if tile.Cell == inTray {
		return false
	}
	pair := tile.Home*s.cells() + tile.Cell
	return s.Picture.Alike[pair/8]&(1<<(pair%8)) != 0
}

// misplaced returns the tiles that keep a full board from winning. While any tile is in the tray
// it returns none, so that a tile's home cannot be found by trying each cell.
func (s *Solo) misplaced() (ids []string) {
	if slices.ContainsFunc(s.Tiles, func(t Tile) bool { return t.Cell == inTray }) {
		return nil
	}
	for _, t := range s.Tiles {
		if !s.fits(t) {
			ids = append(ids, t.ID)
		}
	}
	return ids
}
