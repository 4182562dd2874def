package model_test

import (
	"fmt"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
)

// markOf is what a member has yet to see once they have marked the room as it is now.
func (g *table) markOf(member string) Unseen {
	g.t.Helper()
	mark, err := g.MarkSeen(member, true, g.now)
	code(g.t, err, "")
	return Unseen{PiecesAfter: mark.Pieces}
}

// newsFor reads the room as it would be loaded from a snapshot.
func (g *table) newsFor(member string, unseen Unseen) string {
	g.t.Helper()
	view, err := reloaded(g.t, g.Room).View(member, g.context())
	code(g.t, err, "")
	var lines []string
	for _, added := range view.Seat().NewsSince(unseen) {
		lines = append(lines, fmt.Sprint(added.Nickname, " ", added.Pieces))
	}
	return strings.Join(lines, ", ")
}

func TestAJigsawsNewsIsHowFarTheOthersScoresHaveRisen(t *testing.T) {
	p := smallJigsaw(t, false)
	p.do(Join("cy", "cy"))
	p.drop("bob", modeltest.AtHome(p.cut, 11))
	mark := p.markOf("ann")
	equal(t, p.newsFor("ann", mark), "")

	p.drop("ann", modeltest.AtHome(p.cut, 8))
	p.drop("bob", p.shifted(0, 150, 150))
	equal(t, p.last.IsNews(), false)
	equal(t, p.newsFor("ann", mark), "")

	p.drop("bob", p.shifted(1, 150, 150))
	equal(t, p.last.IsNews(), true)
	equal(t, p.newsFor("ann", mark), "bob 1")

	// The point for placing a group is the placer's, not that of whoever joined it.
	p.drop("cy", modeltest.AtHome(p.cut, 0))
	p.drop("cy", modeltest.AtHome(p.cut, 7))
	equal(t, p.newsFor("ann", mark), "cy 2, bob 1")
	equal(t, p.newsFor("cy", mark), "ann 1, bob 1")
	equal(t, p.jigsawView("ann").PiecesSince(mark), []int{0, 1, 7})

	p.do(RenameSeat("cy", "Cyrus"), Leave("bob"))
	equal(t, p.newsFor("ann", mark), "Cyrus 2, bob 1")
	p.do(Join("bob", "bob"))
	equal(t, p.newsFor("bob", mark), "Cyrus 2, ann 1")
	equal(t, p.newsFor("ann", p.markOf("ann")), "")
}

func TestAPartyGamesNewsIsTheOthersLockedPieces(t *testing.T) {
	g := playing(t, 2)
	first := g.mover()
	mark := g.markOf(first)
	g.place(first, g.hand(first)[0])
	second := g.mover()
	g.place(second, g.hand(second)[0])
	equal(t, g.last.IsNews(), true)
	equal(t, g.newsFor(first, mark), g.seat(second).Nickname+" 1")
	equal(t, g.newsFor(first, g.markOf(first)), "")
}

func TestAMarkLeavesTheChatUnreadIfAskedAndNeedsASeat(t *testing.T) {
	p := smallJigsaw(t, false)
	p.do(PostMessage("bob", "Hello"))
	equal(t, p.last.IsNews(), true)
	read, _ := p.MarkSeen("ann", true, p.now)
	unread, _ := p.MarkSeen("ann", false, p.now)
	equal(t, []int{read.Chat, unread.Chat}, []int{p.Version, 0})
	code(t, errOf(p.MarkSeen("eve", true, p.now)), NotFound)
}
