package apitest

import (
	"net/http"
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAJigsawStaysUntilItsMakerDeletesItAndThenLeavesNoRow(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		open, finished := testkit.NewJigsaw(jigsawPicture, nil, c.member("mina")), testkit.NewJigsaw(jigsawPicture, nil, c.member("mina"), c.member("jun")).Finish()
		const whole = `{ jigsaws { nodes { id version expiresAt table { groups { piece x y } } replay { steps { atMs playerId outline } } } } }`
		before := open.Host().OK(whole, nil)
		equal(t, "no date", before.IsNull("nodes.0.expiresAt") && before.IsNull("nodes.1.expiresAt"), true)
		c.sweepAfter(4000 * oneDay)
		mina := c.member("mina")
		equal(t, "after eleven years", mina.OK(whole, nil).String(), before.String())
		equal(t, "the finished one's log", c.number("SELECT count(*) FROM room_log WHERE room_id = $1", finished.ID), 1)

		for _, j := range []*testkit.Jigsaw{open, finished} {
			j.Host().Client = mina
			j.Host().Must("deleteRoom", "")
		}
		c.sweepAfter(0)
		equal(t, "tables with any row", c.tablesWith(""), "jigsaw_best_times members sessions")
	})
}

func TestFinishedJigsawsHaveALimitOfTheirOwn(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina := c.member("mina")
		finished, last := testkit.NewJigsaw(jigsawPicture, nil, mina).Finish(), testkit.NewJigsaw(jigsawPicture, nil, mina)
		for want, id := range map[bool]string{true: finished.ID, false: last.ID} {
			listed := mina.OK(`query($finished: Boolean) { jigsaws(finished: $finished) { nodes { id } } }`, vars{"finished": want})
			equal(t, "those listed", listed.String(), `{"nodes":[{"id":"`+id+`"}]}`)
		}
		addCopies := func(from, to int) {
			c.alter(`
				WITH RECURSIVE n (i) AS (SELECT CAST($1 AS INTEGER) UNION ALL SELECT i + 1 FROM n WHERE i < $2)
				INSERT INTO rooms (id, code, game, title, host_nickname, phase, player_count, photo_id, difficulty, created_at, expires_at, concluded, trimmed)
				SELECT 'copy' || i, 'copy' || i, game, '', '', phase, 1, '', '', 0, expires_at, concluded, true FROM n, rooms WHERE id = $3`, from, to, finished.ID)
			c.alter("INSERT INTO seats (room_id, member_id, hidden) SELECT id, $1, false FROM rooms WHERE true ON CONFLICT DO NOTHING", mina.MemberID)
		}
		addCopies(2, model.MaxFinishedJigsawsPerMember-1)
		another := testkit.NewJigsaw(jigsawPicture, nil, mina)
		last.Finish()
		mina.Refused("LIMIT_REACHED", testkit.CreateJigsaw, nil)
		mina.Refused("LIMIT_REACHED", testkit.JoinJigsaw, vars{"code": testkit.NewJigsaw(jigsawPicture, nil, c.member("jun")).Code})
		another.Finish()
		openRoom(mina, "Parties are counted apart")
	})
}

func TestAMakerWhoLeftHoldsTheKeepsakeOfHerPhoto(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		j := testkit.NewJigsaw(jigsawPicture, nil, c.member("mina"), c.member("jun"))
		maker := j.Host()
		maker.Must("leaveRoom", "")
		j.Players = j.Players[1:]
		kept := j.Finish().Host().OK(keepPicture, vars{"room": j.ID}).At("keepsake")
		equal(t, "hers", maker.OK(`{ keepsakes(games: [JIGSAW]) { nodes { uploadedByMe } } }`, nil).String(), `{"nodes":[{"uploadedByMe":true}]}`)
		maker.OK(deleteKeepsake, vars{"id": kept.Str("id")})
		equal(t, "the other's image", j.Host().Status(kept.Str("photo.url")), http.StatusNotFound)
	})
}

func TestWhenADeadNodesPlayersWereLastSeenIsKnownForThirtyDays(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		c.alter("INSERT INTO nodes (id, expires_at) SELECT 'dead', max(expires_at) FROM nodes")
		leases := func(after time.Duration) int64 {
			c.sweepAfter(after)
			return c.number("SELECT count(*) FROM nodes WHERE id = 'dead'")
		}
		equal(t, "its lease while the role can't be taken", leases(model.LongHostPatience), 1)
		equal(t, "and afterwards", leases(model.LongHostPatience+2*oneDay), 0)
	})
}

func TestWhoeverGaveAPhotoFindsItAndTakesItBackWithoutASeat(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun := c.member("mina"), c.member("jun")
		j, party := testkit.NewJigsaw(jigsawPicture, nil, mina, jun), testkit.Seat(3, mina, jun, c.member("sol")).SetPhoto(testkit.Picture(300, 200))
		inJigsaw, inParty := j.Host(), party.Host()
		inJigsaw.Must("leaveRoom", "")
		inParty.Must("leaveRoom", "")
		j.Players, party.Players = j.Players[1:], party.Players[1:]
		j.Finish().Host().Must("keepPicture", "")
		party.Start().Finish().Host().Must("keepPicture", "")

		const rooms = `{ roomsWithMyPhoto { nodes { id } } }`
		equal(t, "hers", mina.OK(rooms, nil).String(), `{"nodes":[{"id":"`+party.ID+`"},{"id":"`+j.ID+`"}]}`)
		inJigsaw.Must("takeBackPhoto", "")
		inParty.Must("takeBackPhoto", "")
		equal(t, "hers afterwards", len(mina.OK(rooms, nil).List("nodes")), 0)
		equal(t, "the party", party.Host().Room().Str("phase"), "LOBBY")
		c.sweepAfter(0)
		equal(t, "rooms, keepsakes and photos", c.number("SELECT (SELECT count(*) FROM rooms) * 100 + (SELECT count(*) FROM keepsakes) * 10 + (SELECT count(*) FROM photos)"), 100)
	})
}
