package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	markSeen   = `mutation($room: ID!, $chat: Boolean! = true) { markSeen(roomId: $room, chat: $chat) { userErrors { code } } }`
	newsFields = `unreadCount news { nickname pieces }`
	noNews     = "0 []"
)

func newsIn(room testkit.JSON) string {
	news := []string{}
	for _, added := range room.List("news") {
		news = append(news, fmt.Sprint(added.Str("nickname"), " ", added.Int("pieces")))
	}
	return fmt.Sprint(room.Int("unreadCount"), news)
}

func newsOf(c *testkit.Client, roomID string) string {
	c.T.Helper()
	return newsIn(c.OK(`query($room: ID!) { gameRoom(id: $room) { `+newsFields+` } }`, vars{"room": roomID}).JSON)
}

// placeAndSay has a player put some pieces in their places, and then write to the others.
func placeAndSay(j *testkit.Jigsaw, p *testkit.Player, pieces ...int) {
	p.T.Helper()
	for _, piece := range pieces {
		p.OK(testkit.DropPieces, j.Drops(modeltest.AtHome(j.Cut, piece)))
	}
	p.OK(chatPost, vars{"room": j.ID, "text": "Look!"})
}

func TestNewsIsWhatOthersHaveDoneSinceTheMark(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		j := testkit.NewJigsaw(accessPicture, nil, c.member("mina"), c.member("jun"))
		mina, jun, room := j.Players[0], j.Players[1], vars{"room": j.ID}
		placeAndSay(j, jun, 0, 3)
		placeAndSay(j, mina, 5)
		equal(t, "Mina's news", newsOf(mina.Client, j.ID), "1 [Jun 2]")
		equal(t, "Jun's news", newsOf(jun.Client, j.ID), "1 [Mina 1]")
		equal(t, "the pieces", mina.OK(`query($room: ID!) { jigsaw(id: $room) { newPieces } }`, room).At("newPieces").String(), "[0,3]")
		equal(t, "a latecomer's", newsOf(j.Join(c.member("sora")).Client, j.ID), noNews)

		const standing = `query($room: ID!) { gameRoom(id: $room) { version activeAt expiresAt } }`
		before := mina.OK(standing, room).String()
		mina.OK(markSeen, vars{"room": j.ID, "chat": false})
		equal(t, "with the chat closed", newsOf(mina.Client, j.ID), "1 []")
		mina.OK(markSeen, room)
		mina.OK(markSeen, vars{"room": j.ID, "chat": false})
		equal(t, "on her other device", newsOf(c.member("mina"), j.ID), noNews)
		equal(t, "the room after marks", mina.OK(standing, room).String(), before)

		placeAndSay(j, jun, 8)
		c.Stop()
		c.start()
		equal(t, "hers after a restart", newsOf(mina.At(c.URL), j.ID), "1 [Jun 1]")
		equal(t, "his", newsOf(jun.At(c.URL), j.ID), "1 [Mina 1]")
	})
}

func TestAMarkGoesWithItsSeat(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		j := testkit.NewJigsaw(accessPicture, nil, c.member("mina"), c.member("jun"))
		mina, lost, room := j.Players[0], j.Players[1], vars{"room": j.ID}
		placeAndSay(j, mina, 0)
		lost.OK(markSeen, room)
		placeAndSay(j, mina, 3, 5)
		placeAndSay(j, lost, 8)

		phone := j.Join(c.member("phone"))
		phone.OK(`mutation($code: String!) { claimSeat(code: $code, leaveOwnSeat: true) { userErrors { code } } }`,
			vars{"code": seatLinkFor(mina, lost).Str("code")})
		equal(t, "at the seat that was passed on", newsOf(phone.Client, j.ID), "1 [Mina 2]")
		lost.Refused("NOT_FOUND", markSeen, room)

		phone.Must("leaveRoom", "")
		equal(t, "at a new seat", newsOf(j.Join(phone.Client).Client, j.ID), noNews)
	})
}

func TestAListIsToldOfNewsAndOfMarksAtAnyNode(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		j := testkit.NewJigsaw(accessPicture, nil, c.member("mina"), c.member("jun"))
		mina, elsewhere := j.Players[0], c.URL
		if c.config.Storage.DatabaseURL != "" {
			elsewhere = testkit.Serve(t, c.config).URL
		}
		list := mina.At(elsewhere).Dial().Send(`subscription { gameRoomsUpdated { nodes { `+newsFields+` } } }`, nil)
		awaitNews := func(want string) {
			t.Helper()
			list.Until(func(page testkit.Result) bool { return newsIn(page.At("nodes.0")) == want })
		}
		awaitNews(noNews)
		placeAndSay(j, j.Players[1], 0, 1, 2, 3)
		awaitNews("1 [Jun 4]")
		mina.OK(markSeen, vars{"room": j.ID})
		awaitNews(noNews)
	})
}

func TestSomebodyWhoIsGivenAPuzzleIsToldAndHasItsMessagesUnread(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun := c.member("mina"), c.member("jun")
		first := testkit.NewJigsaw(accessPicture, nil, mina, jun)
		given := jun.Dial().Send(`subscription { givenSeatUpdated { id } }`, nil)
		equal(t, "a seat that he took himself", given.Next().IsNull(""), true)

		next := mina.OK(`mutation($room: ID!) { createJigsaw(samePeopleAs: $room, pieces: 6) { jigsaw { id } userErrors { code } } }`,
			vars{"room": first.ID}).Str("jigsaw.id")
		equal(t, "the given seat", given.Next().Str("id"), next)
		mina.OK(chatPost, vars{"room": next, "text": "One more!"})
		equal(t, "its news", newsOf(jun, next), "1 []")

		gift := mina.OK(`mutation { createJigsaw(note: "Happy birthday", pieces: 6) { jigsaw { id } userErrors { code } } }`, nil).Str("jigsaw.id")
		mina.OK(chatPost, vars{"room": gift, "text": "For you"})
		wrapped := testkit.OpenJigsaw(gift, mina)
		equal(t, "of the first to open a gift's link", newsOf(wrapped.Join(jun).Client, gift), "1 []")
		equal(t, "of a latecomer", newsOf(wrapped.Join(c.member("sora")).Client, gift), noNews)
	})
}
