package model_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

// deal cuts and deals a board. The invariants check the rules of both steps.
func deal(t *testing.T, g *table, handSize, width, height int) {
	t.Helper()
	g.do(UpdateSettings("ann", SettingsChange{PiecesPerPlayer: &handSize}), SetPhoto("ann", Photo{ID: "photo", Width: width, Height: height}))
	if err := g.try(StartRound("ann")); err != nil {
		t.Fatalf("%d hands of %d: %v", len(g.Players), handSize, err)
	}
}

func TestEveryTableCanCutAndDealEveryShape(t *testing.T) {
	for players := 2; players <= MaxPlayers; players++ {
		g := lobby(t, players)
		for _, handSize := range HandSizes {
			for _, board := range [][2]int{{1600, 1200}, {900, 1600}, {1000, 1000}, {1600, 200}, {200, 1600}} {
				for range 3 {
					deal(t, fork(g), handSize, board[0], board[1])
				}
			}
		}
	}
}

func TestTheSmallestBoardsAreCutAndSmallerOnesRefused(t *testing.T) {
	for players := 2; players <= MaxPlayers; players++ {
		g := lobby(t, players)
		for _, handSize := range HandSizes {
			area := 1600 * players * handSize
			for _, shape := range []float64{4.0 / 3, 9.0 / 16, 1, 8} {
				height := int(math.Sqrt(float64(area) / shape))
				width := (area + height - 1) / height
				deal(t, fork(g), handSize, width, height)

				small := fork(g)
				small.do(UpdateSettings("ann", SettingsChange{PiecesPerPlayer: &handSize}), SetPhoto("ann", Photo{ID: "photo", Width: width - 1, Height: height}))
				small.refuse(CutPuzzle("ann"), PhotoTooSmall)
			}
		}
	}
}

func TestACutNeedsTwoPlayersAndAPhoto(t *testing.T) {
	g := openRoom(t, 1)
	g.refuse(CutPuzzle("ann"), TooFewPlayers)
	g.do(Join("bob", "bob"))
	g.refuse(CutPuzzle("ann"), NoPhoto)
}

func TestEachCutIsNew(t *testing.T) {
	g := lobby(t, 2)
	g.do(CutPuzzle("ann"))
	first := g.Cut
	g.do(ReturnToLobby("ann"), CutPuzzle("ann"))
	equal(t, slices.Equal(g.Cut, first), false)
}

func BenchmarkCut(b *testing.B) {
	for _, size := range [][2]int{{1600, 1200}, {480, 400}, {1600, 120}} {
		g := lobby(b, 12)
		g.do(UpdateSettings("ann", SettingsChange{PiecesPerPlayer: new(10)}), SetPhoto("ann", Photo{ID: "photo", Width: size[0], Height: size[1]}))
		b.Run(fmt.Sprintf("120 pieces of %dx%d", size[0], size[1]), func(b *testing.B) {
			for b.Loop() {
				code(b, errOf(g.Decide(CutPuzzle("ann"), noon, g.rng)), "")
			}
		})
	}
}
