package apitest

import (
	"fmt"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	blockMember = `mutation($id: ID!) { blockMember(memberId: $id) { block { id nickname } userErrors { code } } }`
	unblock     = `mutation($id: ID!) { unblock(blockId: $id) { userErrors { code } } }`
)

func TestABlockedMemberCanNeitherFindNorInviteAndIsNotTold(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		child, pest, aunt := testkit.SignUp(t, c.URL, "Child"), testkit.SignUp(t, c.URL, "Pest"), testkit.SignUp(t, c.URL, "Aunt")
		foundBy := func(m *testkit.Client) string { return joinedAt(m.OK(searchMembers, nil).List("nodes"), "nickname") }
		room, inbox := openRoom(pest, "Pest's"), child.Dial().Send(invitationsUpdated, nil)
		sendInvitation(openRoom(aunt, "Aunt's"), child)
		invitation := sendInvitation(room, child).Str("id")
		inbox.Until(func(list testkit.Result) bool { return len(list.List("")) == 2 })

		block := child.OK(blockMember, vars{"id": pest.MemberID}).Str("block.id")
		equal(t, "blocking again", child.OK(blockMember, vars{"id": pest.MemberID}).Str("block.id"), block)
		awaitInvited(inbox, "Aunt's")
		equal(t, "the invitation", child.OK(readInvitation, vars{"id": invitation}).Str("status"), "DECLINED")
		equal(t, "directories", foundBy(pest)+"|"+foundBy(child)+"|"+foundBy(aunt), "Aunt, Pest|Aunt, Child|Aunt, Child, Pest")
		invite := func(id string) string { return room.Call("inviteMember", fmt.Sprintf("memberId: %q", id)).String() }
		equal(t, "the answer, beside that for nobody", invite(child.MemberID), invite("nobody"))
		equal(t, "blocks that the blocked one sees", len(pest.OK(`{ blocks { nodes { id } } }`, nil).List("nodes")), 0)

		pest.Refused("NOT_FOUND", unblock, vars{"id": block})
		child.Refused("NOT_FOUND", blockMember, vars{"id": "nobody"})
		child.OK(unblock, vars{"id": block})
		equal(t, "directory", foundBy(pest), "Aunt, Child, Pest")
		sendInvitation(room, child)
	})
}

func TestABlockWithdrawsTheBlockersOwnInvitations(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		c.behave(testkit.Failing)
		mina, pest := c.member("mina"), c.member("pest")
		inbox := pest.Dial().Send(invitationsUpdated, nil)
		invitation := vars{"id": sendInvitation(openRoom(mina, "Mina's"), pest).Str("id")}
		awaitInvited(inbox, "Mina's")
		c.awaitFirstAttempts()

		mina.OK(blockMember, vars{"id": pest.MemberID})
		pest.Refused("NOT_ALLOWED", acceptInvitation, invitation)
		equal(t, "the invitation", pest.OK(readInvitation, invitation).Str("status"), "REVOKED")
		inbox.Until(func(list testkit.Result) bool { return len(list.List("")) == 0 })
		testkit.Eventually(t, "the retries to be dropped", func() bool {
			return c.number("SELECT count(*) FROM deliveries WHERE status = 'SKIPPED'") == 2
		})
	})
}

func TestNoInvitationOutlivesABlockThatRacesIt(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun := testkit.SignUp(t, c.URL, "Mina"), testkit.SignUp(t, c.URL, "Jun")
		guestOf := map[*testkit.Player]*testkit.Client{}
		for range 3 {
			guestOf[openRoom(mina, "Mina's")], guestOf[openRoom(jun, "Jun's")] = jun, mina
		}
		for range 15 {
			var inviting errgroup.Group
			for host, guest := range guestOf {
				inviting.Go(func() error {
					result, err := host.Try(inviteMember, vars{"room": host.RoomID, "member": guest.MemberID})
					if err == nil && result.Failed() && result.Code() != "NOT_FOUND" {
						err = fmt.Errorf("an invitation got %s", result.Whole)
					}
					return err
				})
			}
			block := mina.OK(blockMember, vars{"id": jun.MemberID}).Str("block.id")
			testkit.Must(t, inviting.Wait())
			if pending := c.number("SELECT count(*) FROM invitations WHERE status = 'PENDING'"); pending > 0 {
				t.Fatalf("%d invitations are pending", pending)
			}
			mina.OK(unblock, vars{"id": block})
		}
	})
}

func TestAnUpgradeEndsTheInvitationsThatOutlivedABlock(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, pest, aunt := testkit.SignUp(t, c.URL, "Mina"), testkit.SignUp(t, c.URL, "Pest"), testkit.SignUp(t, c.URL, "Aunt")
		room := openRoom(mina, "Mina's")
		toPest, toAunt, toMina := sendInvitation(room, pest), sendInvitation(room, aunt), sendInvitation(openRoom(pest, "Pest's"), mina)
		c.Stop()
		c.alter("INSERT INTO blocks VALUES ('block', $1, $2, 'Pest', 1)", mina.MemberID, pest.MemberID)
		c.alter("DELETE FROM bun_migrations WHERE name = '0012'")
		c.start()
		status := func(invitee *testkit.Client, invitation testkit.JSON) string {
			return invitee.At(c.URL).OK(readInvitation, vars{"id": invitation.Str("id")}).Str("status")
		}
		equal(t, "statuses", status(pest, toPest)+" "+status(mina, toMina)+" "+status(aunt, toAunt), "REVOKED DECLINED PENDING")
	})
}

func TestAPlayerIsBlockedUnderTheirSeatsNicknameAndBlocksAreBounded(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table := testkit.NewTable(t, 2, 3, c.URL)
		host, other := table.Host(), table.Players[1]
		other.Must("renameSeat", `nickname: "Tiger"`)
		const blockOfSeat = `query($room: ID!, $player: ID!) { playerBlock(roomId: $room, playerId: $player) { nickname } }`
		nameBlocked := func(by, of *testkit.Player) string {
			return by.OK(blockOfSeat, vars{"room": by.RoomID, "player": of.ID}).Str("nickname")
		}
		equal(t, "the seat's block before", nameBlocked(host, other), "")
		host.Must("blockPlayer", fmt.Sprintf("playerId: %q", other.ID))
		equal(t, "the seat's block", nameBlocked(host, other), "Tiger")
		equal(t, "what the blocked player sees", nameBlocked(other, host), "")
		equal(t, "blocks", joinedAt(host.OK(`{ blocks { nodes { nickname } } }`, nil).List("nodes"), "nickname"), "Tiger")
		other.Refused("NOT_FOUND", inviteMember, vars{"room": openRoom(other.Client, "Tiger's").RoomID, "member": host.MemberID})

		crowd := make([]vars, model.MaxBlocksPerMember)
		for i := range crowd {
			crowd[i] = vars{"externalId": fmt.Sprint(i), "nickname": "Crowd"}
		}
		first := c.key.OK(upsertMembers, vars{"members": crowd}).Str("members.0.id")
		c.alter("INSERT INTO blocks SELECT id, $1, id, nickname, 1 FROM members WHERE external_id <> '0'", host.MemberID)
		host.Refused("LIMIT_REACHED", blockMember, vars{"id": first})
		page := host.OK(`{ blocks(first: 1) { pageInfo { endCursor } } }`, nil).Str("pageInfo.endCursor")
		equal(t, "the next page", host.OK(`query($after: String) { blocks(first: 1, after: $after) { nodes { nickname } } }`, vars{"after": page}).Str("nodes.0.nickname"), "Crowd")
	})
}
