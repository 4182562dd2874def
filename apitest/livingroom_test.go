package apitest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	watchCreate  = `mutation($room: ID!, $show: Boolean!) { createWatchLink(roomId: $room, showJoinCode: $show) { room { expiresAt watchLink { url token } } userErrors { code } } }`
	watchFields  = `phase code joinUrl joinQr players { online handCount } photo { url thumbnailUrl } replay { durationMs } board { id }`
	watchRead    = `query($token: String!) { watch(token: $token) { ` + watchFields + ` } }`
	watchUpdated = `subscription($token: String!) { watchUpdated(token: $token) { ` + watchFields + ` } }`
	watchBoard   = `subscription($token: String!) { watchBoardUpdated(token: $token) { roomId version reset pieces { ` + testkit.PieceFields + ` } } }`
	watchTimer   = `subscription($token: String!) { watchTimerUpdated(token: $token) { roomId timer { playerId } } }`
)

func TestATelevisionWatchesWithNoSeatAndNoSecret(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).SetPhoto(testkit.Picture(640, 480))
		host, guest, tv := table.Host(), table.Players[1], &testkit.Client{T: t, URL: url}
		guest.Refused("NOT_HOST", watchCreate, vars{"room": table.ID, "show": true})
		made := host.OK(watchCreate, vars{"room": table.ID, "show": false}).At("room")
		token := vars{"token": made.Str("watchLink.token")}
		equal(t, "url", made.Str("watchLink.url"), url+"/watch/"+made.Str("watchLink.token"))

		socket := tv.Dial()
		rooms, board, timers := socket.Send(watchUpdated, token), socket.Send(watchBoard, token), socket.Send(watchTimer, token)
		equal(t, "the lobby", rooms.Next().String(), `{"board":[],"code":null,"joinQr":null,"joinUrl":null,"phase":"LOBBY",`+
			`"photo":{"thumbnailUrl":null,"url":null},"players":[{"handCount":0,"online":false},{"handCount":0,"online":false}],"replay":null}`)
		equal(t, "a guest is told of the link, and watching is no activity",
			guest.OK(`query($id: ID!) { room(id: $id) { expiresAt watchable watchLink { url } } }`, vars{"id": table.ID}).String(),
			fmt.Sprintf(`{"expiresAt":%q,"watchLink":null,"watchable":true}`, made.Str("expiresAt")))
		host.OK(watchCreate, vars{"room": table.ID, "show": true})
		equal(t, "the code, once allowed", rooms.Next().Str("code"), table.Code)

		equal(t, "where the updates belong", [2]string{board.Next().Str("roomId"), timers.Next().Str("roomId")}, [2]string{table.ID, table.ID})
		stranger := testkit.SignUp(t, url, "Stranger")
		equal(t, "the id shows no room", stranger.OK(`query($id: ID!) { room(id: $id) { code } }`, vars{"id": table.ID}).IsNull(""), true)
		equal(t, "and is no code", tv.OK(`query($id: String!) { roomByCode(code: $id) { id } }`, vars{"id": table.ID}).IsNull(""), true)

		table.Start()
		playing := rooms.Until(func(r testkit.Result) bool { return r.Str("phase") == "PLAYING" })
		equal(t, "code, board and photo in an EASY round", fmt.Sprint(playing.At("code"), playing.At("board"), playing.At("photo")), `null [] {"thumbnailUrl":null,"url":null}`)
		equal(t, "whose turn", timers.Until(func(r testkit.Result) bool { return !r.IsNull("timer") }).Str("timer.playerId"), table.Mover().ID)

		board.AwaitBoard(testkit.BoardOf(table.Finish().Host().Room().List("board")))
		finished := rooms.Until(func(r testkit.Result) bool { return r.Str("phase") == "FINISHED" })
		equal(t, "the picture at the finish", tv.See(finished.Str("photo.url")).Width, 640)

		host.Must("revokeWatchLink", "")
		for _, s := range []*testkit.Operation{rooms, board, timers} {
			equal(t, "a subscription's end", s.Until(testkit.Result.Failed).Code(), "NOT_FOUND")
		}
		host.OK(watchCreate, vars{"room": table.ID, "show": true})
		for _, wrong := range []any{token["token"], table.ID, "", strings.Repeat("\x00", 64)} {
			equal(t, "a revoked or wrong token shows nothing", tv.OK(watchRead, vars{"token": wrong}).IsNull(""), true)
		}
		status, _ := tv.Get(finished.Str("photo.url"))
		equal(t, "the picture after revoking", status, http.StatusNotFound)
	})
}

