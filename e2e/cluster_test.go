package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// startNodes starts three nodes at the same moment.
func startNodes(t *testing.T, db storage.Config, flags ...string) (nodes []*testkit.Process, urls []string) {
	t.Helper()
	for range 3 {
		nodes = append(nodes, testkit.Launch(t, db, append(flags, "--no-rate-limit")...))
	}
	for _, node := range nodes {
		urls = append(urls, node.Ready().URL)
	}
	return nodes, urls
}

// race makes n requests at once, and counts their codes. Success is "".
func race(t *testing.T, n int, request func(i int) (testkit.Result, error)) map[string]int {
	results, start := make([]testkit.Result, n), make(chan struct{})
	var racing sync.WaitGroup
	for i := range n {
		racing.Go(func() {
			<-start
			var err error
			if results[i], err = request(i); err != nil {
				t.Error(err)
			}
		})
	}
	close(start)
	racing.Wait()
	codes := map[string]int{}
	for _, result := range results {
		codes[result.Code()]++
	}
	return codes
}

func wantCodes(t *testing.T, got, want map[string]int) {
	t.Helper()
	if !maps.Equal(got, want) {
		t.Fatalf("want the codes %v, got %v", want, got)
	}
}

// Each race is run this often, as one run may not be a close one.
const heats = 10

