package model_test

import (
	"slices"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestARoomCountsWhatItWritesWithItsChat(t *testing.T) {
	g := lobby(t, 2)
	cost := func(command Command) int {
		before := g.Written
		g.do(command)
		return g.Written - before
	}
	short, long := cost(PostMessage("ann", "가")), cost(PostMessage("ann", strings.Repeat("가", 500)))
	if short < 100 || long-short < 499*len("가") {
		t.Errorf("messages count %d and %d", short, long)
	}
	if cut, stored := cost(CutPuzzle("ann")), len(toJSON(t, g.last.Entry)); cut < stored {
		t.Errorf("a cut of %d bytes counts %d", stored, cut)
	}
}

func TestARoomAtItsBoundCanOnlyBeHiddenAndDeleted(t *testing.T) {
	g := playing(t, 2)
	g.Written = MaxRoomBytes - 1
	g.do(PostMessage("ann", "the last word"))
	g.refuse(PostMessage("bob", "one more"), LimitReached)
	g.refuse(grab("ann", g.hand("ann")[0]), LimitReached)
	g.ignore(Enter("bob"))
	g.do(Hide("bob"), Enter("bob"))

	g.Written = 2 * MaxRoomBytes
	g.refuse(Hide("bob"), LimitReached)
	g.do(RemoveMember("bob"), DeleteRoom("ann"))
	equal(t, g.Deleted, true)
}

func TestOnlyAMembersOwnRequestCountsTowardsTheirRooms(t *testing.T) {
	g := openRoom(t, 1)
	equal(t, g.last.ListsRoom(new(Room)), true)
	lists := func(command Command) bool {
		before := g.Room
		g.do(command)
		return g.last.ListsRoom(before)
	}
	equal(t, lists(Join("bob", "bob")), true)
	equal(t, g.last.Asker(), "bob")
	equal(t, lists(PostMessage("bob", "hello")), false)
	equal(t, lists(Hide("bob")), false)
	equal(t, lists(Enter("bob")), true)
	g.do(Hide("bob"))
	equal(t, lists(Leave("ann")), false)
	equal(t, g.seat("bob").Hidden, false)
}

func TestAKeepsakePassesOverAPlayerWhoHasTheMost(t *testing.T) {
	k := &Keepsake{Photo: landscape}
	withFull := func(full string) ([]string, error) {
		counts := map[string]int{"ann": 0, "bob": MaxKeepsakesPerMember - 1, "cy": 0}
		counts[full] = MaxKeepsakesPerMember
		return k.Recipients("bob", counts)
	}
	recipients, err := withFull("cy")
	code(t, err, "")
	equal(t, slices.Sorted(slices.Values(recipients)), []string{"ann", "bob"})
	code(t, errOf(withFull("bob")), LimitReached)
	code(t, errOf(withFull(landscape.UploaderID)), LimitReached)
}
