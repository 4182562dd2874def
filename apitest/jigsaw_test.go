package apitest

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

var jigsawPicture = testkit.Picture(640, 480)

func newJigsaw(t *testing.T, options vars, players int, urls ...string) *testkit.Jigsaw {
	t.Helper()
	var clients []*testkit.Client
	for i := range players {
		clients = append(clients, testkit.SignUp(t, urls[i%len(urls)], fmt.Sprint("Player ", i+1)))
	}
	return testkit.NewJigsaw(jigsawPicture, options, clients...)
}

func readJigsaw(p *testkit.Player, fields string) testkit.JSON {
	p.T.Helper()
	return p.OK(`query($room: ID!) { jigsaw(id: $room) { `+fields+` } }`, vars{"room": p.RoomID}).JSON
}

func TestAJigsawIsFinishedByAllAtOnceAndKept(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		j := newJigsaw(t, vars{"pieces": 40, "shape": "IRREGULAR", "rotation": true}, 4, url)
		room, host := vars{"room": j.ID}, j.Host()
		table := host.Dial().Send(testkit.TableUpdated, room)
		updated := host.Dial().Send(`subscription($room: ID!) { jigsawUpdated(roomId: $room) { looseCount finishedAt } }`, room)
		equal(t, "first table is whole", table.Next().Bool("reset"), true)

		// Everybody joins the same pieces to their neighbours, so that most drops race.
		scored := make([]int, len(j.Players))
		var all sync.WaitGroup
		for i, p := range j.Players {
			all.Go(func() {
				for seen, round := p.Table(), 0; len(seen.Loose()) > 0 && round < 200; seen, round = p.Table(), round+1 {
					drop := modeltest.AtHome(j.Cut, seen.Loose()[0].Piece)
					if len(seen.Loose()) > 20 {
						piece := seen.Loose()[round%20].Piece
						drop = seen.Beside(j.Cut, piece, j.Cut[piece].Neighbours[round%2])
					}
					scored[i] += p.Do(testkit.DropPieces, j.Drops(drop)).Int("scored")
				}
			})
		}
		all.Wait()
		table.AwaitTable(host.Table())
		finish := updated.Until(func(r testkit.Result) bool { return !r.IsNull("finishedAt") })
		equal(t, "loose at the finish", finish.Int("looseCount"), 0)

		const replayFields = `replay { playedMs steps { atMs nickname left top width height outline } }`
		done := readJigsaw(host, `players { score } result { standings { score } } `+replayFields)
		var total int
		for i, p := range done.List("players") {
			equal(t, "score", p.Int("score"), scored[i])
			total += scored[i]
		}
		equal(t, "scores and steps", fmt.Sprint(total, len(done.List("replay.steps")), len(done.List("result.standings"))), "40 40 4")
		equal(t, "an outline", strings.HasPrefix(done.Str("replay.steps.0.outline"), "M"), true)
		host.Refused("PIECE_LOCKED", testkit.DropPieces, j.Drops(modeltest.AtHome(j.Cut, 0)))

		id := j.Players[1].OK(keepPicture, room).Str("keepsake.id")
		equal(t, "the room's keepsake", readJigsaw(host, `keepsake { id }`).Str("keepsake.id"), id)
		host.Must("deleteRoom", "")
		equal(t, "the stream's end", table.Until(testkit.Result.Failed).Code(), "NOT_FOUND")
		kept := host.OK(`{ keepsakes(games: [JIGSAW]) { nodes { game photo { url } `+replayFields+` } } }`, nil).At("nodes.0")
		equal(t, "game", kept.Str("game"), "JIGSAW")
		equal(t, "the kept replay", kept.At("replay").String(), done.At("replay").String())
		equal(t, "the kept photo", host.Status(kept.Str("photo.url")), http.StatusOK)
	})
}

func TestAJigsawHasWhatEveryRoomHas(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		j := newJigsaw(t, nil, 3, url)
		room, host, second, third := vars{"room": j.ID}, j.Host(), j.Players[1], j.Players[2]
		updated := second.Dial().Send(`subscription($room: ID!) { jigsawUpdated(roomId: $room) { watchable host { id } players { online } } }`, room)
		equal(t, "online", updated.Next().At("players").String(), `[{"online":false},{"online":true},{"online":false}]`)

		first := third.OK(`mutation($room: ID!) { postMessage(roomId: $room, text: "corner!") { message { id } } }`, room).Str("message.id")
		chat := host.Dial().Send(`subscription($room: ID!, $after: ID) { messagePosted(roomId: $room, afterId: $after) { text } }`, vars{"room": j.ID, "after": first})
		second.Must("postMessage", `text: "got it"`)
		equal(t, "chat", chat.Next().Str("text"), "got it")
		listed := func(p *testkit.Player) string {
			return joinedAt(p.OK(`{ jigsaws { nodes { messages(first: 1) { nodes { text } } } } }`, nil).List("nodes"), "messages.nodes.0.text")
		}
		third.Must("hideRoom", "")
		equal(t, "lists", listed(second)+"|"+listed(third), "got it|")
		third.Must("enterRoom", "")
		equal(t, "list after entering", listed(third), "got it")

		link := host.OK(`mutation($room: ID!) { createWatchLink(roomId: $room, showJoinCode: true) { room { id } jigsaw { watchLink { token } } } }`, room)
		token, television := vars{"token": link.Str("jigsaw.watchLink.token")}, &testkit.Client{T: t, URL: url}
		equal(t, "the payload's room", link.IsNull("room"), true)
		equal(t, "the link, for another player", readJigsaw(second, `watchable watchLink { url }`).String(), `{"watchLink":null,"watchable":true}`)
		watched := television.OK(`query($token: String!) { watchJigsaw(token: $token) { code joinQr photo { url } pieces { x } } }`, token)
		equal(t, "watched", fmt.Sprint(watched.Str("code"), len(watched.List("pieces")), television.Status(watched.Str("photo.url"))), fmt.Sprint(j.Code, 12, 200))
		table := television.Dial().Send(`subscription($token: String!) { watchTableUpdated(token: $token) { `+testkit.TableFields+` } }`, token)
		third.OK(testkit.DropPieces, j.Drops(modeltest.AtHome(j.Cut, 3)))
		table.AwaitTable(host.Table())

		thirdsPhoto := readJigsaw(third, `photo { url }`).Str("photo.url")
		host.Must("removePlayer", fmt.Sprintf("playerId: %q", third.ID))
		host.Must("revokeWatchLink", "")
		equal(t, "photos of those who are out", fmt.Sprint(host.Status(thirdsPhoto), host.Status(watched.Str("photo.url"))), "404 404")
		equal(t, "the television's end", table.Until(testkit.Result.Failed).Code(), "NOT_FOUND")
		third.Refused("NOT_FOUND", testkit.DropPieces, j.Drops(modeltest.AtHome(j.Cut, 4)))
		third.Refused("NOT_FOUND", testkit.DragPieces, vars{"room": j.ID, "pieces": []int{4}})

		host.Must("leaveRoom", "")
		updated.Until(func(r testkit.Result) bool { return r.Str("host.id") == second.ID })
		second.Must("leaveRoom", "")
		third.Refused("NOT_FOUND", testkit.JoinJigsaw, vars{"code": j.Code})
	})
}

