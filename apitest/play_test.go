package apitest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jogak-game/jogak/tools/testkit"
)

const timerUpdated = `subscription($room: ID!) { timerUpdated(roomId: $room) { version timer { turn playerId running paused strayMs handMs totalMs serverTime endsAt } } }`

// waiting returns a player whose turn it is not.
func waiting(table *testkit.Table) *testkit.Player {
	if table.Mover() == table.Players[0] {
		return table.Players[1]
	}
	return table.Players[0]
}

func TestAMissedPieceBecomesAStrayThatAnotherScores(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).SetPhoto(testkit.Picture(640, 480))
		table.Host().Must("updateSettings", "settings: {turnSeconds: 5}")
		table.Host().Must("setExtraTime", fmt.Sprintf("playerId: %q timePercent: 300", table.Players[1].ID))
		socket := table.Host().Dial()
		timers, board := socket.Send(timerUpdated, vars{"room": table.ID}), socket.Send(testkit.BoardUpdated, vars{"room": table.ID})
		equal(t, "timer in the lobby is null", timers.Next().IsNull("timer"), true)

		misser, scorer := table.Start().Host(), table.Players[1]
		if table.Mover() == scorer {
			scorer.Must("endTurn", "")
		}
		room := misser.Room()
		turn, piece := room.Int("timer.turn"), room.Str("hand.0.id")
		drag := vars{"room": table.ID, "piece": piece, "x": 123.5, "y": -40, "drop": false, "turn": turn}
		misser.OK(testkit.MovePiece, drag)

		// Nobody asks for anything: the deadline is the server's to fire.
		next := timers.Until(func(r testkit.Result) bool { return r.Int("timer.turn") > turn }).At("timer")
		equal(t, "next player", next.Str("playerId"), scorer.ID)
		equal(t, "running", next.Str("running"), "STRAY")
		equal(t, "hand clock with extra time", next.Int("handMs"), 15_000)
		missedAt, _ := time.Parse(time.RFC3339, room.Str("timer.endsAt"))
		endsAt, _ := time.Parse(time.RFC3339, next.Str("endsAt"))
		equal(t, "the turn starts at the very deadline", endsAt.Sub(missedAt), 15*time.Second)

		stray := board.Until(func(r testkit.Result) bool { return r.Str("pieces.0.state") == "STRAY" }).At("pieces.0")
		equal(t, "where it was dragged, within the board", [2]float64{stray.Float("x"), stray.Float("y")}, [2]float64{123.5, 0})
		misser.Refused("TURN_OVER", testkit.MovePiece, drag)

		table.Place(scorer, stray)
		equal(t, "locked by", scorer.Room().Str("board.0.lockedById"), scorer.ID)
		timers.Until(func(r testkit.Result) bool { return r.Str("timer.running") == "HAND" && r.Int("timer.strayMs") == 0 })
	})
}

func TestRefusedMovesChangeNothing(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start()
		mover, other := table.Mover(), waiting(table)
		mine, theirs := mover.Room().List("hand"), other.Room().List("hand")
		mover.Must("grabPiece", fmt.Sprintf("pieceId: %q", mine[0].Str("id")))
		before := mover.Room()
		equal(t, "revealed at the centre", [2]int{before.Int("board.0.x"), before.Int("board.0.y")}, [2]int{320, 240})

		move := func(piece string) vars { return vars{"room": table.ID, "piece": piece, "x": 1, "y": 1, "rotation": 45} }
		for _, refused := range []testkit.Result{
			other.Refused("NOT_YOUR_TURN", testkit.MovePiece, move(theirs[0].Str("id"))),
			mover.Refused("NOT_FOUND", testkit.MovePiece, move(theirs[0].Str("id"))),
			mover.Refused("NOT_FOUND", testkit.MovePiece, move("nul\x00")),
			mover.Refused("ALREADY_REVEALED", testkit.MovePiece, move(mine[1].Str("id"))),
			mover.Refused("INVALID_INPUT", testkit.RotatePiece, move(mine[0].Str("id"))),
		} {
			equal(t, "the rest of the payload is null", refused.IsNull("piece") && refused.IsNull("version"), true)
		}
		equal(t, "version", mover.Room().Int("version"), before.Int("version"))
	})
}

func TestADragReachesOnlyTheBoardSubscription(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start()
		mover, room := table.Mover(), vars{"room": table.ID}
		piece := mover.Movable().Str("id")
		mover.Must("grabPiece", fmt.Sprintf("pieceId: %q", piece))
		socket := waiting(table).Dial()
		board, rooms, timers := socket.Send(testkit.BoardUpdated, room), socket.Send(testkit.RoomUpdated, room), socket.Send(timerUpdated, room)
		equal(t, "the first board is whole", board.Next().Bool("reset"), true)
		rooms.Next()
		timers.Next()

		moved := mover.OK(testkit.MovePiece, vars{"room": table.ID, "piece": piece, "x": 10, "y": 20, "drop": false})
		update := board.Next()
		equal(t, "update", update.String(), fmt.Sprintf(`{"pieces":[%s],"reset":false,"version":%d}`, moved.At("piece"), moved.Int("version")))

		mover.Must("postMessage", `text: "hello"`)
		mover.Must("endTurn", "")
		equal(t, "the room's next version", rooms.Next().Int("version"), moved.Int("version")+2)
		equal(t, "the timer's next version", timers.Next().Int("version"), moved.Int("version")+2)
	})
}

