package model_test

import (
	"slices"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestAFinishHasMembersAndComputersAndNobodyWhoseAccountIsGone(t *testing.T) {
	g := lobby(t, 3)
	g.do(AddComputer("ann", Expert, "Robo"), StartRound("ann"), RemoveMember("cy"))
	equal(t, len(g.last.Finishes), 0)
	g.do(ProposeRestart("ann", SameCut, nil)) // The computer's yes makes a majority.
	equal(t, len(g.last.Finishes), 1)
	var lines []string
	for _, s := range g.last.Finishes[0].Standings {
		lines = append(lines, s.Nickname+"="+s.MemberID)
	}
	slices.Sort(lines)
	equal(t, lines, []string{"Robo=", "ann=ann", "bob=bob"})
	equal(t, g.last.Finishes[0].Complete, false)
}
