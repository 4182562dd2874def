package apitest

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	createSeatLink = `mutation($room: ID!, $player: ID!) { createSeatLink(roomId: $room, playerId: $player) { link { url qr code expiresAt } userErrors { code } } }`
	claimSeat      = `mutation($code: String!) { claimSeat(code: $code) { room { me { id nickname score handCount } } jigsaw { me { id } } userErrors { code } } }`
	seatByCode     = `query($code: String!) { seatByCode(code: $code) { nickname room { id } } }`
)

func seatLinkFor(host, player *testkit.Player) testkit.JSON {
	host.T.Helper()
	return host.OK(createSeatLink, vars{"room": host.RoomID, "player": player.ID}).At("link")
}

func TestASeatLinkPassesTheSeatOnceAndNeverTheAccount(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table := testkit.NewTable(t, 2, 3, c.URL)
		host, lost := table.Host(), table.Players[1]
		host.Must("updateSettings", "settings: {difficulty: EASY}")
		openRoom(lost.Client, "Another room")
		table.Start()
		for range 2 {
			table.Place(table.Mover(), table.Mover().Movable())
		}
		before := lost.Room()
		told := host.Dial().Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { players { id claimedAt } } }`, vars{"room": table.ID})
		told.Next()

		replaced, link := seatLinkFor(host, lost), seatLinkFor(host, lost)
		equal(t, "tables with the code", c.tablesWith(link.Str("code")), "")
		equal(t, "the seat", c.stranger().OK(seatByCode, vars{"code": link.Str("url")}).String(), fmt.Sprintf(`{"nickname":"Player 2","room":{"id":%q}}`, table.ID))
		c.stranger().Refused("NOT_FOUND", signInToRecover, vars{"code": link.Str("code")})
		phone := testkit.SignUp(t, c.URL, "New phone")
		phone.Refused("NOT_FOUND", claimSeat, vars{"code": replaced.Str("code")})
		host.Refused("ALREADY_SEATED", claimSeat, vars{"code": link.Str("code")})
		me := phone.OK(claimSeat, vars{"code": " " + strings.ToLower(link.Str("code"))}).At("room.me")
		equal(t, "the claimed seat", me.String(), fmt.Sprintf(`{"handCount":2,"id":%q,"nickname":"Player 2","score":1}`, lost.ID))
		told.Until(func(room testkit.Result) bool {
			return slices.ContainsFunc(room.List("players"), func(p testkit.JSON) bool { return p.Str("id") == lost.ID && !p.IsNull("claimedAt") })
		})

		const titles = `{ rooms { nodes { title } } }`
		equal(t, "the new player's rooms", joinedAt(phone.OK(titles, nil).List("nodes"), "title"), "Player 1")
		equal(t, "the old player's rooms", joinedAt(lost.OK(titles, nil).List("nodes"), "title"), "Another room")
		equal(t, "the old player's subscription", lost.Dial().Send(testkit.RoomUpdated, vars{"room": table.ID}).Next().Code(), "NOT_FOUND")
		for _, image := range []string{"photo.thumbnailUrl", "hand.0.imageUrl", "hand.1.imageUrl"} {
			equal(t, "the old player's "+image, lost.Status(before.Str(image)), http.StatusNotFound)
		}
		lost.Refused("NOT_FOUND", claimSeat, vars{"code": link.Str("code")})
		equal(t, "the used link", c.stranger().OK(seatByCode, vars{"code": link.Str("code")}).String(), "null")

		lost.Client = phone
		table.Finish().Players[1].Must("keepPicture", "")

		seatLinkFor(host, lost)
		c.alter("UPDATE seat_links SET expires_at = 1")
		c.sweepAfter(time.Minute)
		equal(t, "links after the sweep", c.number("SELECT count(*) FROM seat_links"), 0)
	})
}

func TestASeatIsNotPassedWhileItsHolderIsOnlineAtAnyNodeAndOneClaimWins(t *testing.T) {
	t.Parallel()
	db := testkit.NewPostgres(t)
	urls := []string{testkit.Serve(t, server.Config{Storage: db}).URL, testkit.Serve(t, server.Config{Storage: db}).URL}
	j := testkit.NewJigsaw(jigsawPicture, nil, testkit.SignUp(t, urls[0], "Host"), testkit.SignUp(t, urls[1], "Lost"))
	host, lost := j.Host(), j.Players[1]
	code := vars{"code": seatLinkFor(host, lost).Str("code")}
	awaitOnline := func(want bool) {
		testkit.Eventually(t, "presence", func() bool {
			return host.OK(`query($room: ID!) { jigsaw(id: $room) { players { online } } }`, vars{"room": j.ID}).Bool("players.1.online") == want
		})
	}

	socket := lost.Dial()
	socket.Send(testkit.TableUpdated, vars{"room": j.ID}).Next()
	awaitOnline(true)
	host.Refused("NOT_ALLOWED", createSeatLink, vars{"room": j.ID, "player": lost.ID})
	testkit.SignUp(t, urls[0], "Too early").Refused("NOT_ALLOWED", claimSeat, code)
	socket.Close()
	awaitOnline(false)

	answers := make([]string, 6)
	var claims sync.WaitGroup
	for i := range answers {
		phone := testkit.SignUp(t, urls[i%2], "New phone")
		claims.Go(func() {
			answer, err := phone.Try(claimSeat, code)
			answers[i] = fmt.Sprint(answer.Str("jigsaw.me.id"), answer.Code(), err)
		})
	}
	claims.Wait()
	refused := slices.DeleteFunc(slices.Clone(answers), func(answer string) bool { return answer == lost.ID+"<nil>" })
	equal(t, fmt.Sprint("refusals among ", answers), strings.Join(refused, ""), strings.Repeat("NOT_FOUND<nil>", 5))
}
