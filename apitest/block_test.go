package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/internal/testkit"
	"github.com/jogak-game/jogak/model"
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

func TestAPlayerIsBlockedUnderTheirSeatsNicknameAndBlocksAreBounded(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table := testkit.NewTable(t, 2, 3, c.URL)
		host, other := table.Host(), table.Players[1]
		other.Must("renameSeat", `nickname: "Tiger"`)
		host.Must("blockPlayer", fmt.Sprintf("playerId: %q", other.ID))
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
