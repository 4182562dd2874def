package apitest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestJoiningByCodeAsPeopleTypeIt(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 1, 3, url)
		link := table.Host().OK(`query($id: ID!) { room(id: $id) { joinUrl joinQr } }`, vars{"id": table.ID})
		equal(t, "join link", link.Str("joinUrl"), url+"/join/"+table.Code)
		equal(t, "has a QR code", strings.HasPrefix(link.Str("joinQr"), "data:image/png;base64,"), true)

		nobody, guest := &testkit.Client{T: t, URL: url}, testkit.SignUp(t, url, "할머니")
		const byCode = `query($code: String!) { roomByCode(code: $code) { id hostNickname playerCount joinable } }`
		seats := map[string]bool{}
		for _, typed := range []string{
			strings.ToLower(table.Code), " " + table.Code[:4] + "-" + table.Code[4:] + "\n", "Come and play! " + link.Str("joinUrl") + "?from=chat",
		} {
			equal(t, "room for "+typed, nobody.OK(byCode, vars{"code": typed}).Str("id"), table.ID)
			seats[guest.OK(testkit.JoinRoom, vars{"code": typed}).Str("room.me.id")] = true
		}
		equal(t, "seats after joining three times", len(seats), 1)
		equal(t, "summary", nobody.OK(byCode, vars{"code": table.Code}).String(),
			fmt.Sprintf(`{"hostNickname":"Player 1","id":%q,"joinable":true,"playerCount":2}`, table.ID))
		for _, wrong := range []string{"", "AAAAAAAA", "nul\x00", strings.Repeat("A", 5000)} {
			equal(t, "room for a wrong code is null", nobody.OK(byCode, vars{"code": wrong}).IsNull(""), true)
			guest.Refused("NOT_FOUND", testkit.JoinRoom, vars{"code": wrong})
		}

		namesake := testkit.SignUp(t, url, "\u1112\u1161\u11af\u1106\u1165\u1102\u1175")
		namesake.Refused("NICKNAME_TAKEN", testkit.JoinRoom, vars{"code": table.Code})
		namesake.OK(testkit.JoinRoom, vars{"code": table.Code, "nickname": "외할머니"})
	})
}

func TestTheThirteenthIsRefused(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 12, 3, url)
		late := testkit.SignUp(t, url, "Late")
		late.Refused("ROOM_FULL", testkit.JoinRoom, vars{"code": table.Code})
		table.Players[11].Must("leaveRoom", "")
		late.OK(testkit.JoinRoom, vars{"code": table.Code})
	})
}

func TestCutDealAndDrawOneByOne(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 3, 4, url)
		host, guest := table.Host(), table.Players[1]
		updates := guest.Dial().Send(testkit.RoomUpdated, vars{"room": table.ID})
		equal(t, "first phase", updates.Next().Str("phase"), "LOBBY")

		equal(t, "cut with no photo", host.Call("cutPuzzle", "").Code(), "NO_PHOTO")
		host.Must("setBuiltInPhoto", "")
		equal(t, "cut by a guest", guest.Call("cutPuzzle", "").Code(), "NOT_HOST")
		equal(t, "deal before the cut", host.Call("dealPieces", "").Code(), "WRONG_PHASE")
		refused := host.Call("updateSettings", "settings: {piecesPerPlayer: 7}")
		equal(t, "field at fault", refused.At("userErrors.0.field").String(), `["settings","piecesPerPlayer"]`)

		for _, step := range []struct {
			mutation, phase string
			hand            int
		}{{"cutPuzzle", "CUT", 0}, {"dealPieces", "DEALT", 4}, {"drawOrder", "PLAYING", 4}} {
			host.Must(step.mutation, "")
			room := updates.Until(func(r testkit.Result) bool { return r.Str("phase") == step.phase })
			equal(t, "pieces in "+step.phase, room.Int("pieceCount"), 12)
			equal(t, "hand in "+step.phase, len(room.List("hand")), step.hand)
		}
		testkit.SignUp(t, url, "Late").Refused("WRONG_PHASE", joinInLobby, vars{"code": table.Code})
	})
}

func TestARefusedPhotoLeavesTheOldOne(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 10, url).SetPhoto(testkit.Picture(2000, 1000))
		host := table.Host()
		before := host.Room().At("photo")
		equal(t, "size of the game copy", [2]int{before.Int("width"), before.Int("height")}, [2]int{1600, 800})

		refused := host.Upload(testkit.SetPhoto, vars{"room": table.ID}, []byte("%PDF-1.7\n"+strings.Repeat("text ", 100)))
		equal(t, "code", refused.Code(), "UNSUPPORTED_PHOTO")
		equal(t, "the message names the format", strings.Contains(refused.Str("userErrors.0.message"), "PDF"), true)
		equal(t, "photo", host.Room().At("photo").String(), before.String())

		var tiny bytes.Buffer
		testkit.Must(t, png.Encode(&tiny, image.NewGray(image.Rect(0, 0, 150, 100))))
		table.SetPhoto(tiny.Bytes())
		equal(t, "20 pieces of a tiny photo", host.Call("startRound", "").Code(), "PHOTO_TOO_SMALL")
		status, _ := host.Get(before.Str("url"))
		equal(t, "the replaced photo's URL", status, http.StatusNotFound)
	})
}

