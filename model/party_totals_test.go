package model_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func (g *table) totals(want string) {
	g.t.Helper()
	var lines []string
	for _, total := range g.view("ann").Totals() {
		lines = append(lines, fmt.Sprintf("%d. %s %d, won %d of %d", total.Rank, total.Nickname, total.Score, total.Wins, total.Rounds))
	}
	equal(g.t, strings.Join(lines, "; "), want)
}

func TestTotalsAddUpTheCompletedRoundsOfEachSeat(t *testing.T) {
	g := playing(t, 2)
	g.totals("")
	g.fumble("ann")
	g.finish().totals("1. bob 5, won 1 of 1; 2. ann 3, won 0 of 1")

	g.do(Rematch("ann", nil))
	g.place(g.mover(), g.hand(g.mover())[0])
	g.restart(ToLobby)
	g.do(Join("cy", "cy"))
	g.totals("1. bob 5, won 1 of 1; 2. ann 3, won 0 of 1")

	// More rounds than the history keeps.
	g.start().finish()
	for range 5 {
		g.do(Rematch("ann", nil))
		g.finish()
	}
	g.totals("1. bob 29, won 7 of 7; 2. ann 27, won 6 of 7; 3. cy 24, won 6 of 6")

	g.refuse(ResetTotals("bob"), NotHost)
	g.do(ResetTotals("ann"))
	g.totals("")
	g.ignore(ResetTotals("ann"))
}
