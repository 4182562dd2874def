package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestListsHaveEveryGameUnlessTheyAreFiltered(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun := c.member("mina"), c.member("jun")
		j := testkit.NewJigsaw(jigsawPicture, nil, mina).Finish()
		host, room := j.Host(), vars{"room": j.ID}
		host.OK(keepPicture, room)
		token := host.OK(`mutation($room: ID!) { createWatchLink(roomId: $room) { jigsaw { watchLink { token } } } }`, room).Str("jigsaw.watchLink.token")
		invitation := sendInvitation(host, jun).Str("id")

		seen := host.OK(`query($room: ID!, $token: String!) {
			rooms { nodes { id } } room(id: $room) { id } keepsakes(games: [PARTY]) { nodes { id } } watch(token: $token) { title } }`, vars{"room": j.ID, "token": token})
		equal(t, "the host's queries", seen.Whole.At("data").String(), `{"keepsakes":{"nodes":[]},"room":null,"rooms":{"nodes":[]},"watch":null}`)
		equal(t, "keepsakes", host.OK(`{ keepsakes { nodes { game } } }`, nil).String(), `{"nodes":[{"game":"JIGSAW"}]}`)
		equal(t, "all invitations", jun.OK(`{ invitations { nodes { id } } }`, nil).Str("nodes.0.id"), invitation)
		equal(t, "all pushed invitations", jun.Dial().Send(`subscription { invitationsUpdated { id } }`, nil).Next().Str("0.id"), invitation)
		equal(t, "invitations", jun.OK(`{ invitations(status: null, games: [PARTY]) { nodes { id } } }`, nil).String(), `{"nodes":[]}`)
		equal(t, "pushed invitations", jun.Dial().Send(`subscription { invitationsUpdated(games: [PARTY]) { id } }`, nil).Next().String(), `[]`)
		jun.Refused("WRONG_GAME", `mutation($id: ID!) { acceptInvitation(invitationId: $id, games: [PARTY]) { userErrors { code } } }`, vars{"id": invitation})
		host.Refused("WRONG_GAME", `query($room: ID!) { hand(roomId: $room) { id } }`, room)
		for _, field := range []string{"roomUpdated", "boardUpdated", "timerUpdated"} {
			equal(t, field, host.Dial().Send(fmt.Sprintf(`subscription { %s(roomId: %q) { version } }`, field, j.ID), nil).Next().Code(), "WRONG_GAME")
		}
		for _, field := range []string{"watchUpdated", "watchBoardUpdated", "watchTimerUpdated"} {
			equal(t, field, host.Dial().Send(fmt.Sprintf(`subscription { %s(token: %q) { version } }`, field, token), nil).Next().Code(), "WRONG_GAME")
		}

		// The platform is told as it is of any invitation, and finds it in its list.
		hook := c.chat.AwaitTaken(1)[0]
		equal(t, "webhook", hook.Str("type")+hook.Str("data.id")+hook.At("data.room").String(), "invitation.created"+invitation+`{"game":"JIGSAW","title":"Mina"}`)
		mustContain(t, "the letter", c.mail.AwaitTaken(1)[0].Text, hook.Str("data.url"))
		key := &testkit.Client{T: t, URL: c.URL, Token: communityKey}
		listed := key.OK(`{ platformInvitations { nodes { id room { game joinable } } } }`, nil).At("nodes.0")
		equal(t, "platformInvitations", listed.Str("id")+listed.At("room").String(), invitation+`{"game":"JIGSAW","joinable":true}`)

		equal(t, "asked for", jun.OK(`{ invitations(games: [PARTY, JIGSAW]) { nodes { id } } }`, nil).Str("nodes.0.id"), invitation)
		equal(t, "no game asked for", jun.OK(`{ invitations(games: []) { nodes { id } } }`, nil).String(), `{"nodes":[]}`)
		accepted := jun.OK(`mutation($id: ID!) { acceptInvitation(invitationId: $id) { jigsaw { id } userErrors { code } } }`, vars{"id": invitation})
		equal(t, "accepted", accepted.Str("jigsaw.id")+readJigsaw(host, `invitations { status }`).Str("invitations.0.status"), j.ID+"ACCEPTED")
	})
}

func TestEachGamesMutationsAreRefusedByTheOther(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		j := newJigsaw(t, nil, 1, url)
		for mutation, arguments := range map[string]string{"startRound": "", "setBuiltInPhoto": "", "peekOriginal": "", "endTurn": "", "grabPiece": `pieceId: "1"`} {
			equal(t, mutation, j.Host().Call(mutation, arguments).Code(), "WRONG_GAME")
		}
		party := testkit.Seat(3, j.Host().Client)
		host := party.Host()
		equal(t, "tidyTable", host.Call("tidyTable", "").Code(), "WRONG_GAME")
		host.Refused("WRONG_GAME", testkit.DropPieces, (&testkit.Jigsaw{ID: party.ID}).Drops(model.Drop{}))
		host.Refused("WRONG_GAME", testkit.DragPieces, vars{"room": party.ID, "pieces": []int{}})
		host.Refused("WRONG_GAME", testkit.JoinJigsaw, vars{"code": party.Code})
		equal(t, "jigsaw", readJigsaw(host, `id`).IsNull(""), true)
		equal(t, "jigsaws", joinedAt(host.OK(`{ jigsaws { nodes { id } } }`, nil).List("nodes"), "id"), j.ID)
		for _, subscription := range []string{testkit.TableUpdated, testkit.PointersMoved} {
			equal(t, subscription, host.Dial().Send(subscription, vars{"room": party.ID}).Next().Code(), "WRONG_GAME")
		}
	})
}
