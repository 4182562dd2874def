package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestARoomAndASeatCanBeRenamed(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url)
		host := table.Host()
		summary := func() string {
			return host.OK(`query($code: String!) { roomByCode(code: $code) { title hostNickname } }`, vars{"code": table.Code}).String()
		}
		equal(t, "another's name", host.Call("renameSeat", `nickname: "PLAYER 2"`).Code(), "NICKNAME_TAKEN")
		host.Must("renameSeat", `nickname: "PLAYER 1"`)
		host.Must("setTitle", `title: " Sunday "`)
		equal(t, "renamed", summary(), `{"hostNickname":"PLAYER 1","title":"Sunday"}`)
		table.Start()
		equal(t, "a seat in play", host.Call("renameSeat", `nickname: "Mina"`).Code(), "WRONG_PHASE")
		host.Must("setTitle", `title: ""`)
		equal(t, "a blank title", summary(), `{"hostNickname":"PLAYER 1","title":"PLAYER 1"}`)
	})
}

func TestHiddenRoomsHaveAListOfTheirOwn(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		j := newJigsaw(t, nil, 2, url)
		party := testkit.Seat(3, j.Host().Client, j.Players[1].Client)
		hidden := func() string {
			lists := j.Players[1].OK(`{ rooms(hidden: true) { nodes { id } } jigsaws(hidden: true) { nodes { id } } }`, nil).Whole.At("data")
			return lists.Str("rooms.nodes.0.id") + "|" + lists.Str("jigsaws.nodes.0.id")
		}
		equal(t, "at first", hidden(), "|")
		party.Players[1].Must("hideRoom", "")
		j.Players[1].Must("hideRoom", "")
		equal(t, "both hidden", hidden(), party.ID+"|"+j.ID)
		party.Players[1].Must("enterRoom", "endAway: false")
		equal(t, "one brought back", hidden(), "|"+j.ID)
	})
}

func TestAMessageSentAgainUnderItsKeyIsPostedOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url)
		post := func(p *testkit.Player, text, key string) string {
			return p.OK(`mutation($room: ID!, $text: String!, $key: String) { postMessage(roomId: $room, text: $text, key: $key) { message { id text } userErrors { code } } }`,
				vars{"room": table.ID, "text": text, "key": key}).At("message").String()
		}
		first := post(table.Host(), "one", "k")
		post(table.Players[1], "two", "k")
		post(table.Host(), "three", "")
		post(table.Host(), "three", "")
		equal(t, "the repeat's answer", post(table.Host(), "one", "k"), first)
		chat := table.Host().OK(`query($room: ID!) { room(id: $room) { messages { nodes { text } } } }`, vars{"room": table.ID})
		equal(t, "chat", joinedAt(chat.List("messages.nodes"), "text"), "three, three, two, one")
	})
}

func TestALobbyKnowsThatItsPhotoIsTooSmallAndWhichRoundsAreKept(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url)
		host := table.Host()
		read := func() string {
			room := host.OK(`query($room: ID!) { room(id: $room) { photoTooSmall keepsakes { result { round } } } }`, vars{"room": table.ID})
			return fmt.Sprint(room.Bool("photoTooSmall"), room.At("keepsakes"))
		}
		equal(t, "with no photo", read(), "false []")
		testkit.Succeeded(t, host.Upload(testkit.SetPhoto, vars{"room": table.ID}, testkit.Picture(40, 30)))
		equal(t, "with a tiny one", read(), "true []")
		table.Start().Finish().Host().Must("rematch", "")
		table.Finish().Host().Must("keepPicture", "round: 1")
		equal(t, "with the first of two rounds kept", read(), `false [{"result":{"round":1}}]`)
	})
}
