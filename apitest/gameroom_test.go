package apitest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/tools/testkit"
)

func listedRooms(c *testkit.Client, arguments string) string {
	return joinedAt(c.OK(`{ gameRooms`+arguments+` { nodes { id } } }`, nil).List("nodes"), "id")
}

func TestOneQueryReadsARoomOfAnyGame(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		j := newJigsaw(t, nil, 1, url)
		party, guest := testkit.Seat(3, j.Host().Client), testkit.SignUp(t, url, "Guest")
		const own = `__typename game phase pieceCount ... on %s { round } ... on %s { looseCount }`
		member, watcher := `{ `+fmt.Sprintf(own, "Room", "Jigsaw")+` }`, `{ `+fmt.Sprintf(own, "WatchedRoom", "WatchedJigsaw")+` }`
		for _, c := range []struct{ id, code, want string }{
			{party.ID, party.Code, `{"__typename":"%sRoom","game":"PARTY","phase":"LOBBY","pieceCount":0,"round":0}`},
			{j.ID, j.Code, fmt.Sprintf(`{"__typename":"%%sJigsaw","game":"JIGSAW","looseCount":%d,"phase":"PLAYING","pieceCount":%[1]d}`, len(j.Cut))},
		} {
			room, want := vars{"room": c.id}, fmt.Sprintf(c.want, "")
			equal(t, "joinRoom", guest.OK(`mutation($code: String!) { joinRoom(code: $code) { gameRoom `+member+` } }`, vars{"code": c.code}).At("gameRoom").String(), want)
			equal(t, "gameRoom", guest.OK(`query($room: ID!) { gameRoom(id: $room) `+member+` }`, room).String(), want)
			equal(t, "gameRoomUpdated", guest.Dial().Send(`subscription($room: ID!) { gameRoomUpdated(roomId: $room) `+member+` }`, room).Next().String(), want)

			shared := j.Host().OK(`mutation($room: ID!) { createWatchLink(roomId: $room, showJoinCode: true) { gameRoom { owner { id } me { id } joinQr watchLink { token } } } }`, room)
			equal(t, "the owner", shared.Str("gameRoom.owner.id"), shared.Str("gameRoom.me.id"))
			token, want := vars{"token": shared.Str("gameRoom.watchLink.token")}, fmt.Sprintf(c.want, "Watched")
			tv := &testkit.Client{T: t, URL: url}
			equal(t, "watchGameRoom", tv.OK(`query($token: String!) { watchGameRoom(token: $token) `+watcher+` }`, token).String(), want)
			equal(t, "watchGameRoomUpdated", tv.Dial().Send(`subscription($token: String!) { watchGameRoomUpdated(token: $token) `+watcher+` }`, token).Next().String(), want)
			equal(t, "the watcher's QR code", tv.OK(`query($token: String!) { watchGameRoom(token: $token) { joinQr } }`, token).Str("joinQr"), shared.Str("gameRoom.joinQr"))
		}
	})
}

// laterThan returns once the server's clock, which counts in milliseconds, has passed the room's last activity.
func laterThan(c *testkit.Client, roomID string) {
	for {
		now := c.OK(`query($room: ID!) { serverTime gameRoom(id: $room) { activeAt } }`, vars{"room": roomID}).Whole
		if now.Str("data.serverTime") > now.Str("data.gameRoom.activeAt") {
			return
		}
	}
}

func TestGameRoomsComeLastActiveFirstAndCanBeFiltered(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		open := newJigsaw(t, nil, 2, url)
		host, guest := open.Host().Client, open.Players[1].Client
		laterThan(host, open.ID)
		done := testkit.NewJigsaw(jigsawPicture, nil, host).Finish()
		laterThan(host, done.ID)
		party := testkit.Seat(3, host, guest)
		laterThan(host, party.ID)
		order := func(ids ...string) string { return strings.Join(ids, ", ") }
		equal(t, "at first", listedRooms(host, ""), order(party.ID, done.ID, open.ID))

		// A drop writes nothing but its row of the log. Hiding a room and coming back are no activity.
		host.OK(testkit.DropPieces, open.Drops(modeltest.AtHome(open.Cut, 0)))
		guest.OK(`mutation($room: ID!) { hideRoom(roomId: $room) { userErrors { code } } }`, vars{"room": party.ID})
		equal(t, "hidden", listedRooms(guest, "(hidden: true)")+"/"+listedRooms(guest, ""), party.ID+"/"+open.ID)
		for arguments, want := range map[string]string{
			"":                                  order(open.ID, party.ID, done.ID),
			"(games: [JIGSAW])":                 order(open.ID, done.ID),
			"(games: [])":                       "",
			"(games: null, finished: true)":     done.ID,
			"(finished: false)":                 order(open.ID, party.ID),
			"(games: [PARTY], finished: false)": party.ID,
		} {
			equal(t, "gameRooms"+arguments, listedRooms(host, arguments), want)
		}
		equal(t, "jigsaws, newest first", joinedAt(host.OK(`{ jigsaws { nodes { id } } }`, nil).List("nodes"), "id"), order(done.ID, open.ID))

		first := host.OK(`{ gameRooms(first: 2) { pageInfo { hasNextPage endCursor } } }`, nil)
		equal(t, "the second page", listedRooms(host, fmt.Sprintf("(after: %q)", first.Str("pageInfo.endCursor"))), done.ID)
	})
}

func TestTheListOfRoomsIsPushedAndMakesNobodyOnline(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		j := newJigsaw(t, nil, 1, url)
		host, guest, room := j.Host(), testkit.SignUp(t, url, "Guest"), vars{"room": j.ID}
		list := guest.Dial().Send(`subscription { gameRoomsUpdated { nodes { title me { online } messages { nodes { text } } } } }`, nil)
		equal(t, "at once", list.Next().String(), `{"nodes":[]}`)

		playerID := guest.OK(`mutation($code: String!) { joinRoom(code: $code) { gameRoom { me { id } } } }`, vars{"code": j.Code}).Str("gameRoom.me.id")
		equal(t, "online after joining", list.Next().At("nodes.0.me").String(), `{"online":false}`)
		host.OK(`mutation($room: ID!) { setTitle(roomId: $room, title: "Sunday") { userErrors { code } } }`, room)
		equal(t, "renamed", list.Next().Str("nodes.0.title"), "Sunday")
		host.OK(`mutation($room: ID!) { postMessage(roomId: $room, text: "hello") { userErrors { code } } }`, room)
		equal(t, "written to", list.Next().Str("nodes.0.messages.nodes.0.text"), "hello")
		host.Call("removePlayer", fmt.Sprintf("playerId: %q", playerID))
		equal(t, "removed", list.Next().String(), `{"nodes":[]}`)

		equal(t, "too long a page", guest.Dial().Send(`subscription { gameRoomsUpdated(first: 101) { nodes { id } } }`, nil).Next().Code(), "INVALID_INPUT")
	})
}
