package apitest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"testing"

	"github.com/jogak-game/jogak/internal/testkit"
)

const (
	soloFields  = `id version status rows columns limitSeconds remainingMs photo { width height url } tiles { id imageUrl cell }`
	soloAnswer  = `{ game { ` + soloFields + ` } userErrors { code field } }`
	soloStart   = `mutation($photo: Upload, $rows: Int! = 3, $columns: Int! = 3, $limit: Int) { startSolo(photo: $photo, rows: $rows, columns: $columns, limitSeconds: $limit) ` + soloAnswer + ` }`
	soloPlace   = `mutation($game: ID!, $tile: ID!, $cell: Int) { placeTile(gameId: $game, tileId: $tile, cell: $cell) ` + soloAnswer + ` }`
	soloReset   = `mutation($game: ID!, $photo: Upload, $builtIn: Boolean! = false) { resetSolo(gameId: $game, photo: $photo, builtIn: $builtIn) ` + soloAnswer + ` }`
	soloRead    = `query($game: ID!) { soloGame(id: $game) { ` + soloFields + ` } }`
	soloUpdated = `subscription($game: ID!) { soloUpdated(gameId: $game) { ` + soloFields + ` } }`
)

func soloCall(c *testkit.Client, mutation string, game testkit.JSON) testkit.Result {
	return c.Do(fmt.Sprintf(`mutation { %s(gameId: %q) %s }`, mutation, game.Str("id"), soloAnswer), nil)
}

func TestSoloIsWonFromTheTileImages(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		player := testkit.SignUp(t, url, "Solo")
		game := testkit.Succeeded(t, player.Upload(soloStart, vars{"rows": 2, "columns": 3}, testkit.Picture(600, 300))).At("game")
		equal(t, "limit for six tiles", game.Int("limitSeconds"), 180)
		equal(t, "limit told beforehand", player.OK(`{ soloLimitSeconds(rows: 2, columns: 3) }`, nil).Int(""), 180)
		updates, hint := player.Dial().Send(soloUpdated, vars{"game": game.Str("id")}), player.See(game.Str("photo.url"))
		place := func(tile int, cell any) testkit.Result {
			return player.Do(soloPlace, vars{"game": game.Str("id"), "tile": game.List("tiles")[tile].Str("id"), "cell": cell})
		}

		place(0, 0)
		place(1, 1)
		swapped := place(0, 1).At("game")
		equal(t, "cells after a swap", [2]int{swapped.Int("tiles.0.cell"), swapped.Int("tiles.1.cell")}, [2]int{1, 0})
		equal(t, "back in the tray", place(0, nil).IsNull("game.tiles.0.cell"), true)
		equal(t, "a cell off the grid", place(0, 6).Code(), "INVALID_INPUT")

		left := soloCall(player, "pauseSolo", game).Int("game.remainingMs")
		equal(t, "a move while paused", place(0, 0).Code(), "PAUSED")
		equal(t, "time after a reload", player.OK(soloRead, vars{"game": game.Str("id")}).Int("remainingMs"), left)
		testkit.Succeeded(t, soloCall(player, "resumeSolo", game))

		for i, tile := range game.List("tiles") {
			at := hint.Locate(player.See(tile.Str("imageUrl")))
			equal(t, "tiles are never turned", at.Rotation, 0)
			testkit.Succeeded(t, place(i, int(at.Y)/150*3+int(at.X)/200))
		}
		updates.Until(func(r testkit.Result) bool { return r.Str("status") == "WON" })
	})
}

func TestSoloTilesThatLookTheSameCount(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		var blank bytes.Buffer
		testkit.Must(t, png.Encode(&blank, image.NewGray(image.Rect(0, 0, 200, 200))))
		player := testkit.SignUp(t, url, "Solo")
		equal(t, "too many tiles", player.Upload(soloStart, vars{"rows": 6, "columns": 6}, blank.Bytes()).Code(), "PHOTO_TOO_SMALL")
		game := player.Upload(soloStart, vars{"rows": 2, "columns": 2}, blank.Bytes()).At("game")
		for cell, tile := range game.List("tiles") {
			game = player.OK(soloPlace, vars{"game": game.Str("id"), "tile": tile.Str("id"), "cell": cell}).At("game")
		}
		equal(t, "status", game.Str("status"), "WON")
	})
}

func TestSoloIsLostByTheServersClockAndReset(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		player := testkit.SignUp(t, url, "Solo")
		player.Refused("INVALID_INPUT", soloStart, vars{"rows": 13})
		player.Refused("INVALID_INPUT", soloStart, vars{"limit": 4})
		unwatched := player.OK(soloStart, vars{"limit": 5}).At("game")
		game := player.OK(soloStart, vars{"limit": 5}).At("game")
		id, builtInWidth := vars{"game": game.Str("id")}, game.Int("photo.width")
		updates := player.Dial().Send(soloUpdated, id)

		equal(t, "time left at the loss", updates.Until(func(r testkit.Result) bool { return r.Str("status") == "LOST" }).Int("remainingMs"), 0)
		player.Refused("TIME_UP", soloPlace, vars{"game": game.Str("id"), "tile": game.Str("tiles.0.id"), "cell": 0})
		equal(t, "the list", player.OK(`{ soloGames { nodes { id status } } }`, nil).At("nodes").String(),
			fmt.Sprintf(`[{"id":%q,"status":"LOST"},{"id":%q,"status":"LOST"}]`, game.Str("id"), unwatched.Str("id")))

		equal(t, "a reset on a broken file", player.Upload(soloReset, id, []byte("not a photo")).Code(), "UNSUPPORTED_PHOTO")
		again := testkit.Succeeded(t, player.Upload(soloReset, id, testkit.Picture(300, 300))).At("game")
		equal(t, "after a reset", fmt.Sprint(again.Str("status"), again.Int("photo.width")), "PLAYING300")
		for _, old := range []string{game.Str("tiles.0.imageUrl"), game.Str("photo.url")} {
			status, _ := player.Get(old)
			equal(t, "an image from before the reset", status, http.StatusNotFound)
		}
		equal(t, "a plain reset keeps the photo", player.OK(soloReset, id).Int("game.photo.width"), 300)
		game = player.OK(soloReset, vars{"game": game.Str("id"), "builtIn": true}).At("game")
		equal(t, "back on the built-in picture", game.Int("photo.width"), builtInWidth)

		player.OK(`mutation($game: ID!) { quitSolo(gameId: $game) { userErrors { code } } }`, id)
		equal(t, "the subscription's end", updates.Until(testkit.Result.Failed).Code(), "NOT_FOUND")
		equal(t, "the game is null", player.OK(soloRead, id).IsNull(""), true)
		status, _ := player.Get(game.Str("photo.url"))
		equal(t, "the hint after quitting", status, http.StatusNotFound)
	})
}
