package e2e

import (
	"fmt"

	"github.com/jogak-game/jogak/tools/testkit"
)

// addPausedRound leaves a round in its second pause, with a latecomer, and with times that count from the next turn.
func (h *household) addPausedRound() {
	table := h.seat("paused").Start()
	host, joon := table.Host(), table.Players[1]
	host.Must("pauseRound", "")
	joon.Must("resumeRound", "")
	table.Place(table.Mover(), table.Mover().Movable())
	host.Must("updateSettings", "settings: {turnSeconds: 200} midRound: true")
	host.Must("setExtraTime", fmt.Sprintf("playerId: %q timePercent: 200 midRound: true", joon.ID))
	h.member("할머니 👵").OK(`mutation($code: String!) { joinRoom(code: $code, midRound: true) { userErrors { code } } }`, testkit.Vars{"code": table.Code})
	joon.Must("pauseRound", "")
	h.read("할머니 👵", fmt.Sprintf(`{ room(id: %q) { pause { playerId nickname since } timer { strayMs handMs clockMs }
		players { clockMs } latecomers { id nickname } me { latecomer } } }`, table.ID))
}

// resumePausedRound finishes that round, and one more with its latecomer.
func (h *household) resumePausedRound() {
	h.t.Helper()
	table := h.table("paused")
	table.Original = table.Host().See(table.Host().Room().Str("photo.thumbnailUrl"))
	table.Host().Must("resumeRound", "")
	table.Finish().Host().Must("rematch", "")
	next := testkit.Reenter(table.ID, h.member("Mina"), h.member("Joon"), h.member("할머니 👵"))
	next.Original = table.Original
	if room := next.Finish().Host().Room(); len(room.List("result.standings")) != 3 {
		h.t.Errorf("the latecomer is not in the next round's result: %s", room)
	}
}
