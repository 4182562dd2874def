package apitest

import (
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestKeepsakesShareTheirPhotoAndHaveALimit(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table := testkit.Seat(3, c.member("mina"), c.member("jun")).Start().Finish()
		host, full, room := table.Host(), table.Players[1], vars{"room": table.ID}
		first := host.OK(keepPicture, room).Str("keepsake.id")
		c.alter(`
			WITH RECURSIVE n (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
			INSERT INTO keepsakes SELECT 'copy' || i, room_id, photo_id, kept_at, expires_at, state, replay, game, uploader_id FROM n, keepsakes`, model.MaxKeepsakesPerMember)
		c.alter("INSERT INTO keepsake_holders (keepsake_id, member_id) SELECT id, $1 FROM keepsakes WHERE id <> $2", full.MemberID, first)
		count := func() int64 {
			return c.number("SELECT count(*) FROM keepsake_holders WHERE member_id = $1", full.MemberID)
		}

		host.Must("rematch", "")
		table.Finish()
		full.Refused("LIMIT_REACHED", keepPicture, room)
		second := host.OK(keepPicture, room).Str("keepsake.id")
		equal(t, "their count, after another player has kept it", count(), model.MaxKeepsakesPerMember)
		full.Refused("LIMIT_REACHED", keepPicture, room)
		equal(t, "one that they have already", full.OK(keepPicture, vars{"room": table.ID, "round": 1}).Str("keepsake.id"), first)

		full.OK(deleteKeepsake, vars{"id": first})
		equal(t, "after making space", full.OK(keepPicture, room).Str("keepsake.id"), second)
		equal(t, "copies of the photo", c.number("SELECT count(*) FROM photos"), 1)
	})
}