func TestThreeNodes(t *testing.T) {
	t.Parallel()
	db := testkit.NewPostgres(t)
	nodes, urls := startNodes(t, db)
	var guests []*testkit.Client
	for i := range 17 {
		guests = append(guests, testkit.SignUp(t, urls[i%3], fmt.Sprint("Guest ", i)))
	}

	// With polls alone, these moves would take minutes.
	t.Run("hints carry each move to the others", func(t *testing.T) {
		table := testkit.NewTable(t, 3, 3, urls...).Start()
		var boards []*testkit.Operation
		for _, p := range table.Players {
			boards = append(boards, p.Dial().Send(testkit.BoardUpdated, testkit.Vars{"room": table.ID}))
		}
		mover := table.Mover()
		piece := mover.Movable().Str("id")
		for x, began := 1, time.Now(); x <= 30; x++ {
			mover.OK(testkit.MovePiece, testkit.Vars{"room": table.ID, "piece": piece, "x": x, "y": 1, "drop": false})
			for _, board := range boards {
				board.Until(func(update testkit.Result) bool { return update.Int("pieces.0.x") == x })
			}
			if time.Since(began) > testkit.Patience {
				t.Fatalf("only %d moves got across", x)
			}
		}
	})

	t.Run("a whole game ends on the same board everywhere", func(t *testing.T) {
		table := testkit.NewTable(t, 6, 3, urls...)
		var boards []*testkit.Operation
		for _, p := range table.Players {
			boards = append(boards, p.Dial().Send(testkit.BoardUpdated, testkit.Vars{"room": table.ID}))
		}
		final := table.Start().Finish().Host().Room()
		for i, p := range table.Players {
			boards[i].AwaitBoard(testkit.BoardOf(final.List("board")))
			room := p.Room()
			if len(room.List("board")) != 18 || room.At("board").String() != final.At("board").String() || room.At("result").String() != final.At("result").String() {
				t.Errorf("one node has %s\nand another %s", final, room)
			}
			// An original's URL is good at a node that did not sign it.
			p.At(urls[(i+1)%3]).See(room.Str("photo.url"))
		}
	})

	t.Run("drops that race end on the same table everywhere", func(t *testing.T) {
		j := testkit.NewJigsaw(testkit.Picture(320, 240), testkit.Vars{"pieces": 40, "rotation": true}, within(t, guests[:6])...)
		var tables []*testkit.Operation
		for _, p := range j.Players {
			tables = append(tables, p.Dial().Send(testkit.TableUpdated, testkit.Vars{"room": j.ID}))
		}
		for piece := range heats {
			wantCodes(t, race(t, 6, func(i int) (testkit.Result, error) {
				return j.Players[i].Try(testkit.DropPieces, j.Drops(modeltest.AtHome(j.Cut, piece)))
			}), map[string]int{"": 1, "PIECE_LOCKED": 5})
			// Neighbours are laid where they fit each other, turned so that they can't be placed.
			last := len(j.Cut) - 1
			wantCodes(t, race(t, 6, func(i int) (testkit.Result, error) {
				return j.Players[i].Try(testkit.DropPieces, j.Drops(model.Drop{Piece: last - i, X: float64(piece) - j.Cut[last-i].Y + 200, Y: j.Cut[last-i].X, Rotation: new(90)}))
			}), map[string]int{"": 6})
		}
		for i, p := range j.Players {
			tables[i].AwaitTable(j.Host().Table())
			tables[0].AwaitTable(p.Table())
		}
	})

	t.Run("one wins the last seat", func(t *testing.T) {
		for range heats {
			table := testkit.Seat(3, within(t, guests[:11])...)
			wantCodes(t, race(t, 6, func(i int) (testkit.Result, error) {
				return guests[11+i].Try(testkit.JoinRoom, testkit.Vars{"code": table.Code})
			}), map[string]int{"": 1, "ROOM_FULL": 5})
			everyNodeSeats(t, table, urls, 12)
		}
	})

	t.Run("one wins a nickname", func(t *testing.T) {
		for range heats {
			table := testkit.Seat(3, within(t, guests[:1])...)
			wantCodes(t, race(t, 6, func(i int) (testkit.Result, error) {
				return guests[1+i].Try(testkit.JoinRoom, testkit.Vars{"code": table.Code, "nickname": []string{"Mina", "MINA"}[i%2]})
			}), map[string]int{"": 1, "NICKNAME_TAKEN": 5})
			everyNodeSeats(t, table, urls, 2)
		}
	})

	t.Run("a vote is decided once", func(t *testing.T) {
		table := testkit.Seat(3, within(t, guests[:3])...).Start()
		for round := 2; round < 2+heats; round++ {
			table.Host().Must("proposeRestart", "")
			vars := testkit.Vars{"room": table.ID, "vote": table.Host().Room().Str("vote.id")}
			// One more yes is a majority. Both voters send theirs to every node.
			wantCodes(t, race(t, 6, func(i int) (testkit.Result, error) {
				return guests[1+i/3].At(urls[i%3]).Try(`mutation($room: ID!, $vote: ID!) { castVote(roomId: $room, voteId: $vote, approve: true) { userErrors { code } } }`, vars)
			}), map[string]int{"": 1, "NO_VOTE": 5})
			for _, p := range table.Players {
				if room := p.Room(); room.Int("round") != round || room.Str("vote.status") != "PASSED" {
					t.Fatalf("want round %d, got %s", round, room)
				}
			}
		}
	})

	t.Run("each deadline fires once, and a computer acts once", func(t *testing.T) {
		idle := testkit.NewTable(t, 3, 3, urls...)
		idle.Host().Must("updateSettings", "settings: {turnSeconds: 5}")
		first := idle.Start().Host().Room()
		idleUpdates := followEverywhere(idle)

		computerActsOnce(t, db, urls)

		for _, updates := range idleUpdates {
			room := updates.Until(func(room testkit.Result) bool { return room.Int("timer.turn") >= first.Int("timer.turn")+2 })
			passed := room.Int("timer.turn") - first.Int("timer.turn")
			since := instant(t, room.Str("timer.endsAt")).Sub(instant(t, first.Str("timer.endsAt")))
			if room.Int("version") > first.Int("version")+passed || missedTurns(room.JSON) != passed || since != time.Duration(passed)*5*time.Second {
				t.Errorf("it began as %s\nand is %s", first, room)
			}
		}
	})

	t.Run("presence crosses nodes", func(t *testing.T) {
		table := testkit.NewTable(t, 2, 3, urls...)
		guest, vars := table.Players[1], testkit.Vars{"room": table.ID}
		updates := table.Host().Dial().Send(testkit.RoomUpdated, vars)
		updates.Until(shows(guest, false))
		phone := guest.Dial()
		phone.Send(testkit.RoomUpdated, vars)
		updates.Until(shows(guest, true))
		phone.Close()
		updates.Until(shows(guest, false))
	})

	t.Run("a sign-out crosses nodes", func(t *testing.T) {
		guest := testkit.SignUp(t, urls[0], "Mina")
		sockets := []*testkit.Socket{guest.At(urls[1]).Dial(), guest.At(urls[2]).Dial()}
		guest.OK(`mutation { signOut { userErrors { code } } }`, nil)
		for i, socket := range sockets {
			guest.At(urls[1+i]).Refused("UNAUTHENTICATED", `{ rooms { nodes { id } } }`, nil)
			if code := socket.CloseCode(); code != 4403 {
				t.Errorf("close code %d", code)
			}
		}
	})

	for _, node := range nodes {
		logHas(t, node)
	}
}

