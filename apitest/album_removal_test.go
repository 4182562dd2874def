package apitest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestARemovedMemberLosesTheAlbumsPhotosThatHePutInAPile(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		keeper, uncle := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Uncle")
		album, party := testkit.NewAlbum(keeper, uncle), testkit.Seat(3, keeper, uncle)
		argument := fmt.Sprintf("albumPhotoId: %q", album.Add(keeper, accessPicture, nil).Str("id"))
		for _, p := range party.Players {
			p.Must("addToPile", argument)
		}
		const myPile = "myPile { photo { url } }"
		his := roomFields(party.Players[1], myPile).Str("myPile.0.photo.url")
		equal(t, "his photo before", uncle.Status(his), http.StatusOK)

		removeFromAlbum(album, keeper, uncle)
		equal(t, "his photo after", uncle.Status(his), http.StatusNotFound)
		equal(t, "the keeper's", len(roomFields(party.Host(), myPile).List("myPile")), 1)
	})
}
