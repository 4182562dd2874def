package e2e

import "github.com/jogak-game/jogak/tools/testkit"

// addPile leaves a room with totals, a kept round on a photo from its pile, a surprise on the table
// and a photo that waits. It also leaves a solo game with no clock.
func (h *household) addPile() {
	h.Tokens["Bora"], h.Tokens["Dami"] = testkit.SignUp(h.t, h.url, "Bora").Token, testkit.SignUp(h.t, h.url, "Dami").Token
	table := testkit.Seat(3, h.member("Bora"), h.member("Dami"))
	for width := 160; width < 163; width++ {
		testkit.Succeeded(h.t, table.Players[1].Upload(`mutation($room: ID!, $photo: Upload!) { addToPile(roomId: $room, photo: $photo) { userErrors { code } } }`,
			testkit.Vars{"room": table.ID}, testkit.Picture(width, 120)))
	}
	h.Things["pile"] = table.ID
	table.Host().Must("startRound", "")
	finishByThumbnail(table).Must("keepPicture", "")
	table.Host().Must("playNextPhoto", "")
	h.Things["untimed solo"] = testkit.Succeeded(h.t, h.member("Dami").Upload(`mutation($photo: Upload!) {
		startSolo(photo: $photo, rows: 2, columns: 2, untimed: true) { game { id } userErrors { code } } }`, nil, smallPicture())).Str("game.id")

	h.read("Dami", `{ rooms { nodes { pileCount pileIsNext pileSpace surprise keepableRounds myPile { id `+photoFields+` }
		history { broughtBy } totals { playerId score rank wins rounds } } } }`)
	h.read("Dami", `{ soloGames { nodes { status untimed remainingMs } } }`)
	h.read("Mina", `{ bestTimes { rows columns timeMs setAt } }`)
}

// playPileOn finishes the surprise, the photo that waited, and the game with no clock.
func (h *household) playPileOn() {
	table := testkit.Reenter(h.Things["pile"], h.member("Bora"), h.member("Dami"))
	finishByThumbnail(table).Must("playNextPhoto", "")
	finishByThumbnail(table).Must("keepPicture", "")
	winSolo(h.member("Dami"), h.Things["untimed solo"])
}

// finishByThumbnail completes an easy round on a photo so small that it is its own thumbnail, and returns the host.
func finishByThumbnail(table *testkit.Table) *testkit.Player {
	table.Original = table.Host().See(table.Host().Room().Str("photo.thumbnailUrl"))
	return table.Finish().Host()
}
