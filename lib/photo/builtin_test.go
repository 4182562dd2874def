package photo

import (
	"image"
	"slices"
	"testing"
)

// Two tiles that differ by this much anywhere, of 255, are easy to tell apart.
const plainToSee = 32

func TestBuiltInTilesAllDiffer(t *testing.T) {
	skipUnderRace(t)
	picture := builtIn(t, usualSize)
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
	swatches, err := Swatches(picture.JPEG, areas, image.Pt(16, 16))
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

func TestBuiltInIsDrawnAtTheLargestSizeAndNotEnlarged(t *testing.T) {
	skipUnderRace(t)
	made, err := NewStudio(smallHost()).BuiltIn(t.Context(), largestSize)
	must(t, err)
	large, usual := decodeRGBA(t, made.JPEG), decodeRGBA(t, builtIn(t, usualSize).JPEG)
	if size := large.Rect.Size(); size != image.Pt(4096, 3072) {
		t.Fatalf("the picture is %v", size)
	}
	// Enlarging by 2.56 would spread each edge over as many pixels.
	if got, want := steepestEdge(large), steepestEdge(usual); got < want*3/4 {
		t.Errorf("the steepest edge is %d, and %d at the usual size", got, want)
	}
	// A seam between two bands of the sky would be a dark line. This column has nothing else in it.
	const x = 1430
	for y := 1; y < 700; y++ {
		if step := distance(large.Pix[large.PixOffset(x, y-1):][:3], large.Pix[large.PixOffset(x, y):][:3]); step > 6 {
			t.Fatalf("the sky changes by %d at row %d", step, y)
		}
	}
}

func steepestEdge(picture *image.RGBA) int {
	return distance(picture.Pix[picture.Stride:], picture.Pix)
}

func TestBuiltInIsDrawnOnceForManySizesAndWaitsForNoUpload(t *testing.T) {
	skipUnderRace(t)
	studio := newStudio()
	defer occupy(studio)()
	first, err := studio.BuiltIn(t.Context(), LongEdge(1601))
	must(t, err)
	for _, edge := range []int{1601, 2000, 2400} {
		again, err := studio.BuiltIn(t.Context(), LongEdge(edge))
		if must(t, err); again.Width != 2400 || &again.JPEG[0] != &first.JPEG[0] {
			t.Errorf("for %d px it was drawn anew, at %d", edge, again.Width)
		}
	}
}