func TestMyRoomsHidingAndDeleting(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start()
		host, guest := table.Host(), table.Players[1]
		listed := func(p *testkit.Player) int { return len(p.OK(`{ rooms { nodes { id } } }`, nil).List("nodes")) }

		equal(t, "the host hiding", host.Call("hideRoom", "").Code(), "NOT_ALLOWED")
		guest.Must("hideRoom", "")
		equal(t, "rooms after hiding", [2]int{listed(host), listed(guest)}, [2]int{1, 0})
		guest.Must("enterRoom", "")
		equal(t, "rooms after entering again", listed(guest), 1)

		piece, socket := guest.Room().Str("hand.0.imageUrl"), guest.Dial()
		var subscriptions []*testkit.Operation
		for _, field := range []string{"roomUpdated", "boardUpdated", "timerUpdated", "messagePosted"} {
			subscriptions = append(subscriptions, socket.Send(fmt.Sprintf(`subscription { %s(roomId: %q) { __typename } }`, field, table.ID), nil))
		}
		socket.Send(`{ serverTime }`, nil).Next()
		equal(t, "a guest deleting", guest.Call("deleteRoom", "").Code(), "NOT_HOST")
		host.Must("deleteRoom", "")

		for _, s := range subscriptions {
			equal(t, "a subscription's end", s.Until(testkit.Result.Failed).Code(), "NOT_FOUND")
		}
		equal(t, "room is null", guest.Room().IsNull(""), true)
		equal(t, "rooms", listed(host)+listed(guest), 0)
		status, _ := guest.Get(piece)
		equal(t, "a piece's URL", status, http.StatusNotFound)
	})
}

func TestRoomsArePaged(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		member, seen := testkit.SignUp(t, url, "Busy"), map[string]bool{}
		for range 5 {
			testkit.Seat(3, member)
		}
		const page = `query($after: String) { rooms(first: 2, after: $after) { nodes { id createdAt } pageInfo { hasNextPage endCursor } } }`
		newest := "9"
		for after, more := any(nil), true; more; {
			rooms := member.OK(page, vars{"after": after})
			for _, room := range rooms.List("nodes") {
				equal(t, "newest first, and each once", room.Str("createdAt") <= newest && !seen[room.Str("id")], true)
				newest, seen[room.Str("id")] = room.Str("createdAt"), true
			}
			after, more = rooms.Str("pageInfo.endCursor"), rooms.Bool("pageInfo.hasNextPage")
		}
		equal(t, "rooms", len(seen), 5)
		member.Refused("INVALID_INPUT", page, vars{"after": "page 2"})
		member.Refused("INVALID_INPUT", `{ rooms(first: 101) { nodes { id } } }`, nil)
	})
}

func TestPresenceAndTheHostRole(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 3, 3, url)
		host, second, third := table.Players[0], table.Players[1], table.Players[2]
		updates := second.Dial().Send(testkit.RoomUpdated, vars{"room": table.ID})
		first := updates.Next()
		equal(t, "online", [2]bool{first.Bool("players.0.online"), first.Bool("players.1.online")}, [2]bool{false, true})

		hostSocket := host.Dial()
		hostSocket.Send(testkit.BoardUpdated, vars{"room": table.ID})
		updates.Until(func(r testkit.Result) bool { return r.Bool("players.0.online") })
		equal(t, "claim from an online host", second.Call("claimHost", "").Code(), "NOT_ALLOWED")
		hostSocket.Close()
		updates.Until(func(r testkit.Result) bool { return !r.Bool("players.0.online") })
		equal(t, "claim from a host who has only just gone", second.Call("claimHost", "").Code(), "NOT_ALLOWED")

		host.Must("transferHost", fmt.Sprintf("playerId: %q", third.ID))
		updates.Until(func(r testkit.Result) bool { return r.Str("host.id") == third.ID })
		third.Must("removePlayer", fmt.Sprintf("playerId: %q", second.ID))
		equal(t, "the removed player's subscription", updates.Until(testkit.Result.Failed).Code(), "NOT_FOUND")
		third.Must("leaveRoom", "")
		equal(t, "host after the host left", host.Room().Str("host.id"), host.ID)
		host.Must("leaveRoom", "")
		host.Refused("NOT_FOUND", testkit.JoinRoom, vars{"code": table.Code})
	})
}
