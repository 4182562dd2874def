package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestOnlyAQuickerJigsawDoneAloneReplacesABestTime(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun := c.member("mina"), c.member("jun")
		best := func(of *testkit.Client) string {
			return of.OK(`{ jigsawBestTimes { size rotation timeMs } }`, nil).String()
		}
		// finish has Mina do a jigsaw at which Jun only sits, and returns the best time that it would be.
		finish := func(options vars) string {
			j := testkit.NewJigsaw(accessPicture, options, mina, jun).Finish()
			done := mina.OK(`query($id: ID!) { jigsaw(id: $id) { size rotation timeMs: playedMs } }`, vars{"id": j.ID})
			j.Host().Must("deleteRoom", "")
			return done.String()
		}

		larger, turned, plain := finish(vars{"pieces": 13}), finish(vars{"pieces": 6, "rotation": true}), finish(vars{"pieces": 6})
		equal(t, "the first times", best(mina), fmt.Sprintf("[%s,%s,%s]", plain, turned, larger))
		equal(t, "those of one who only sat by", best(jun), "[]")

		c.alter("UPDATE jigsaw_best_times SET time_ms = CASE WHEN size = 12 THEN 1000000 ELSE 0 END")
		c.alter("DELETE FROM jigsaw_best_times WHERE rotation")
		finish(vars{"pieces": 6})
		want := fmt.Sprintf(`[{"rotation":false,"size":6,"timeMs":0},%s]`, finish(vars{"pieces": 12}))
		jun.OK(`mutation { clearJigsawBestTimes { userErrors { code } } }`, nil)
		mina.OK(`mutation { clearBestTimes { userErrors { code } } }`, nil)
		equal(t, "after a slower one and a quicker one, and the clearing of other times", best(mina), want)
		mina.OK(`mutation { clearJigsawBestTimes { userErrors { code } } }`, nil)
		equal(t, "cleared", best(mina), "[]")

		finish(vars{"pieces": 6})
		c.key.OK(platformRemoveMember, vars{"id": "mina"})
		equal(t, "best times without their member", c.number("SELECT count(*) FROM jigsaw_best_times"), 0)
	})
}
