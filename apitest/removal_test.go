package apitest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func removalOf(p *testkit.Player) string {
	p.T.Helper()
	return p.OK(`query($room: ID!) { removal(roomId: $room) }`, vars{"room": p.RoomID}).Str("")
}

func TestSomebodyRemovedInMidRoundLosesTheirStreamsAndImagesAtEveryNode(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		second := c.URL
		if c.config.Storage.DatabaseURL != "" {
			second = testkit.Serve(t, c.config).URL
		}
		table := testkit.NewTable(t, 3, 3, c.URL, second).Start()
		host, pest := table.Host(), table.Players[1]
		thumbnail, socket := pest.Room().Str("photo.thumbnailUrl"), pest.Dial()
		streams := []*testkit.Operation{socket.Send(testkit.RoomUpdated, vars{"room": table.ID}), socket.Send(testkit.BoardUpdated, vars{"room": table.ID})}
		streams[1].Next()
		equal(t, "the thumbnail before", pest.Status(thumbnail), http.StatusOK)

		seat := fmt.Sprintf("playerId: %q", pest.ID)
		equal(t, "only in the lobby", host.Call("removePlayer", seat+", anyPhase: false").Code(), "WRONG_PHASE")
		host.Must("removePlayer", seat)
		for _, stream := range streams {
			equal(t, "the stream's end", stream.Until(testkit.Result.Failed).Code(), "NOT_FOUND")
		}
		equal(t, "the thumbnail after", pest.Status(thumbnail), http.StatusNotFound)
		equal(t, "why", removalOf(pest), "REMOVED")
		equal(t, "chat", pest.Call("postMessage", `text: "Hey"`).Code(), "NOT_FOUND")

		table.Finish().Host().Must("keepPicture", "")
		equal(t, "their keepsakes", keepsakesOf(pest.Client), "")
	})
}

func TestABarKeepsSomebodyFromAJigsawAndItsKeepsakeUntilItIsLifted(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		j := testkit.NewJigsaw(jigsawPicture, nil, c.member("mina"), c.member("pest"), c.member("sol"), c.member("ara")).Finish()
		host, pest, sol := j.Host(), j.Players[1], j.Players[2]
		sol.Must("leaveRoom", "")
		seat := fmt.Sprintf("playerId: %q", pest.ID)
		kept := pest.OK(keepPicture, vars{"room": j.ID}).At("keepsake")

		host.Must("removePlayer", seat+", bar: true")
		equal(t, "why", removalOf(pest)+"|"+removalOf(sol), "BARRED|")
		equal(t, "the keepsake's photo", pest.Status(kept.Str("photo.url")), http.StatusNotFound)
		equal(t, "the host's keepsake", host.OK(readKeepsake, vars{"id": kept.Str("id")}).Str("id"), kept.Str("id"))
		pest.Refused("BARRED", testkit.JoinJigsaw, vars{"code": j.Code})
		pest.Refused("BARRED", claimSeat, vars{"code": seatLinkFor(host, j.Players[3]).Str("code")})
		host.Refused("BARRED", inviteMember, vars{"room": j.ID, "member": pest.MemberID})

		fresh := host.OK(changeRoomCode, vars{"room": j.ID}).Str("jigsaw.code")
		sol.Refused("NOT_FOUND", testkit.JoinJigsaw, vars{"code": j.Code})
		sol.OK(testkit.JoinJigsaw, vars{"code": fresh})
		equal(t, "their keepsakes while barred", keepsakesOf(pest.Client), "")
		host.Must("liftBar", seat)
		equal(t, "their keepsakes afterwards", keepsakesOf(pest.Client), kept.Str("id"))
		equal(t, "the keepsake's photo afterwards", pest.Status(kept.Str("photo.url")), http.StatusOK)
		pest.OK(testkit.JoinJigsaw, vars{"code": fresh})
	})
}

func TestSomebodyBarredAfterTheFinishIsNotGivenALaterKeepsake(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start().Finish()
		table.Host().Must("removePlayer", fmt.Sprintf("playerId: %q, bar: true", table.Players[1].ID))
		table.Host().Must("keepPicture", "")
		equal(t, "their keepsakes", keepsakesOf(table.Players[1].Client), "")
	})
}

func TestAKeepsakeThatIsWithheldFromAllWhoHaveItGoesWithItsRoom(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		host := testkit.NewJigsaw(jigsawPicture, nil, c.member("mina")).Finish().Host()
		host.Must("keepPicture", "")
		c.alter("UPDATE keepsake_holders SET withheld = true")
		c.sweepAfter(0)
		equal(t, "keepsakes while a bar can be lifted", c.number("SELECT count(*) FROM keepsakes"), 1)
		c.alter("UPDATE rooms SET deleted = true")
		c.sweepAfter(0)
		equal(t, "keepsakes afterwards", c.number("SELECT count(*) FROM keepsakes"), 0)
	})
}
