package apitest

import (
	"fmt"
	"net/http"
	"reflect"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	addToPile = `mutation($room: ID!, $photo: Upload!) {
		addToPile(roomId: $room, photo: $photo) { room { myPile { id photo { url thumbnailUrl } } } userErrors { code } } }`
	pileFields = `pileCount pileIsNext surprise photo { width url }`
)

// bring adds a photo to the pile, and returns it as its bringer sees it.
func bring(p *testkit.Player, file []byte) testkit.JSON {
	p.T.Helper()
	mine := testkit.Succeeded(p.T, p.Upload(addToPile, vars{"room": p.RoomID}, file)).List("room.myPile")
	return mine[len(mine)-1]
}

func roomFields(p *testkit.Player, fields string) testkit.JSON {
	p.T.Helper()
	return p.OK(`query($room: ID!) { room(id: $room) { `+fields+` } }`, vars{"room": p.RoomID}).JSON
}

func (c *community) awaitPhotos(want int64) {
	c.t.Helper()
	testkit.Eventually(c.t, fmt.Sprint(want, " stored photos"), func() bool { return c.number("SELECT count(*) FROM photos") == want })
}

func TestAPhotoFromThePileIsASurpriseAndItsBringersKeepsake(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table := testkit.NewTable(t, 2, 3, c.URL).Start()
		host, bringer, room := table.Host(), table.Players[1], vars{"room": table.ID}
		token := host.OK(`mutation($room: ID!) { createWatchLink(roomId: $room) { room { watchLink { token } } } }`, room).Str("room.watchLink.token")
		othersSee := func(want string) {
			t.Helper()
			equal(t, "the host's view", roomFields(host, pileFields).String(), want)
			equal(t, "the TV's view", c.stranger().OK(`query($token: String!) { watch(token: $token) { `+pileFields+` } }`, vars{"token": token}).String(), want)
		}
		updates := host.Dial().Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { pileCount myPile { id } } }`, room)

		own := bring(bringer, testkit.Picture(400, 300)).Str("photo.url")
		original := bringer.See(own)
		equal(t, "pushed in mid-round", updates.Until(func(r testkit.Result) bool { return r.Int("pileCount") > 0 }).String(), `{"myPile":[],"pileCount":1}`)
		table.Finish().Host().Must("returnToLobby", "")
		host.Must("cutPuzzle", "")
		othersSee(`{"photo":{"url":null,"width":400},"pileCount":0,"pileIsNext":false,"surprise":true}`)
		equal(t, "the bringer's URL while it is on the table", bringer.Status(own), http.StatusNotFound)

		host.Must("returnToLobby", "")
		equal(t, "back in the lobby", roomFields(host, "pileCount pileIsNext surprise").String(), `{"pileCount":1,"pileIsNext":true,"surprise":false}`)
		equal(t, "the host's own photo", reflect.DeepEqual(host.See(roomFields(host, pileFields).Str("photo.url")), table.Original), true)
		equal(t, "uses of a photo", c.number("SELECT count(*) FROM photo_uses"), 2)
		equal(t, "the bringer's URL once it is back", bringer.Status(own), http.StatusOK)

		table.Original = original
		table.Start().Finish()
		c.awaitPhotos(1)
		equal(t, "at the finish", roomFields(host, "surprise result { broughtBy }").String(), `{"result":{"broughtBy":"Player 2"},"surprise":false}`)
		equal(t, "rounds to keep", roomFields(host, "keepableRounds").String(), `{"keepableRounds":[2]}`)
		equal(t, "totals", roomFields(host, "totals { score rank wins rounds }").At("totals.1").String(), `{"rank":1,"rounds":2,"score":6,"wins":2}`)
		kept := host.OK(keepPicture, room).At("keepsake")
		id := vars{"id": kept.Str("id")}
		equal(t, "uploaded by", fmt.Sprint(kept.Bool("uploadedByMe"), bringer.OK(readKeepsake, id).Bool("uploadedByMe")), "false true")
		bringer.OK(deleteKeepsake, id)
		equal(t, "the host's keepsakes after the bringer's delete", keepsakesOf(host.Client), "")
	})
}

func TestAPilesPhotoIsStoredOnceAndGoesWithItsLastReason(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table := testkit.Seat(3, c.member("mina"), c.member("jun"), c.member("sol"), c.member("ara"))
		mina, jun, sol, ara := table.Players[0], table.Players[1], table.Players[2], table.Players[3]
		first := bring(jun, testkit.Picture(300, 200))
		equal(t, "the same photo again", bring(jun, testkit.Picture(300, 200)).Str("id"), first.Str("id"))
		bring(sol, testkit.Picture(300, 200))
		for i, p := range table.Players {
			bring(p, testkit.Picture(310+i, 200))
		}
		equal(t, "a file that is no photo", jun.Upload(addToPile, vars{"room": table.ID}, []byte("text")).Code(), "UNSUPPORTED_PHOTO")
		equal(t, "in the pile", roomFields(mina, "pileCount").Int("pileCount"), 6)
		c.awaitPhotos(5)

		jun.Must("withdrawFromPile", fmt.Sprintf("pilePhotoId: %q", first.Str("id")))
		equal(t, "a withdrawn photo that another has too", jun.Status(first.Str("photo.thumbnailUrl")), http.StatusNotFound)
		sol.Must("leaveRoom", "")
		c.awaitPhotos(3)
		mina.Must("removePlayer", fmt.Sprintf("playerId: %q", ara.ID))
		c.awaitPhotos(2)
		c.key.OK(platformRemoveMember, vars{"id": "jun"})
		c.awaitPhotos(1)
		mina.Must("deleteRoom", "")
		c.awaitPhotos(0)
		equal(t, "tables that name the room", c.tablesWith(table.ID), "")
	})
}

func TestARoundIsNotKeepableOnceItsUploaderHasDeletedTheKeepsake(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start().Finish()
		uploader, other := table.Host(), table.Players[1]
		jigsaw := testkit.NewJigsaw(jigsawPicture, nil, uploader.Client, other.Client).Finish()
		for field, id := range map[string]string{"roomUpdated": table.ID, "jigsawUpdated": jigsaw.ID} {
			room := vars{"room": id}
			kept := vars{"id": other.OK(keepPicture, room).Str("keepsake.id")}
			other.OK(deleteKeepsake, kept)
			updates := other.Dial().Send(`subscription($room: ID!) { `+field+`(roomId: $room) { keepableRounds } }`, room)
			equal(t, field+" after deleting one's own copy", len(updates.Next().List("keepableRounds")), 1)
			uploader.OK(deleteKeepsake, kept)
			updates.Until(func(r testkit.Result) bool { return r.String() == `{"keepableRounds":[]}` })
		}
	})
}
