package apitest

import (
	"slices"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestTheDirectoryListsSomebodyOnceAfterTheirSeatOrPlaceIsPassedOn(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table := testkit.NewTable(t, 3, 3, c.URL)
		host, lost, absent := table.Host(), table.Players[1], table.Players[2]
		finds := func(what, search string, want ...string) {
			t.Helper()
			slices.Sort(want)
			equal(t, what, joinedAt(host.OK(searchMembers, vars{"search": search}).List("nodes"), "id"), strings.Join(want, ", "))
		}
		recovery := lost.OK(createRecoveryCode, nil).Str("code")

		second := testkit.SignUp(t, c.URL, "Player 2")
		second.OK(claimSeat, vars{"code": seatLinkFor(host, lost).Str("code")})
		finds("after a seat link", "Player 2", second.MemberID)
		lost.OK(claimSeat, vars{"code": seatLinkFor(host, lost).Str("code")})
		finds("after the seat is passed back", "Player 2", lost.MemberID)

		third := testkit.SignUp(t, c.URL, "Player 2")
		album := testkit.NewAlbum(host.Client, lost.Client)
		third.OK(claimPlace, vars{"code": placeLink(album, host.Client, lost.Client).Str("code")})
		finds("after a place link", "Player 2", third.MemberID)

		testkit.SignUp(t, c.URL, "Uncle").OK(claimSeat, vars{"code": seatLinkFor(host, absent).Str("code")})
		finds("one whose seat went to somebody else", "Player 3", absent.MemberID)

		c.stranger().OK(signInToRecover, vars{"code": recovery})
		finds("once the old account is in use again", "Player 2", lost.MemberID, third.MemberID)
	})
}
