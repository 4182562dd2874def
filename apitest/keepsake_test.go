package apitest

import (
	"bytes"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	keepsakeFields = `id title uploadedByMe keptAt expiresAt photo { url thumbnailUrl } result { round standings { nickname score } }`
	keepPicture    = `mutation($room: ID!, $round: Int) { keepPicture(roomId: $room, round: $round) { keepsake { ` + keepsakeFields + ` } userErrors { code } } }`
	readKeepsake   = `query($id: ID!) { keepsake(id: $id) { ` + keepsakeFields + ` } }`
	deleteKeepsake = `mutation($id: ID!) { deleteKeepsake(keepsakeId: $id) { userErrors { code } } }`
)

func keepsakesOf(c *testkit.Client) string {
	c.T.Helper()
	return joinedAt(c.OK(`{ keepsakes { nodes { id } } }`, nil).List("nodes"), "id")
}

func TestAPictureIsKeptOnceForItsPlayers(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table := testkit.NewTable(t, 3, 3, c.URL).Start()
		uploader, second, third, room := table.Host(), table.Players[1], table.Players[2], vars{"room": table.ID}
		second.Refused("WRONG_PHASE", keepPicture, room)
		table.Finish()
		equal(t, "keepsakes before anyone asks", c.number("SELECT count(*) FROM keepsakes"), 0)

		kept := second.OK(keepPicture, room).At("keepsake")
		id := vars{"id": kept.Str("id")}
		keptAt, _ := time.Parse(time.RFC3339, kept.Str("keptAt"))
		expiresAt, _ := time.Parse(time.RFC3339, kept.Str("expiresAt"))
		equal(t, "lifetime", expiresAt.Sub(keptAt), 30*oneDay)
		equal(t, "standings", len(kept.List("result.standings")), 3)
		equal(t, "kept again", second.OK(keepPicture, room).At("keepsake").String(), kept.String())
		equal(t, "on another player's list", keepsakesOf(third.Client), kept.Str("id"))
		equal(t, "uploaded by", fmt.Sprint(kept.Bool("uploadedByMe"), uploader.OK(readKeepsake, id).Bool("uploadedByMe")), "false true")
		_, original := second.Get(second.Room().Str("photo.url"))
		_, copied := second.Get(kept.Str("photo.url"))
		equal(t, "the room's photo", len(copied) > 1000 && bytes.Equal(copied, original), true)

		outsider := testkit.SignUp(t, c.URL, "Outsider")
		equal(t, "read by an outsider", outsider.OK(readKeepsake, id).IsNull(""), true)
		outsider.Refused("NOT_FOUND", keepPicture, room)
		outsider.Refused("NOT_FOUND", deleteKeepsake, id)

		second.OK(deleteKeepsake, id)
		equal(t, "lists after a player's delete", keepsakesOf(second.Client)+"|"+keepsakesOf(third.Client), "|"+kept.Str("id"))
		equal(t, "their image", second.Status(kept.Str("photo.url")), http.StatusNotFound)
		equal(t, "taken back", second.OK(keepPicture, room).At("keepsake").String(), kept.String())

		uploader.OK(deleteKeepsake, id)
		equal(t, "lists after the uploader's delete", keepsakesOf(second.Client)+keepsakesOf(third.Client), "")
		equal(t, "image", second.Status(kept.Str("photo.url")), http.StatusNotFound)
		second.Refused("NOT_FOUND", keepPicture, room)
		equal(t, "uses of the photo", c.number("SELECT count(*) FROM photo_uses WHERE room_id IS NULL"), 0)
	})
}

func TestARematchTakesNobodysChanceAndAKeepsakeGivesNoRoundAway(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url)
		host, second := table.Host(), table.Players[1]
		host.Must("updateSettings", "settings: {difficulty: HARD}")
		table.Start().Finish()
		host.Must("rematch", "")
		kept := second.OK(keepPicture, vars{"room": table.ID}).At("keepsake")
		id := vars{"id": kept.Str("id")}
		equal(t, "round", kept.Int("result.round"), 1)
		equal(t, "photo while it is in play", kept.At("photo").String(), `{"thumbnailUrl":null,"url":null}`)
		second.Refused("NOT_FOUND", keepPicture, vars{"room": table.ID, "round": 2})

		table.Finish()
		image := second.OK(readKeepsake, id).Str("photo.url")
		equal(t, "image after the round", second.Status(image), http.StatusOK)
		host.Must("rematch", "")
		equal(t, "the same URL in the next round", second.Status(image), http.StatusNotFound)
		newer := second.OK(keepPicture, vars{"room": table.ID, "round": 2}).Str("keepsake.id")
		equal(t, "list", keepsakesOf(host.Client), newer+", "+kept.Str("id"))
		host.Must("deleteRoom", "")
		equal(t, "image once the room is gone", second.Status(image), http.StatusOK)
	})
}
