package apitest

import (
	"strings"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestACreateThatIsSentAgainMakesNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		ann, ben := testkit.SignUp(t, url, "Ann"), testkit.SignUp(t, url, "Ben")
		// Each kind is sent the same key, which must not find what another kind made.
		for _, kind := range []struct{ create, list, remove string }{
			{`createRoom(key: $key) { made: room`, `rooms`, `deleteRoom(roomId: $id)`},
			{`createJigsaw(key: $key, pieces: 6) { made: jigsaw`, `jigsaws`, `deleteRoom(roomId: $id)`},
			{`startSolo(key: $key) { made: game`, `soloGames`, `quitSolo(gameId: $id)`},
		} {
			mutation := `mutation($key: String) { ` + kind.create + ` { id } userErrors { code } } }`
			create := func(by *testkit.Client, key any) string { return by.OK(mutation, vars{"key": key}).Str("made.id") }
			count := func() int { return len(ann.OK(`{ `+kind.list+` { nodes { id } } }`, nil).List("nodes")) }

			var atOnce [4]testkit.Result
			var all sync.WaitGroup
			for i := range atOnce {
				all.Go(func() { atOnce[i], _ = ann.Try(mutation, vars{"key": "a\x00"}) })
			}
			all.Wait()
			first := create(ann, "a\x00")
			for _, answer := range atOnce {
				equal(t, kind.list+" at once", answer.Str("made.id"), first)
			}
			equal(t, kind.list+" under one key", count(), 1)

			ids := map[string]bool{first: true}
			for _, id := range []string{create(ben, "a\x00"), create(ann, "b"), create(ann, nil), create(ann, nil), create(ann, ""), create(ann, "")} {
				ids[id] = true
			}
			equal(t, kind.list+" under other keys, or none", len(ids), 7)

			ann.OK(`mutation($id: ID!) { `+kind.remove+` { userErrors { code } } }`, vars{"id": first})
			again := create(ann, "a\x00")
			equal(t, kind.list+" under the key of one that is gone", again != first && again == create(ann, "a\x00"), true)

			ann.Refused("INVALID_INPUT", mutation, vars{"key": strings.Repeat("k", 65)})
			equal(t, kind.list+" in all", count(), 6)
		}
	})
}
