package apitest

import (
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// moveOn makes a move, given as a mutation's name and its arguments besides the room.
func moveOn(p *testkit.Player, mutation, arguments string) testkit.Result {
	p.T.Helper()
	return p.Do(fmt.Sprintf(`mutation { %s(roomId: %q, %s) { version scored moved trayId userErrors { code field } } }`, mutation, p.RoomID, arguments), nil)
}

func moved(p *testkit.Player, mutation, arguments string) string {
	p.T.Helper()
	return testkit.Succeeded(p.T, moveOn(p, mutation, arguments)).At("moved").String()
}

func TestTraysAndTidyingAreSeenAtEveryNode(t *testing.T) {
	onOneNodeAndTwo(t, func(t *testing.T, urls []string) {
		j := newJigsaw(t, vars{"pieces": 48}, 2, urls...)
		ann, bob := j.Players[0], j.Players[1]
		table := bob.Dial().Send(`subscription($room: ID!) { tableUpdated(roomId: $room) {
			version groups { piece trayId } trays { id name } tidied { playerId count } } }`, vars{"room": j.ID})
		equal(t, "at first", table.Next().At("trays").String(), "[]")

		equal(t, "the new tray", moveOn(ann, "createTray", `name: "<b>하늘", pieces: [9]`).Int("trayId"), 1)
		update := table.Next()
		equal(t, "its name", update.Str("trays.0.name"), "<b>하늘")
		equal(t, "its piece", update.At("groups").String(), `[{"piece":9,"trayId":1}]`)
		equal(t, "put in", moved(bob, "putInTray", `trayId: 1, pieces: [4, 2]`), "[2,4]")
		equal(t, "trays that have not changed", table.Next().IsNull("trays"), true)
		equal(t, "looked into", readJigsaw(ann, `trays { pieces }`).At("trays.0.pieces").String(), "[9,4,2]")
		equal(t, "put back", moved(ann, "putBackPieces", `pieces: [4]`), "[4]")
		equal(t, "tipped", moved(ann, "tipTray", `trayId: 1, near: {x: -200, y: 200}`), "[2,9]")
		equal(t, "gathered", moved(bob, "gatherPieces", `pieces: [20, 21, 22]`), "[20,21,22]")

		ann.OK(testkit.DropPieces, j.Drops(model.Drop{Piece: 0, X: 320, Y: 240}))
		equal(t, "tidied", moved(ann, "tidyTable", ""), "[0]")
		tidied := table.Until(func(r testkit.Result) bool { return !r.IsNull("tidied") })
		equal(t, "who tidied", tidied.At("tidied").String(), fmt.Sprintf(`{"count":1,"playerId":%q}`, ann.ID))

		equal(t, "a name that is too long", moveOn(bob, "renameTray", `trayId: 1, name: "`+strings.Repeat("a", 21)+`"`).At("userErrors").String(), `[{"code":"INVALID_INPUT","field":["name"]}]`)
		equal(t, "deleted", moved(bob, "deleteTray", `trayId: 1`), "[]")
		table.Until(func(r testkit.Result) bool { return r.At("trays").String() == "[]" })
	})
}

func TestTraysUndoAndStampsOutlastARestart(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		t.Parallel()
		node := testkit.Serve(t, server.Config{Storage: db})
		ann := newJigsaw(t, nil, 1, node.URL).Host()
		const createTray = `name: "Sky", pieces: [3, 1], stamp: {sender: "phone", number: 1, seenVersion: 1}`
		start := fmt.Sprint(ann.Table().Groups())
		first := testkit.Succeeded(t, moveOn(ann, "createTray", createTray)).String()
		node.Stop()

		ann.Client = ann.At(testkit.Serve(t, server.Config{Storage: db}).URL)
		equal(t, "the answer to a move that is sent again", moveOn(ann, "createTray", createTray).String(), first)
		equal(t, "trays", readJigsaw(ann, `trays { name pieces }`).At("trays").String(), `[{"name":"Sky","pieces":[3,1]}]`)
		equal(t, "undone", moved(ann, "undoMove", ""), "[1,3]")
		equal(t, "the table", fmt.Sprint(ann.Table().Groups()), start)
		equal(t, "one more undo", moveOn(ann, "undoMove", "").Code(), "NOTHING_TO_UNDO")
	})
}

func TestAStampedMoveIsMadeOnceAndNeverOverAnothers(t *testing.T) {
	onOneNodeAndTwo(t, func(t *testing.T, urls []string) {
		j := newJigsaw(t, nil, 2, urls...)
		ann, bob := j.Players[0], j.Players[1]
		seen := ann.Table().Version
		stamp := func(number int) string {
			return fmt.Sprintf(`stamp: {sender: "phone", number: %d, seenVersion: %d}`, number, seen)
		}
		// In the middle of the frame, no piece can happen to land beside its neighbour.
		for piece := range 3 {
			moved(ann, "dropPieces", fmt.Sprintf(`drops: [{piece: %d, x: 320, y: 300}], %s`, piece*2, stamp(piece+1)))
		}
		var all sync.WaitGroup
		for i := range 6 {
			again := &testkit.Player{Client: ann.At(urls[i%len(urls)]), RoomID: j.ID}
			all.Go(func() { equal(t, "undone", moveOn(again, "undoMove", stamp(4)).At("moved").String(), "[4]") })
		}
		all.Wait()
		equal(t, "the move before stays", ann.Table().GroupOf(2).X, 320)

		bob.OK(testkit.DropPieces, j.Drops(model.Drop{Piece: 2, X: 300, Y: 280}))
		equal(t, "a late drop", moveOn(ann, "dropPieces", `drops: [{piece: 2, x: 0, y: 0}], `+stamp(5)).Code(), "PIECE_MOVED")
		equal(t, "the other's move stays", ann.Table().GroupOf(2).X, 300)
	})
}
