package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

const platformInvitations = `query($id: String, $status: InvitationStatus) {
	platformInvitations(externalId: $id, status: $status) { nodes { ` + invitationFields + ` } } }`

func TestOnlyTheWholeKeyOpensThePlatformFields(t *testing.T) {
	t.Parallel()
	c := newCommunity(t, testkit.NewSQLite(t))
	mina, keyless := c.member("mina"), testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)})
	mina.Refused("FORBIDDEN", platformInvitations, nil)
	c.key.Refused("FORBIDDEN", searchMembers, nil)
	for _, token := range []string{"", communityKey[1:], communityKey + "x"} {
		(&testkit.Client{T: t, URL: c.URL, Token: token}).Refused("UNAUTHENTICATED", platformInvitations, nil)
	}
	c.key.At(keyless.URL).Refused("UNAUTHENTICATED", platformInvitations, nil)
	c.stranger().At(keyless.URL).Refused("UNAUTHENTICATED", platformInvitations, nil)
}

func TestASyncReplacesMembersWhollyAndIsAllOrNothing(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		jun := c.memberWith(vars{"externalId": "7", "nickname": "Jun", "email": "jun@example.org", "locale": "ko", "listed": false})
		batch := make([]vars, 1001)
		for i := range batch {
			batch[i] = vars{"externalId": fmt.Sprint(1000 - i), "nickname": fmt.Sprint("Member ", 1000-i)}
		}
		c.key.Refused("LIMIT_REACHED", upsertMembers, vars{"members": batch})
		batch = batch[1:]
		batch[17]["email"] = "not an address"
		equal(t, "field", c.key.Refused("INVALID_INPUT", upsertMembers, vars{"members": batch}).At("userErrors.0.field").String(), `["members","17","email"]`)
		delete(batch[17], "email")
		c.key.Refused("INVALID_INPUT", upsertMembers, vars{"members": []vars{batch[0], batch[0]}})
		equal(t, "members after refusals", c.number("SELECT count(*) FROM members"), 1)

		for i, m := range c.key.OK(upsertMembers, vars{"members": batch}).List("members") {
			equal(t, "in the order given", m.Str("externalId"), batch[i]["externalId"].(string))
			equal(t, "has Jun's id", m.Str("id") == jun.MemberID, m.Str("externalId") == "7")
		}
		equal(t, "viewer", jun.OK(`{ viewer { nickname listed guest externalId } }`, nil).String(), `{"externalId":"7","guest":false,"listed":true,"nickname":"Member 7"}`)
		equal(t, "members with no address or locale", c.number("SELECT count(*) FROM members WHERE email = '' AND locale = ''"), 1000)
		equal(t, "an empty batch", c.key.OK(upsertMembers, vars{"members": []vars{}}).At("members").String(), "[]")
	})
}

func TestThePlatformQueriesInvitations(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		host, jun, sol := openRoom(c.member("mina"), "Beach day"), c.member("jun"), c.member("sol")
		toJun := sendInvitation(host, jun)
		sendInvitation(host, sol)
		jun.OK(acceptInvitation, vars{"id": toJun.Str("id")})
		for want, filter := range map[string]vars{"sol, jun": nil, "jun": {"id": "jun"}, "sol": {"status": "PENDING"}, "": {"id": "sol", "status": "ACCEPTED"}} {
			equal(t, fmt.Sprint("invitees for ", filter), joinedAt(c.key.OK(platformInvitations, filter).List("nodes"), "invitee.externalId"), want)
		}
		equal(t, "external ids that the host sees", toJun.Str("inviter.externalId")+toJun.Str("invitee.externalId"), "mina")
		for _, unknown := range []string{"nobody", "", "JUN", "jun\x00"} {
			for _, operation := range []string{platformInvitations, platformSignInLink, platformRemoveMember} {
				c.key.Refused("NOT_FOUND", operation, vars{"id": unknown})
			}
		}
	})
}

func TestARemovedMemberLeavesOnlyANickname(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun, sol := c.member("mina"), c.member("jun"), c.member("sol")
		lobby, game, alone := testkit.Seat(3, jun, mina), testkit.Seat(3, jun, mina).Start().Finish(), openRoom(jun, "Alone")
		kept := mina.OK(keepPicture, vars{"room": game.ID}).Str("keepsake.id")
		game.Host().Must("rematch", "")
		jun.OK(`mutation { startSolo { userErrors { code } } }`, nil)
		sendInvitation(lobby.Host(), sol)
		sendInvitation(openRoom(mina, "Beach day"), jun)
		code := jun.OK(ownSignInLink, nil).Str("link.code")
		socket, solsList := jun.Dial(), sol.Dial().Send(invitationsUpdated, nil)
		awaitInvited(solsList, "Jun")

		c.key.OK(platformRemoveMember, vars{"id": "jun"})
		equal(t, "close code", socket.CloseCode(), 4403)
		awaitInvited(solsList, "")
		equal(t, "viewer", viewerOf(jun), "")
		c.stranger().Refused("NOT_FOUND", redeemCode, vars{"code": code})
		equal(t, "directory", joinedAt(mina.OK(searchMembers, nil).List("nodes"), "nickname"), "Mina, Sol")
		equal(t, "tables with the address", c.tablesWith("jun@example.org"), "")
		testkit.Eventually(t, "no table to name the room that only they were in", func() bool { return c.tablesWith(alone.RoomID) == "" })
		for _, table := range []string{"invitations", "deliveries", "solo_games", "photo_uses WHERE solo_id IS NOT NULL"} {
			equal(t, "rows of "+table, c.number("SELECT count(*) FROM "+table), 0)
		}

		equal(t, "lobby", joinedAt(lobby.Players[1].Room().List("players"), "nickname"), "Mina")
		playing := game.Players[1].Room()
		away := map[string]bool{}
		for _, p := range playing.List("players") {
			away[p.Str("nickname")] = p.Bool("away")
		}
		equal(t, "who is away in play", fmt.Sprint(away), "map[Jun:true Mina:false]")
		equal(t, "host in play", playing.Str("host.id"), game.Players[1].ID)
		mustContain(t, "the keepsake", mina.OK(readKeepsake, vars{"id": kept}).String(), `"Jun"`)

		// The same external id is now somebody new.
		equal(t, "rooms", len(c.member("jun").OK(`{ rooms { nodes { id } } }`, nil).List("nodes")), 0)
	})
}
