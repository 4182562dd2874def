package model_test

import (
	"math"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestChatIsOpenToPlayersInEveryPhase(t *testing.T) {
	for _, g := range []*table{lobby(t, 2), playing(t, 2), finished(t)} {
		g.refuse(PostMessage("stranger", "hi"), NotFound)
		g.do(PostMessage("bob", " <b>안녕</b>\r\n하세요\n"))
		equal(t, *g.last.Message, Message{RoomID: g.ID, Version: g.Version, PlayerID: g.id("bob"), MemberID: "bob", Nickname: "bob", Text: "<b>안녕</b>\n하세요", PostedAt: g.now})
		equal(t, strings.Contains(toJSON(t, g.log), "안녕"), false)
	}
}

func TestAMessageIsOneTo500Characters(t *testing.T) {
	g := lobby(t, 2)
	g.do(PostMessage("bob", strings.Repeat("👨‍👩‍👧‍👦", 500)))
	for _, bad := range []string{"", " \n ", strings.Repeat("가", 501), "a\x00b", "\xff"} {
		g.refuse(PostMessage("bob", bad), InvalidInput)
	}
}

func FuzzParseMessageID(f *testing.F) {
	f.Add("room-12", uint16(12))
	f.Add("other-12", uint16(0))
	f.Add("room--1", uint16(1))
	f.Add("room-99999999999", uint16(1))
	f.Add("12", uint16(1))
	f.Fuzz(func(t *testing.T, id string, version uint16) {
		if n, ok := ParseMessageID("room", id); ok && (n < 0 || n > math.MaxInt32 || !strings.HasPrefix(id, "room-")) {
			t.Fatalf("%q was read as version %d", id, n)
		}
		n, ok := ParseMessageID("room", Message{RoomID: "room", Version: int(version)}.ID())
		equal(t, []any{n, ok}, []any{int(version), true})
	})
}