func TestNobodyIsSentAnothersHand(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 3, 3, url)
		socket, room := table.Host().Dial(), vars{"room": table.ID}
		board, rooms := socket.Send(testkit.BoardUpdated, room), socket.Send(testkit.RoomUpdated, room)
		table.Start()
		rooms.Until(func(r testkit.Result) bool { return r.Str("phase") == "PLAYING" })

		seen := table.Host().Room().String()
		for _, update := range append(board.All(), rooms.All()...) {
			seen += update.String()
		}
		for _, p := range table.Players {
			hand := p.OK(`query($room: ID!) { hand(roomId: $room) { id x rotation } }`, room).List("")
			equal(t, "hand size", len(hand), 3)
			for _, piece := range hand {
				equal(t, "the host has seen the piece", strings.Contains(seen, piece.Str("id")), p == table.Host())
				equal(t, "no place and no turn", piece.IsNull("x") && piece.Int("rotation") == 0, true)
			}
		}
	})
}

func TestWhoSeesTheOriginalAndWhen(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).SetPhoto(testkit.Picture(800, 400))
		host, guest := table.Host(), table.Players[1]
		urls := func(p *testkit.Player) (full, thumbnail string) {
			photo := p.Room().At("photo")
			return photo.Str("url"), photo.Str("thumbnailUrl")
		}
		const peek = `mutation($room: ID!) { peekOriginal(roomId: $room) { url expiresAt userErrors { code } } }`
		full, thumbnail := urls(guest)
		equal(t, "a guest's URLs in the lobby", full+thumbnail, "")
		lobbyURL, _ := urls(host)
		equal(t, "a URL with a letter changed", host.Status(strings.Replace(lobbyURL, "/photo/", "/photo/A", 1)), http.StatusNotFound)

		table.Start()
		full, easyThumbnail := urls(guest)
		equal(t, "the full picture in EASY", full, "")
		equal(t, "the thumbnail's width", guest.See(easyThumbnail).Width, 640)
		equal(t, "the host's old URL during the round", host.Status(lobbyURL), http.StatusNotFound)

		finishedURL, _ := urls(table.Finish().Players[1])
		equal(t, "the full picture after the finish", guest.See(finishedURL).Width, 800)

		host.Must("rematch", "difficulty: NORMAL")
		full, thumbnail = urls(guest)
		equal(t, "URLs in NORMAL", full+thumbnail, "")
		equal(t, "old URLs in NORMAL", [2]int{guest.Status(finishedURL), guest.Status(easyThumbnail)}, [2]int{404, 404})
		look := guest.OK(peek, vars{"room": table.ID})
		equal(t, "the peek's width", guest.See(look.Str("url")).Width, 640)
		_, err := time.Parse(time.RFC3339, look.Str("expiresAt"))
		testkit.Must(t, err)

		table.Finish().Host().Must("rematch", "difficulty: HARD")
		full, thumbnail = urls(host)
		equal(t, "URLs in HARD", full+thumbnail, "")
		host.Refused("NOT_ALLOWED", peek, vars{"room": table.ID})
	})
}

func TestAReleasedHandIsFinishedByTheOthers(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start()
		host, leaver := table.Host(), table.Players[1]
		release := fmt.Sprintf("playerId: %q", leaver.ID)
		equal(t, "releasing one who has missed no turn", host.Call("releasePlayer", release).Code(), "NOT_ALLOWED")
		leaver.Must("releasePlayer", release)
		equal(t, "strays", len(host.Room().List("board")), 3)

		result := table.Finish().Host().Room().At("result")
		equal(t, "result", result.String(), fmt.Sprintf(
			`{"complete":true,"finisher":{"playerId":%[1]q},"standings":[{"playerId":%[1]q,"rank":1,"score":6},{"playerId":%[2]q,"rank":2,"score":0}]}`,
			host.ID, leaver.ID))
	})
}

func TestAPieceHasTheShapeThatWasAskedFor(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start()
		const shape = ` fragment Shape on Piece { kind: __typename ... on Piece { left: x } left: x y @skip(if: true) lockedById @include(if: $all) }`
		mover := table.Mover()
		given := vars{"room": table.ID, "all": true}
		hand := mover.OK(`query($room: ID!, $all: Boolean!) { hand(roomId: $room) { ...Shape } }`+shape, given)
		equal(t, "in a list", hand.At("2").String(), `{"kind":"Piece","left":null,"lockedById":null}`)

		given["all"] = false
		move := fmt.Sprintf(`movePiece(roomId: $room, pieceId: %q, x: 12.5, y: 1, drop: false)`, mover.Movable().Str("id"))
		moved := mover.OK(`mutation($room: ID!, $all: Boolean!) { `+move+` { piece { ...Shape } piece { rotation } } }`+shape, given)
		equal(t, "alone", moved.At("piece").String(), `{"kind":"Piece","left":12.5,"rotation":0}`)
	})
}
