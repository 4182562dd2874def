package apitest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// onOneNodeAndTwo runs a test on one node with SQLite, and on two that share PostgreSQL.
func onOneNodeAndTwo(t *testing.T, test func(t *testing.T, urls []string)) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		t.Parallel()
		urls := []string{testkit.Serve(t, server.Config{Storage: db}).URL}
		if db.DatabaseURL != "" {
			urls = append(urls, testkit.Serve(t, server.Config{Storage: db}).URL)
		}
		test(t, urls)
	})
}

func TestAHoldIsSeenAndRespectedAtEveryNode(t *testing.T) {
	onOneNodeAndTwo(t, func(t *testing.T, urls []string) {
		j := newJigsaw(t, nil, 2, urls...)
		room, holder, other := vars{"room": j.ID}, j.Players[0], j.Players[1]
		pointers := other.Dial().Send(testkit.PointersMoved, room)
		equal(t, "at first", len(pointers.Next().List("pointers")), 0)
		holds := func(pieces string) testkit.Result {
			return pointers.Until(func(r testkit.Result) bool { return r.At("pointers.0.pieces").String() == pieces })
		}
		version := readJigsaw(holder, `version`).String()

		holder.OK(testkit.DragPieces, vars{"room": j.ID, "pieces": []int{3, 7}, "x": 10.5, "y": -20})
		equal(t, "pointer", holds("[3,7]").At("pointers").String(), fmt.Sprintf(`[{"pieces":[3,7],"playerId":%q,"x":10.5,"y":-20}]`, holder.ID))
		other.Refused("PIECE_HELD", testkit.DragPieces, vars{"room": j.ID, "pieces": []int{7}})
		other.Refused("PIECE_HELD", testkit.DropPieces, j.Drops(model.Drop{Piece: 3}))
		equal(t, "the version after a drag", readJigsaw(holder, `version`).String(), version)

		dropped := holder.OK(testkit.DropPieces, j.Drops(model.Drop{Piece: 3, X: 100, Y: 400}))
		equal(t, "the version with which the hold ends", holds("[]").Int("version"), dropped.Int("version"))
		other.OK(testkit.DropPieces, j.Drops(model.Drop{Piece: 7, X: -50}))

		socket := holder.Dial()
		testkit.Succeeded(t, socket.Send(testkit.DragPieces, vars{"room": j.ID, "pieces": []int{5}}).Next())
		holds("[5]")
		socket.Close()
		holds("[]") // Had the pointer lapsed instead, it would be gone with its hold.
	})
}

func TestFiftyBehindOneRouterMeetNoLimitAndAllSeeEachOther(t *testing.T) {
	onOneNodeAndTwo(t, func(t *testing.T, urls []string) {
		j := newJigsaw(t, vars{"pieces": 300, "shape": "IRREGULAR"}, 50, urls...)
		testkit.SignUp(t, urls[0], "One too many").Refused("ROOM_FULL", testkit.JoinJigsaw, vars{"code": j.Code})
		var sockets []*testkit.Socket
		var watching []*testkit.Operation
		for i, p := range j.Players {
			if sockets = append(sockets, p.Dial()); i < len(urls) {
				watching = append(watching, sockets[i].Send(testkit.PointersMoved, vars{"room": j.ID}))
				watching[i].Next()
			}
		}
		drag := func(x int) {
			var answers []*testkit.Operation
			for i, socket := range sockets {
				answers = append(answers, socket.Send(testkit.DragPieces, vars{"room": j.ID, "pieces": []int{i, 50 + i, 100 + i, 150 + i, 200 + i, 250 + i}, "x": x}))
			}
			for _, answer := range answers {
				testkit.Succeeded(t, answer.Next())
			}
		}
		for x := range 21 {
			drag(x)
		}
		for _, pointers := range watching {
			pointers.Until(func(r testkit.Result) bool {
				return len(slices.DeleteFunc(r.List("pointers"), func(p testkit.JSON) bool { return p.Int("x") != 20 })) == 50
			})
		}
	})
}
