package apitest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAnImageURLEndsWithTheRightToSeeIt(t *testing.T) {
	t.Parallel()
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)}).URL
	table := testkit.NewTable(t, 3, 3, url).SetPhoto(testkit.Picture(320, 240))
	first, third := table.Players[0], table.Players[2]
	endsWith := func(what, location string, change func()) {
		t.Helper()
		equal(t, "before "+what, first.Status(location), http.StatusOK)
		change()
		equal(t, "after "+what, first.Status(location), http.StatusNotFound)
	}
	handOver := func(from, to *testkit.Player) { from.Must("transferHost", fmt.Sprintf("playerId: %q", to.ID)) }

	endsWith("another photo", first.Room().Str("photo.url"), func() { table.SetPhoto(testkit.Picture(400, 300)) })
	endsWith("handing the room over", first.Room().Str("photo.thumbnailUrl"), func() { handOver(first, third) })
	endsWith("leaving", third.Room().Str("photo.url"), func() { third.Must("leaveRoom", "") })
	table.Players = table.Players[:2]
	endsWith("a rematch", table.Start().Host().Room().Str("hand.0.imageUrl"), func() { table.Finish().Host().Must("rematch", "") })
	endsWith("going back to the lobby", table.Finish().Players[1].Room().Str("photo.url"), func() { first.Must("returnToLobby", "") })
	endsWith("the room's end", table.Start().Players[1].Room().Str("photo.thumbnailUrl"), func() { first.Must("deleteRoom", "") })
}
