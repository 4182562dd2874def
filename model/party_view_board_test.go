package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestAReaderWhoSkipsStepsEndsOnTheTrueBoard(t *testing.T) {
	for seed := range 10 {
		board, cursor := map[string]PieceView{}, 0
		playAtRandom(t, seed, 800, func(g *table, _ *Room) {
			if g.rng.IntN(3) > 0 {
				return
			}
			if g.Changed.Board > cursor {
				update := g.BoardSince(cursor, links)
				if cursor = update.Version; update.Reset {
					clear(board)
				}
				for _, p := range update.Pieces {
					board[p.ID] = p
				}
			}
			whole := g.BoardSince(0, links)
			equal(t, []any{len(board), whole.Reset}, []any{len(whole.Pieces), true})
			for _, p := range whole.Pieces {
				equal(t, board[p.ID], p)
			}
		})
	}
}

func TestADragSendsOnePiece(t *testing.T) {
	g := playing(t, 2)
	a := g.fumble("ann")
	g.fumble("bob")
	g.do(Play("ann", Move{PieceID: a, To: &Point{X: 1, Y: 2}}))
	equal(t, g.BoardSince(g.Version-1, links), &BoardUpdate{RoomID: g.ID, Version: g.Version, Pieces: []PieceView{*g.BoardPiece(a, links)}})
}
