package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

// winSolo puts each tile where its pixels belong, and returns the time that counts, or null.
func winSolo(c *testkit.Client, game testkit.JSON) testkit.JSON {
	c.T.Helper()
	original := c.See(game.Str("photo.url"))
	for _, tile := range game.List("tiles") {
		sight := c.See(tile.Str("imageUrl"))
		at := original.Locate(sight)
		c.OK(soloPlace, vars{"game": game.Str("id"), "tile": tile.Str("id"), "cell": int(at.Y)/sight.Height*game.Int("columns") + int(at.X)/sight.Width})
	}
	won := c.OK(`query($game: ID!) { soloGame(id: $game) { status countedMs } }`, vars{"game": game.Str("id")})
	if won.Str("status") != "WON" {
		c.T.Fatalf("every tile is in its cell, and the game is %s", won)
	}
	return won.At("countedMs")
}

func TestOnlyAQuickerTimedWinReplacesABestTime(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina := c.member("mina")
		win := func(arguments string) testkit.JSON {
			return winSolo(mina, testkit.Succeeded(t, mina.Upload(`mutation($photo: Upload) { startSolo(photo: $photo, `+arguments+`) `+soloAnswer+` }`, nil, accessPicture)).At("game"))
		}
		best := func() string { return mina.OK(`{ bestTimes { rows columns timeMs } }`, nil).String() }
		const wide, square = `{"columns":3,"rows":2,"timeMs":%v}`, `{"columns":2,"rows":2,"timeMs":%v}`

		equal(t, "with no clock", win("rows: 2, columns: 2, untimed: true").String()+best(), "null[]")
		wideMs, squareMs := win("rows: 2, columns: 3"), win("rows: 2, columns: 2")
		equal(t, "the first wins", best(), fmt.Sprintf("["+square+","+wide+"]", squareMs, wideMs))

		c.alter("UPDATE best_times SET time_ms = (grid_columns - 2) * 1000000")
		win("rows: 2, columns: 2")
		wideMs = win("rows: 2, columns: 3, limitSeconds: 900")
		want := fmt.Sprintf("["+square+","+wide+"]", 0, wideMs)
		equal(t, "after a slower win and a quicker one", best(), want)

		c.member("jun").OK(`mutation { clearBestTimes { userErrors { code } } }`, nil)
		c.alter("DELETE FROM solo_games")
		equal(t, "once the games have gone, and another has cleared theirs", best(), want)
		mina.OK(`mutation { clearBestTimes { userErrors { code } } }`, nil)
		equal(t, "cleared", best(), "[]")

		win("rows: 2, columns: 2")
		c.key.OK(platformRemoveMember, vars{"id": "mina"})
		equal(t, "best times without their member", c.number("SELECT count(*) FROM best_times"), 0)
	})
}
