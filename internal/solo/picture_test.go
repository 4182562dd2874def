package solo

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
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

func TestTilesOfAClearSkyAreInterchangeable(t *testing.T) {
	// A sky that brightens to the right and downwards, with grain and one bird.
	sky, rng := image.NewRGBA(image.Rect(0, 0, 720, 720)), rand.New(rand.NewPCG(1, 1))
	for y := range 720 {
		for x := range 720 {
			light := uint8(x/30 + y/5 + rng.IntN(12))
			sky.Set(x, y, color.RGBA{light / 2, 50 + light, 70 + light, 255})
			if x/6 == 35 && y/3 == 10 {
				sky.Set(x, y, color.White)
			}
		}
	}
	var upload bytes.Buffer
	if err := png.Encode(&upload, sky); err != nil {
		t.Fatal(err)
	}
	checkSwaps(t, upload.Bytes(), swap{12, 21, 22, true}, swap{8, 9, 10, true}, swap{12, 21, 33, false}, swap{12, 3, 4, false})
}

func TestRealPhotosOfAClearSky(t *testing.T) {
	folder := need.RealPhotos(t)
	upload, err := os.ReadFile(filepath.Join(folder, "samsung_j3.jpg"))
	if err != nil {
		t.Fatal(err)
	}
	checkSwaps(t, upload,
		swap{12, 21, 22, true}, swap{8, 3, 4, true}, swap{8, 14, 15, true}, swap{5, 3, 4, true},
		swap{8, 13, 14, false}, swap{12, 21, 45, false}, swap{5, 4, 9, false})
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
