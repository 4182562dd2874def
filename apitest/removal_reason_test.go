package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestOnlyItsPlayersAreToldThatAJigsawEndedWithItsPhotoAndOnlyForAWhile(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		why := func(member, roomID string) string {
			return removalOf(&testkit.Player{Client: c.member(member), RoomID: roomID})
		}
		mina, jun := c.member("mina"), c.member("jun")
		takenBack, deleted := testkit.NewJigsaw(jigsawPicture, nil, mina, jun), testkit.NewJigsaw(jigsawPicture, nil, mina, jun)
		takenBack.Host().Must("takeBackPhoto", "")
		deleted.Host().Must("deleteRoom", "")

		album := testkit.NewAlbum(mina, jun)
		photo := album.Add(mina, jigsawPicture, nil)
		daily := album.Play(jun, 6)
		mina.OK(fmt.Sprintf(`mutation { deleteAlbumPhoto(albumPhotoId: %q, everywhere: true) { userErrors { code } } }`, photo.Str("id")), nil)

		c.sweepAfter(0)
		equal(t, "a player", why("jun", takenBack.ID), "PHOTO_TAKEN_BACK")
		equal(t, "of a day's puzzle", why("jun", daily.ID), "PHOTO_TAKEN_BACK")
		equal(t, "a stranger", why("zed", takenBack.ID), "")
		equal(t, "of a jigsaw that was deleted", why("jun", deleted.ID), "")
		c.sweepAfter(model.TakeBackRemembered + oneDay)
		equal(t, "tables that name it a month later", c.tablesWith(takenBack.ID), "")
	})
}
