package model

const (
	minGridSide     = 2
	maxGridSide     = 12
	minLimitSeconds = 5
	maxLimitSeconds = 2 * 60 * 60
	secondsPerTile  = 24
)

// Grid is the shape of a solo puzzle.
type Grid struct {
	Rows    int `json:"rows"`
	Columns int `json:"columns"`
}

func (g Grid) cells() int { return g.Rows * g.Columns }

// LimitSeconds checks the grid and returns its time limit: the player's own, or one that suits it.
func (g Grid) LimitSeconds(own *int) (int, error) {
	switch {
	case g.Rows < minGridSide || g.Rows > maxGridSide:
		return 0, Errorf(InvalidInput, "rows must be %d to %d.", minGridSide, maxGridSide).At("rows")
	case g.Columns < minGridSide || g.Columns > maxGridSide:
		return 0, Errorf(InvalidInput, "columns must be %d to %d.", minGridSide, maxGridSide).At("columns")
	case own != nil && (*own < minLimitSeconds || *own > maxLimitSeconds):
		return 0, Errorf(InvalidInput, "limitSeconds must be %d to %d.", minLimitSeconds, maxLimitSeconds).At("limitSeconds")
	}
	return valueOr(own, g.suitedLimit()), nil
}

// suitedLimit is in seconds.
func (g Grid) suitedLimit() int {
	minutes, classic := map[Grid]int{{3, 3}: 3, {4, 4}: 5, {5, 5}: 10}[g]
	if !classic {
		minutes = (g.cells()*secondsPerTile + 59) / 60
	}
	return minutes * 60
}

// Areas returns the part of the photo that belongs in each cell.
func (g Grid) Areas(photo Photo) ([]Rect, error) {
	if g.area(photo, 0).area() < minPieceArea {
		return nil, Errorf(PhotoTooSmall, "A %d×%d photo is too small for %d×%d tiles: each needs %d px².", photo.Width, photo.Height, g.Rows, g.Columns, minPieceArea)
	}
	areas := make([]Rect, g.cells())
	for cell := range areas {
		areas[cell] = g.area(photo, cell)
	}
	return areas, nil
}

// Tiles are all the same size, or their sizes would tell where they go. That leaves out up to 11
// pixels at the right and the bottom.
func (g Grid) area(photo Photo, cell int) Rect {
	w, h := photo.Width/g.Columns, photo.Height/g.Rows
	return Rect{X: cell % g.Columns * w, Y: cell / g.Columns * h, W: w, H: h}
}
