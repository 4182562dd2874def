package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func directoryOf(c *testkit.Client, search string) string {
	c.T.Helper()
	return joinedAt(c.OK(searchMembers, vars{"search": search}).List("nodes"), "nickname")
}

func TestMembersOfAnAlbumFindAndInviteEachOther(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		const unlist = `mutation { updateProfile(listed: false) { userErrors { code } } }`
		ann, bea, cy, outsider := testkit.SignUp(t, c.URL, "Ann"), testkit.SignUp(t, c.URL, "Bea"), testkit.SignUp(t, c.URL, "Cy"), testkit.SignUp(t, c.URL, "Outsider")
		mina, sol := c.memberWith(vars{"externalId": "mina", "nickname": "Mina", "listed": false}), c.member("sol")
		ann.OK(unlist, nil)
		bea.OK(unlist, nil)
		host := openRoom(ann, "Beach day")
		refused := func(invitee *testkit.Client) {
			t.Helper()
			host.Refused("NOT_FOUND", inviteMember, vars{"room": host.RoomID, "member": invitee.MemberID})
		}
		bea.OK(declineInvitation, vars{"id": sendInvitation(host, bea).Str("id")})
		equal(t, "before", directoryOf(ann, ""), "Cy, Outsider")
		refused(bea)
		refused(mina)

		album, second := testkit.NewAlbum(ann, bea, cy, mina), testkit.NewAlbum(cy, ann, bea)
		equal(t, "a guest's directory", directoryOf(ann, ""), "Bea, Cy, Mina, Outsider")
		equal(t, "a search", directoryOf(ann, "MIN"), "Mina")
		equal(t, "a platform member's", directoryOf(mina, ""), "Ann, Bea, Cy, Outsider, Sol")
		equal(t, "an outsider's", directoryOf(outsider, ""), "Cy, Outsider")
		var paged []testkit.JSON
		for next, more := (vars{}), true; more; {
			page := ann.OK(`query($after: String) { members(first: 1, after: $after) { nodes { nickname externalId } pageInfo { hasNextPage endCursor } } }`, next)
			paged, next["after"], more = append(paged, page.List("nodes")...), page.Str("pageInfo.endCursor"), page.Bool("pageInfo.hasNextPage")
		}
		equal(t, "pages", joinedAt(paged, "nickname"), "Bea, Cy, Mina, Outsider")
		equal(t, "the platform's id of Mina", paged[2].IsNull("externalId"), true)

		sendInvitation(host, bea)
		sendInvitation(host, mina)
		equal(t, "the posted inviter", c.chat.AwaitTaken(1)[0].At("data.inviter").String(), `{"externalId":null,"nickname":"Ann"}`)
		refused(sol)

		block := mina.OK(blockMember, vars{"id": ann.MemberID}).Str("block.id")
		equal(t, "across a block", fmt.Sprint(directoryOf(ann, "mina"), directoryOf(mina, "ann")), "")
		refused(mina)
		mina.OK(`mutation($id: ID!) { unblock(blockId: $id) { userErrors { code } } }`, vars{"id": block})
		equal(t, "after the block", directoryOf(ann, "mina"), "Mina")

		ann.OK(`mutation($album: ID!) { deleteAlbum(albumId: $album) { userErrors { code } } }`, album.Vars(nil))
		equal(t, "after one album is deleted", directoryOf(ann, ""), "Bea, Cy, Outsider")
		refused(mina)
		bea.OK(`mutation($album: ID!) { leaveAlbum(albumId: $album) { userErrors { code } } }`, second.Vars(nil))
		equal(t, "after Bea has left the other", directoryOf(ann, ""), "Cy, Outsider")
		refused(bea)
	})
}