// within returns the same callers, reporting to a subtest.
func within(t *testing.T, clients []*testkit.Client) (moved []*testkit.Client) {
	for _, c := range clients {
		c = c.At(c.URL)
		c.T, moved = t, append(moved, c)
	}
	return moved
}

func everyNodeSeats(t *testing.T, table *testkit.Table, urls []string, want int) {
	t.Helper()
	for _, url := range urls {
		room := table.Host().At(url).OK(`query($room: ID!) { room(id: $room) { players { nickname } } }`, testkit.Vars{"room": table.ID})
		if len(room.List("players")) != want {
			t.Fatalf("want %d players, got %s", want, room)
		}
	}
}

func followEverywhere(table *testkit.Table) (updates []*testkit.Operation) {
	for _, p := range table.Players {
		updates = append(updates, p.Dial().Send(testkit.RoomUpdated, testkit.Vars{"room": table.ID}))
	}
	return updates
}

func shows(p *testkit.Player, online bool) func(testkit.Result) bool {
	return func(room testkit.Result) bool { return playerIn(room.JSON, p.ID).Bool("online") == online }
}

// computerActsOnce has every node time a computer's turn. A step that two of them made would be
// in the log twice, with less between them than the computer's shortest pause.
func computerActsOnce(t *testing.T, db storage.Config, urls []string) {
	t.Helper()
	const shortestPauseMs = 120
	table := testkit.NewTable(t, 3, 3, urls...)
	table.Host().Must("addComputerPlayer", "skill: EXPERT")
	table.Start()
	// Nobody is online yet, so the computer waits.
	for p := table.Mover(); p != nil; p = table.Mover() {
		p.Must("endTurn", "")
	}
	before := table.Host().Room()
	var after testkit.Result
	for _, updates := range followEverywhere(table) {
		after = updates.Until(func(room testkit.Result) bool { return room.Int("timer.turn") > before.Int("timer.turn") })
	}
	if computer := playerIn(after.JSON, before.Str("timer.playerId")); computer.Int("handCount") != 2 || after.Int("timer.turn") != before.Int("timer.turn")+1 {
		t.Errorf("after the computer's turn: %s", after)
	}

	rows, err := testkit.SQL(t, db).Query("SELECT entry FROM room_log WHERE room_id = $1 AND version > $2 ORDER BY version", table.ID, before.Int("version"))
	testkit.Must(t, err)
	defer rows.Close()
	var times []float64
	for rows.Next() {
		var text []byte
		var entry testkit.JSON
		testkit.Must(t, rows.Scan(&text))
		testkit.Must(t, json.Unmarshal(text, &entry.Value))
		times = append(times, entry.Float("data.at"))
	}
	testkit.Must(t, rows.Err())
	if len(times) < 2 || len(slices.CompactFunc(slices.Clone(times), func(a, b float64) bool { return max(a-b, b-a) < shortestPauseMs })) != len(times) {
		t.Errorf("the computer's steps were at %.0f", times)
	}
}

func TestPlayersOfAKilledNodeCarryOnAtAnother(t *testing.T) {
	t.Parallel()
	nodes, urls := startNodes(t, testkit.NewPostgres(t))
	lobby := testkit.NewTable(t, 2, 3, urls...)
	presence := followEverywhere(lobby)[1]
	presence.Until(shows(lobby.Host(), true))
	rooms := newLedgers(t, 3, urls...)

	stopped := rooms.play(untilTheFault)
	rooms[0].boards[0].Next()
	nodes[0].Kill()
	stopped()

	rooms.audit(urls[1:]...)
	for _, l := range rooms {
		// Those who were at the other nodes have missed nothing, on the sockets that they had.
		l.boards = l.boards[1:]
	}
	rooms.awaitBoards()
	rooms.connect(urls[1:]...)
	rooms.playOn(urls[1:]...)
	if room := rooms[0].table.Finish().Host().Room(); !room.Bool("result.complete") {
		t.Errorf("the round did not finish: %s", room)
	}
	// Whoever has not come back goes offline when the dead node's lease ends.
	presence.Until(shows(lobby.Host(), false))
}
