package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	postMessage = `mutation($room: ID!, $text: String!) { postMessage(roomId: $room, text: $text) { userErrors { code } } }`
	endTurn     = `mutation($room: ID!) { endTurn(roomId: $room) { userErrors { code } } }`
	rematch     = `mutation($room: ID!) { rematch(roomId: $room) { userErrors { code } } }`
	ledgerQuery = `query($room: ID!) { room(id: $room) { ` + testkit.RoomFields + ` messages(first: 20) { nodes { text } } } }`
)

// A ledger plays one room, a command at a time, and writes down all that the servers answer and
// show. After a fault it compares the room with that. Each of its commands adds one to the version.
type ledger struct {
	t       *testing.T
	table   *testkit.Table
	rng     *rand.Rand
	homes   map[string]testkit.Placement
	sockets map[string]*testkit.Socket
	boards  []*testkit.Operation
	// jigsaw is set for the first of some ledgers, whose players work on it at the same time.
	jigsaw *jigsawLedger

	version int
	locks   int
	said    []string
	// pieces contains each piece as the last answer had it.
	pieces map[string]testkit.JSON
	// last was answered. unsure was sent after it, and was not.
	last, unsure *command

	// ending is the failure that stopped play, after waited. It is empty if the socket closed.
	ending testkit.Result
	waited time.Duration
	// Over the ledger's life: commands answered, and those that were saved and not answered.
	answered, savedUnanswered int
}

type command struct {
	query string
	vars  testkit.Vars
	says  string
	// done tells from the room whether the command has been carried out.
	done func(room testkit.JSON) bool
}

// newLedgers starts some party games and a jigsaw, each with a player at every server, and at least two.
func newLedgers(t *testing.T, rooms int, urls ...string) (all ledgers) {
	t.Helper()
	for range rooms {
		table := testkit.NewTable(t, max(2, len(urls)), 4, urls...).SetPhoto(testkit.Picture(320, 240)).Start()
		l := &ledger{t: t, table: table, rng: rand.New(rand.NewPCG(rand.Uint64(), 0))}
		l.study()
		all = append(all, l)
	}
	all[0].jigsaw = newJigsawLedger(t, all[0].table.Players)
	all.connect(urls...)
	return all
}

// study opens a round's books, and finds where its pieces go.
func (l *ledger) study() {
	l.homes, l.pieces, l.locks, l.last = map[string]testkit.Placement{}, map[string]testkit.JSON{}, 0, nil
	for _, p := range l.table.Players {
		room := p.Room()
		l.version = room.Int("version")
		for _, piece := range room.List("hand") {
			l.homes[piece.Str("id")] = l.table.Original.Locate(p.See(piece.Str("imageUrl")))
		}
	}
}

// play goes on until a request fails, or the answers number `until`.
func (l *ledger) play(until int) {
	for l.ending, l.waited = (testkit.Result{}), 0; l.answered < until; {
		room, ok := l.ask(l.table.Host().ID, ledgerQuery, testkit.Vars{})
		player := l.table.Host().ID
		if ok && room.Str("phase") == "PLAYING" {
			player = room.Str("timer.playerId")
			room, ok = l.ask(player, ledgerQuery, testkit.Vars{})
		}
		if !ok {
			return
		}
		for _, c := range l.plan(room.JSON) {
			l.unsure = c
			answer, ok := l.ask(player, c.query, c.vars)
			if !ok {
				return
			}
			l.answered++
			l.enter(c, answer.At("piece"))
			if !answer.IsNull("version") && answer.Int("version") != l.version {
				l.t.Errorf("a move was answered with version %d, after %d", answer.Int("version"), l.version-1)
			}
		}
	}
}

func (l *ledger) ask(playerID, query string, vars testkit.Vars) (testkit.Result, bool) {
	vars["room"] = l.table.ID
	sent := time.Now()
	answer, ok := l.sockets[playerID].Send(query, vars).TryNext()
	if ok && !answer.Failed() {
		return answer, true
	}
	if l.ending, l.waited = answer, time.Since(sent); ok && answer.Code() != "UNAVAILABLE" {
		l.t.Errorf("%s\nfailed: %s", query, answer.Whole)
	}
	return answer, false
}