func TestAComputerPlaysOnlyWhileAPersonIsOnline(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 1, 3, url)
		host := table.Host()
		seat := host.OK(`mutation($room: ID!) { addComputerPlayer(roomId: $room) { room { players { id nickname computer skill } } userErrors { code } } }`,
			vars{"room": table.ID}).At("room.players.1")
		equal(t, "seat", seat.String(), fmt.Sprintf(`{"computer":true,"id":%q,"nickname":"Robo 1","skill":"AVERAGE"}`, seat.Str("id")))
		equal(t, "making it the host", host.Call("transferHost", fmt.Sprintf("playerId: %q", seat.Str("id"))).Code(), "NOT_ALLOWED")
		token := host.OK(watchCreate, vars{"room": table.ID, "show": false}).Str("room.watchLink.token")
		(&testkit.Client{T: t, URL: url}).Dial().Send(watchBoard, vars{"token": token}).Next()
		if table.Start().Mover() == host {
			host.Must("endTurn", "")
		}
		const state = `query($id: ID!) { room(id: $id) { version expiresAt } }`
		before := host.OK(state, vars{"id": table.ID})

		equal(t, "with only a television on", host.OK(state, vars{"id": table.ID}).String(), before.String())

		socket := host.Dial()
		board := socket.Send(testkit.BoardUpdated, vars{"room": table.ID})
		socket.Send(timerUpdated, vars{"room": table.ID}).Until(func(r testkit.Result) bool { return r.Str("timer.playerId") == host.ID })
		equal(t, "its piece was first seen loose", board.Until(func(r testkit.Result) bool { return !r.IsNull("pieces.0") }).Str("pieces.0.state"), "REVEALED")
		after := host.OK(state, vars{"id": table.ID})
		equal(t, "it took several moves", after.Int("version") >= before.Int("version")+2, true)
		equal(t, "expiry", after.Str("expiresAt"), before.Str("expiresAt"))

		host.Must("proposeRestart", "")
		equal(t, "it votes with the host", host.Room().Str("vote.status"), "PASSED")
	})
}

func TestEveryoneSeesWhoHasExtraTime(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url)
		host, child := table.Host(), table.Players[1]
		give := func(by *testkit.Player, percent int) string {
			return by.Call("setExtraTime", fmt.Sprintf("playerId: %q timePercent: %d", child.ID, percent)).Code()
		}
		equal(t, "refusals", [3]string{give(child, 200), give(host, 301), give(host, 150)}, [3]string{"NOT_HOST", "INVALID_INPUT", ""})
		equal(t, "players", child.OK(`query($id: ID!) { room(id: $id) { players { timePercent clockMs } } }`, vars{"id": table.ID}).At("players").String(),
			`[{"clockMs":300000,"timePercent":100},{"clockMs":450000,"timePercent":150}]`)
		table.Start()
		equal(t, "during a round, if only for the lobby", host.Call("setExtraTime", fmt.Sprintf("playerId: %q timePercent: 300 midRound: false", host.ID)).Code(), "WRONG_PHASE")
	})
}

func TestTheReplayComesWithTheFinish(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start()
		read := func() testkit.JSON {
			return table.Players[1].OK(`query($id: ID!) { room(id: $id) { replay { durationMs steps { atMs playerId left top width height } } } }`, vars{"id": table.ID}).At("replay")
		}
		var placers []string
		for p := table.Mover(); p != nil; p = table.Mover() {
			equal(t, "no replay during the round", read().IsNull(""), true)
			table.Place(p, p.Movable())
			placers = append(placers, p.ID)
		}
		replay, area, at := read(), 0, 0
		for i, step := range replay.List("steps") {
			equal(t, "who placed it", step.Str("playerId"), placers[i])
			equal(t, "in order, and within the time-lapse", step.Int("atMs") > at && step.Int("atMs") < replay.Int("durationMs"), true)
			at, area = step.Int("atMs"), area+step.Int("width")*step.Int("height")
		}
		equal(t, "area", area, 640*480)
		table.Host().Must("rematch", "")
		equal(t, "no replay during the rematch", read().IsNull(""), true)
	})
}
