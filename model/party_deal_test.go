package model_test

import (
	"fmt"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestAnyPieceCanGoToAnybodyAnyWayUp(t *testing.T) {
	g := lobby(t, 3)
	g.do(CutPuzzle("ann"))
	outcomes, positions := map[string]bool{}, map[string]bool{}
	for range 300 {
		dealt := fork(g)
		dealt.do(DealPieces("ann"))
		for i, p := range dealt.Pieces {
			outcomes[fmt.Sprint(p.Place, p.OwnerID, p.Twist)] = true
			positions[fmt.Sprint(p.Place, i)] = true
		}
	}
	equal(t, len(outcomes), 12*3*4)
	equal(t, len(positions), 12*12)
}