func TestATableIsResumedFromAVersion(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		j := newJigsaw(t, nil, 1, url)
		host := j.Host()
		had := host.OK(testkit.DropPieces, j.Drops(model.Drop{Piece: 0, X: 320, Y: 240})).Int("version")
		joined := host.OK(testkit.DropPieces, j.Drops(host.Table().Beside(j.Cut, 1, 0)))
		missed := host.Dial().Send(testkit.TableUpdated, vars{"room": j.ID, "after": had}).Next()
		equal(t, "what was missed", fmt.Sprint(missed.Bool("reset"), len(missed.List("joins")), len(missed.List("groups")), missed.Int("scores.0.score")), "false 1 1 1")
		equal(t, "version", missed.Int("version"), joined.Int("version"))
		equal(t, "from the future", len(host.Dial().Send(testkit.TableUpdated, vars{"room": j.ID, "after": 999}).Next().List("groups")), 11)
	})
}

func TestBadJigsawInputIsRefusedAndChangesNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		j := newJigsaw(t, nil, 1, url)
		host, home := j.Host(), modeltest.AtHome(j.Cut, 0)
		before := readJigsaw(host, `version`).String()
		host.Refused("INVALID_INPUT", testkit.DropPieces, j.Drops(home, model.Drop{Piece: 12}))
		host.Refused("INVALID_INPUT", testkit.DropPieces, j.Drops(home, home))
		host.Refused("INVALID_INPUT", testkit.DropPieces, j.Drops(slices.Repeat([]model.Drop{home}, 201)...))
		host.Refused("INVALID_INPUT", testkit.DropPieces, vars{"room": j.ID, "drops": []vars{{"piece": 0, "x": "NaN", "y": 0}}})
		host.Refused("INVALID_INPUT", testkit.DragPieces, vars{"room": j.ID, "pieces": []int{0}, "x": "NaN"})
		host.Refused("INVALID_INPUT", testkit.CreateJigsaw, vars{"pieces": 5001})
		mustContain(t, "the refusal", host.Upload(testkit.CreateJigsaw, vars{"pieces": 500}, jigsawPicture).String(), "PHOTO_TOO_SMALL", "at most 341")
		equal(t, "not a photo", host.Upload(testkit.CreateJigsaw, nil, []byte("hello")).Code(), "UNSUPPORTED_PHOTO")
		equal(t, "version", readJigsaw(host, `version`).String(), before)
		equal(t, "jigsaws", len(host.OK(`{ jigsaws { nodes { id } } }`, nil).List("nodes")), 1)

		host.OK(testkit.DropPieces, j.Drops(model.Drop{Piece: 0, X: 1e300, Y: 240}))
		gap := j.Setup.Bounds.Left + j.Setup.Bounds.Width - host.Table().GroupOf(0).X
		equal(t, "a drop off the table lands at its edge", gap > 0 && gap < 3*j.Setup.SnapDistance, true)
	})
}

func TestALargeJigsawGetsALargeCopyAndOpensInOneQuery(t *testing.T) {
	t.Parallel()
	host := testkit.SignUp(t, testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)}).URL, "Mina")
	made := testkit.Succeeded(t, host.Upload(testkit.CreateJigsaw, vars{"pieces": 5000}, testkit.Picture(2800, 2100)))
	_, copied := host.Get(made.Str("jigsaw.photo.url"))
	size, err := jpeg.DecodeConfig(bytes.NewReader(copied))
	testkit.Must(t, err)
	equal(t, "the copy's width", fmt.Sprint(size.Width, made.Int("jigsaw.photo.width")), "2800 2800")
	opened := readJigsaw(&testkit.Player{Client: host, RoomID: made.Str("jigsaw.id")}, `pieceCount pieces { x y outline neighbours edge } table { `+testkit.TableFields+` }`)
	count := opened.Int("pieceCount")
	equal(t, "4,500 to 5,000 pieces", count >= 4500 && count <= 5000, true)
	equal(t, "pieces and groups", fmt.Sprint(len(opened.List("pieces")), len(opened.List("table.groups"))), fmt.Sprint(count, count))
}
