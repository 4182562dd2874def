package solo

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

// swap is two cells of a square grid, and whether a board wins with their tiles changed over.
type swap struct {
	side, a, b int
	wins       bool
}

// drawn is a picture of 720×720, in which a tile of a 12×12 grid has 60 px. A phone shows it at half that size.
func drawn(t *testing.T, at func(x, y int) color.RGBA) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 720, 720))
	for y := range 720 {
		for x := range 720 {
			picture.SetRGBA(x, y, at(x, y))
		}
	}
	var upload bytes.Buffer
	if err := jpeg.Encode(&upload, picture, &jpeg.Options{Quality: 95}); err != nil {
		t.Fatal(err)
	}
	return upload.Bytes()
}

func grey(level int) color.RGBA { return color.RGBA{uint8(level), uint8(level), uint8(level), 255} }

func TestTilesOfAClearSkyAreInterchangeable(t *testing.T) {
	// A sky that brightens to the right and downwards, with noise, a bird in tile 3 and a wire across tile 25.
	rng := rand.New(rand.NewPCG(1, 1))
	sky := drawn(t, func(x, y int) color.RGBA {
		light := uint8(x/30 + y/7 + rng.IntN(12))
		switch {
		case x/6 == 35 && y/3 == 10:
			return grey(255)
		case x/60 == 1 && y == 150:
			return grey(0)
		}
		return color.RGBA{light / 2, 50 + light, 70 + light, 255}
	})
	checkSwaps(t, sky,
		swap{12, 21, 22, true}, swap{8, 9, 10, true}, swap{12, 18, 22, true},
		swap{12, 21, 33, false}, swap{12, 3, 4, false}, swap{12, 25, 26, false}, swap{4, 0, 1, false})
}

func TestGrainHidesASwapButPrintAndFaintLinesDoNot(t *testing.T) {
	// From the top, a row of tiles each of gravel, of print, and of paper whose first tile is not ruled.
	rng := rand.New(rand.NewPCG(1, 1))
	var dots [180][180]int
	for i := range 180 * 180 {
		dots[i/180][i%180] = rng.IntN(16)
	}
	page := drawn(t, func(x, y int) color.RGBA {
		dot := dots[y/4][x/4]
		switch row := y / 60; {
		case row == 0:
			return grey(120 + dot)
		case row == 1 && y%20 < 12 && dot < 4:
			return grey(40)
		case row == 2 && x >= 60 && y%20 < 4:
			return grey(218)
		}
		return grey(230)
	})
	checkSwaps(t, page, swap{12, 1, 5, true}, swap{12, 13, 17, false}, swap{12, 25, 29, true}, swap{12, 24, 29, false})
}

// The verdicts are model-labelled, from boards drawn at a phone's size with the client's lines between the tiles.
func TestSwapsInRealPhotos(t *testing.T) {
	folder := need.RealPhotos(t)
	for name, swaps := range map[string][]swap{
		"samsung_j3.jpg": {
			{6, 0, 1, true}, {5, 1, 3, true}, {5, 2, 4, true}, {12, 21, 22, true}, {8, 14, 15, true}, // Sky.
			{12, 87, 90, true},                                      // Cobbles.
			{6, 0, 3, false}, {12, 21, 45, false}, {5, 4, 9, false}, // A lighter patch of sky.
			{8, 13, 14, false}, // The tip of a turret.
			{5, 15, 20, false}, // Near cobbles for far ones.
		},
		"p3.jpg":                   {{5, 4, 9, true}, {4, 3, 7, false}, {12, 140, 141, false}}, // Shaded paper, and a drip on it.
		"webp_lossy.webp":          {{5, 20, 21, true}},                                        // A dark floor.
		"webp_alpha_lossless.webp": {{9, 19, 27, false}},                                       // A black sliver along a seam.
	} {
		t.Run(name, func(t *testing.T) {
			upload, err := os.ReadFile(filepath.Join(folder, name))
			if err != nil {
				t.Fatal(err)
			}
			checkSwaps(t, upload, swaps...)
		})
	}
}

func checkSwaps(t *testing.T, upload []byte, swaps ...swap) {
	made, err := photo.NewStudio(memory.NewBudget(memory.Host())).Prepare(t.Context(), bytes.NewReader(upload), photo.LongEdge(1600))
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range swaps {
		t.Run(fmt.Sprint(s), func(t *testing.T) {
			grid := model.Grid{Rows: s.side, Columns: s.side}
			picture, err := compareTiles(model.Photo{Width: made.Width, Height: made.Height}, made.JPEG, grid)
			if err != nil {
				t.Fatal(err)
			}
			game := model.NewSolo("ann", *picture, model.SoloSetup{Grid: grid}, 1, rand.New(rand.NewPCG(1, 1)))
			for _, tile := range game.Tiles {
				cell := tile.Home
				if cell == s.a || cell == s.b {
					cell = s.a + s.b - cell
				}
				if game, err = game.Decide(model.PlaceTile(tile.ID, &cell), 1); err != nil {
					t.Fatal(err)
				}
			}
			if won := game.Status == model.SoloWon; won != s.wins {
				t.Errorf("the game is %s", game.Status)
			}
		})
	}
}
