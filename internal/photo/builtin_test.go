package photo

import (
	"image"
	"slices"
	"testing"
)

// The solo game takes two tiles for the same at a distance of 4. People need far more.
const plainToSee = 32

func TestBuiltInTilesAllDiffer(t *testing.T) {
	skipUnderRace(t)
	picture := BuiltIn()
	if picture.Width != 1600 || picture.Height != 1200 {
		t.Fatalf("the picture is %d×%d", picture.Width, picture.Height)
	}
	var areas []image.Rectangle
	var grids []image.Point
	for rows := 2; rows <= 12; rows++ {
		for columns := 2; columns <= 12; columns++ {
			grids = append(grids, image.Pt(columns, rows))
			tile := image.Pt(picture.Width/columns, picture.Height/rows)
			for i := range rows * columns {
				areas = append(areas, image.Rectangle{Max: tile}.Add(image.Pt(i%columns*tile.X, i/columns*tile.Y)))
			}
		}
	}
	swatches, err := Swatches(picture.JPEG, areas)
	if err != nil {
		t.Fatal(err)
	}
	closest, evenest := 255, 255
	for _, grid := range grids {
		tiles := swatches[:grid.X*grid.Y]
		swatches = swatches[len(tiles):]
		for i, tile := range tiles {
			pixels := slices.Collect(slices.Chunk(tile, 3))
			slices.Reverse(pixels)
			turned := distance(tile, slices.Concat(pixels...))
			if evenest = min(evenest, turned); turned < plainToSee {
				t.Errorf("grid %v: tile %d is only %d from itself upside down", grid, i, turned)
			}
			for j, other := range tiles[:i] {
				apart := distance(tile, other)
				if closest = min(closest, apart); apart < plainToSee {
					t.Errorf("grid %v: tiles %d and %d are only %d apart", grid, j, i, apart)
				}
			}
		}
	}
	t.Logf("the closest tiles are %d apart; the evenest is %d from itself upside down", closest, evenest)
}
