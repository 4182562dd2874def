package e2e

import (
	"fmt"

	"github.com/jogak-game/jogak/tools/testkit"
)

// addRemovals leaves a round in play with a new code, a bar and a block, and without a deleted account's message.
func (h *household) addRemovals() {
	guests := map[string]*testkit.Client{}
	for _, name := range []string{"Usher", "Barred", "Erased"} {
		guests[name] = testkit.SignUp(h.t, h.url, name)
	}
	table := testkit.Seat(3, guests["Usher"], guests["Barred"], guests["Erased"]).SetPhoto(smallPicture()).Start()
	host, barred := table.Host(), fmt.Sprintf("playerId: %q", table.Players[1].ID)
	for _, p := range table.Players {
		p.Must("postMessage", `text: "Hello"`)
	}
	host.Must("blockPlayer", barred)
	host.Must("removePlayer", barred+", anyPhase: true, bar: true")
	host.Must("changeRoomCode", "")
	guests["Erased"].OK(`mutation { deleteAccount { userErrors { code } } }`, nil)

	h.Tokens["Usher"], h.Tokens["Barred"] = host.Token, guests["Barred"].Token
	h.read("Usher", `{ rooms { nodes { chatErasures bars { playerId nickname } players { id removed } } } }`)
	h.read("Usher", `{ blocks { nodes { id nickname blockedAt } } }`)
	h.read("Barred", fmt.Sprintf(`{ removal(roomId: %q) }`, table.ID))
}
