package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestTilesThatLookTheSameStandInForEachOther(t *testing.T) {
	spotted := func(by byte) []byte {
		swatch := plain(100, 100, 100)
		swatch[len(swatch)-1] += by
		return swatch
	}
	for name, c := range map[string]struct {
		other []byte
		want  SoloStatus
	}{
		"a shade lighter": {plain(105, 105, 105), SoloWon},
		"lighter":         {plain(106, 106, 106), SoloPlaying},
		"less green":      {plain(100, 94, 100), SoloPlaying},
		"grain":           {spotted(24), SoloWon},
		"a speck":         {spotted(25), SoloPlaying},
	} {
		t.Run(name, func(t *testing.T) {
			s := soloOf(t, SoloSetup{Grid: twoByTwo}, plain(100, 100, 100), c.other)
			s.put(0, 1, 1, 0, 2, 2, 3, 3)
			equal(t, s.Status, c.want)
		})
	}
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
