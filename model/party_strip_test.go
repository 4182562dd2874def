package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestRibbonsAreCutIntoStrips(t *testing.T) {
	for _, c := range []struct{ players, handSize, long, short int }{
		{2, 3, 1600, 72}, {2, 10, 1600, 23}, {4, 10, 1600, 40}, {7, 6, 1600, 42}, {11, 4, 1600, 44},
		// 200 + 199 + 198 + 197 + 196 + 133 is all that six strips can cover.
		{2, 3, 1123, 50},
	} {
		deal(t, lobby(t, c.players), c.handSize, c.long, c.short)
		deal(t, lobby(t, c.players), c.handSize, c.short, c.long)
	}
}

func TestARibbonThatAllowsNoCutIsRefused(t *testing.T) {
	g := lobby(t, 2)
	g.do(UpdateSettings("ann", SettingsChange{PiecesPerPlayer: new(3)}))
	for _, size := range [][2]int{{1124, 50}, {6, 1600}, {1, 1}} {
		g.do(SetPhoto("ann", Photo{ID: "ribbon", Width: size[0], Height: size[1]}))
		g.refuse(StartRound("ann"), PhotoTooSmall)
	}
}