// plan is a few drags, and then something that may end the turn.
func (l *ledger) plan(room testkit.JSON) (commands []*command) {
	if room.Str("phase") != "PLAYING" {
		return []*command{l.message()}
	}
	movable := append(room.List("board"), room.List("hand")...)
	piece := movable[slices.IndexFunc(movable, func(p testkit.JSON) bool { return p.Str("state") != "LOCKED" && !p.Bool("resting") })]
	id, home := piece.Str("id"), l.homes[piece.Str("id")]
	for range 1 + l.rng.IntN(12) {
		x, y := 320*l.rng.Float64(), 240*l.rng.Float64()
		commands = append(commands, &command{query: testkit.MovePiece, vars: testkit.Vars{"piece": id, "x": x, "y": y, "drop": false},
			done: func(now testkit.JSON) bool {
				return near(pieceOn(now, id).Float("x"), x) && near(pieceOn(now, id).Float("y"), y)
			}})
	}
	switch draw := l.rng.IntN(4); {
	case draw == 0:
		return append(commands, &command{query: endTurn, vars: testkit.Vars{},
			done: func(now testkit.JSON) bool { return now.Int("timer.turn") == room.Int("timer.turn")+1 }})
	case draw == 1 && piece.Int("rotation") != home.Rotation:
		return append(commands, &command{query: testkit.RotatePiece, vars: testkit.Vars{"piece": id, "rotation": home.Rotation},
			done: func(now testkit.JSON) bool { return pieceOn(now, id).Int("rotation") == home.Rotation }})
	case draw == 1:
		return append(commands, &command{query: testkit.MovePiece, vars: testkit.Vars{"piece": id, "x": home.X, "y": home.Y},
			done: func(now testkit.JSON) bool { return pieceOn(now, id).Str("state") == "LOCKED" }})
	default:
		return append(commands, l.message())
	}
}

func near(a, b float64) bool { return max(a-b, b-a) < 0.01 }

func (l *ledger) message() *command {
	text := fmt.Sprint("Message ", l.rng.Uint64())
	return &command{query: postMessage, vars: testkit.Vars{"text": text}, says: text,
		done: func(now testkit.JSON) bool { return slices.Contains(chatOf(now), text) }}
}

// enter books a command that was carried out, with the piece that it moved.
func (l *ledger) enter(c *command, piece testkit.JSON) {
	l.version, l.last, l.unsure = l.version+1, c, nil
	if c.says != "" {
		l.said = append(l.said, c.says)
	}
	if piece.Value != nil {
		l.pieces[piece.Str("id")] = piece
	}
	if piece.Str("state") == "LOCKED" {
		l.locks++
	}
}

func pieceOn(room testkit.JSON, id any) testkit.JSON {
	for _, piece := range room.List("board") {
		if piece.Str("id") == id {
			return piece
		}
	}
	return testkit.JSON{}
}

// chatOf returns the latest messages, oldest first.
func chatOf(room testkit.JSON) (texts []string) {
	for _, message := range slices.Backward(room.List("messages.nodes")) {
		texts = append(texts, message.Str("text"))
	}
	return texts
}

// ledgers are rooms that play side by side, so that their moves share commits.
type ledgers []*ledger

// connect spreads each room's players over the servers, on new sockets.
func (all ledgers) connect(urls ...string) {
	all[0].jigsaw.connect(urls)
	for _, l := range all {
		for _, old := range l.sockets {
			old.Close()
		}
		l.moveTo(urls)
		l.sockets, l.boards = map[string]*testkit.Socket{}, nil
		for _, p := range l.table.Players {
			l.sockets[p.ID] = p.Dial()
			board := l.sockets[p.ID].Send(testkit.BoardUpdated, testkit.Vars{"room": l.table.ID})
			testkit.Succeeded(l.t, board.Next())
			l.boards = append(l.boards, board)
		}
	}
}

// play starts every room, for at most so many more answers each. wait returns when all have stopped.
func (all ledgers) play(answers int) (wait func()) {
	var playing sync.WaitGroup
	playing.Go(func() { all[0].jigsaw.play(answers) })
	for _, l := range all {
		playing.Go(func() { l.play(l.answered + answers) })
	}
	return playing.Wait
}
