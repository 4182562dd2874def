package apitest

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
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

func TestSoloWaitsForItsFirstMoveOnEveryDevice(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		const answer = `{ game { id status waiting remainingMs tiles { id } } userErrors { code } }`
		player := testkit.SignUp(t, url, "Solo")
		standing := func(game testkit.JSON) string {
			return player.OK(`query($game: ID!) { soloGame(id: $game) { status waiting } }`, vars{"game": game.Str("id")}).String()
		}
		game := player.OK(`mutation { startSolo(wait: true) `+answer+` }`, nil).At("game")
		equal(t, "a new game", standing(game), `{"status":"PAUSED","waiting":true}`)
		player.OK(soloPlace, vars{"game": game.Str("id"), "tile": game.Str("tiles.0.id"), "cell": 0})
		equal(t, "after a move", standing(game), `{"status":"PLAYING","waiting":false}`)
		game = player.OK(`mutation($game: ID!) { resetSolo(gameId: $game, wait: true) `+answer+` }`, vars{"game": game.Str("id")}).At("game")
		equal(t, "after a reset", standing(game), `{"status":"PAUSED","waiting":true}`)
		equal(t, "the clock", game.Int("remainingMs"), 180_000)
	})
}

func TestASoloGameTakesThePhotoOfAnother(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		const again = `mutation($game: ID, $photo: Upload) { startSolo(samePhotoAs: $game, photo: $photo, rows: 2) ` + soloAnswer + ` }`
		player := testkit.SignUp(t, url, "Solo")
		first := testkit.Succeeded(t, player.Upload(soloStart, nil, testkit.Picture(600, 300))).At("game")
		id := vars{"game": first.Str("id")}
		_, original := player.Get(first.Str("photo.url"))

		testkit.SignUp(t, url, "Stranger").Refused("NOT_FOUND", again, id)
		equal(t, "with an upload too", player.Upload(again, id, testkit.Picture(300, 300)).Code(), "INVALID_INPUT")
		second := player.OK(again, id).At("game")
		player.OK(`mutation($game: ID!) { quitSolo(gameId: $game) { userErrors { code } } }`, id)
		_, kept := player.Get(second.Str("photo.url"))
		equal(t, "the same bytes, after the first has gone", bytes.Equal(kept, original), true)
		equal(t, "tiles", len(second.List("tiles")), 6)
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
