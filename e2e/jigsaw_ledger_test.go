package e2e

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/tools/testkit"
)

// A jigsawLedger is a ledger for a jigsaw. Its players take turns to drop, and each drop adds one to the version.
type jigsawLedger struct {
	*testkit.Jigsaw
	t       *testing.T
	sockets []*testkit.Socket
	tables  []*testkit.Operation

	version int
	// placed counts the pieces, from number 0 up, that are in the frame.
	placed int
	// lies has each piece's last answered drop. unsure was sent after those, and was not answered.
	lies   map[int]model.Drop
	unsure []model.Drop
}

func newJigsawLedger(t *testing.T, players []*testkit.Player) *jigsawLedger {
	var clients []*testkit.Client
	for _, p := range players {
		clients = append(clients, p.Client)
	}
	l := &jigsawLedger{Jigsaw: testkit.NewJigsaw(testkit.Picture(320, 240), testkit.Vars{"pieces": 60, "shape": "IRREGULAR"}, clients...), t: t, lies: map[int]model.Drop{}}
	l.version = l.roomVersion()
	return l
}

func (l *jigsawLedger) roomVersion() int {
	return l.Host().OK(`query($room: ID!) { jigsaw(id: $room) { version } }`, testkit.Vars{"room": l.ID}).Int("version")
}

func (l *jigsawLedger) moveTo(urls []string) {
	for i, p := range l.Players {
		p.Client = p.At(urls[i%len(urls)])
	}
}

func (l *jigsawLedger) connect(urls []string) {
	for _, old := range l.sockets {
		old.Close()
	}
	l.moveTo(urls)
	l.sockets, l.tables = nil, nil
	for i, p := range l.Players {
		l.sockets = append(l.sockets, p.Dial())
		l.tables = append(l.tables, l.sockets[i].Send(testkit.TableUpdated, testkit.Vars{"room": l.ID}))
		testkit.Succeeded(l.t, l.tables[i].Next())
	}
}

// plan moves two of the last ten pieces to beside the frame, where two at once can't join. Now and then it places one more.
func (l *jigsawLedger) plan() []model.Drop {
	first := len(l.Cut) - 10 + rand.IntN(9)
	drops := []model.Drop{{Piece: first, X: -50, Y: 240 * rand.Float64()}, {Piece: first + 1, X: 370, Y: 240 * rand.Float64()}}
	if l.placed < len(l.Cut)-10 && rand.IntN(20) == 0 {
		drops = append(drops, modeltest.AtHome(l.Cut, l.placed))
	}
	return drops
}

// play goes on until a request fails, or for so many answers.
func (l *jigsawLedger) play(answers int) {
	for turn := range answers {
		l.unsure = l.plan()
		sent := time.Now()
		answer, ok := l.sockets[turn%len(l.sockets)].Send(testkit.DropPieces, l.Drops(l.unsure...)).TryNext()
		if ok && answer.Failed() && (answer.Code() != "UNAVAILABLE" || time.Since(sent) > unavailableWithin) {
			l.t.Errorf("a drop failed after %s: %s", time.Since(sent), answer.Whole)
		}
		if !ok || answer.Failed() {
			return
		}
		if l.enter(); answer.Int("version") != l.version {
			l.t.Errorf("a drop was answered with version %d, after %d", answer.Int("version"), l.version-1)
		}
	}
}

// enter books the unsure drop as made.
func (l *jigsawLedger) enter() {
	for _, drop := range l.unsure {
		l.lies[drop.Piece] = drop
	}
	l.version, l.placed, l.unsure = l.version+1, l.placed+len(l.unsure)-2, nil
}

func (l *jigsawLedger) audit(urls []string) {
	l.t.Helper()
	l.moveTo(urls)
	// The database may still be working on the unsure drop. Once a message has the next version, it can't.
	l.Host().OK(postMessage, testkit.Vars{"room": l.ID, "text": "Still here"})
	table := l.Host().Table()
	if l.unsure != nil && near(table.GroupOf(l.unsure[0].Piece).Y, l.unsure[0].Y) && l.roomVersion() == l.version+2 {
		l.enter()
	}
	l.version, l.unsure = l.version+1, nil
	if version := l.roomVersion(); version != l.version || len(table.Loose()) != len(l.Cut)-l.placed {
		l.t.Fatalf("want version %d and %d placed, got %d and %d", l.version, l.placed, version, len(l.Cut)-len(table.Loose()))
	}
	for piece, drop := range l.lies {
		if group := table.GroupOf(piece); !near(group.X, drop.X) || !near(group.Y, drop.Y) {
			l.t.Fatalf("lost: %+v, which is %+v", drop, group)
		}
	}
	// Whatever a subscriber was shown is part of the stored table: resuming from it leads there.
	for _, shown := range l.tables {
		var updates []testkit.JSON
		for _, update := range shown.All() {
			updates = append(updates, update.JSON)
		}
		socket := l.Host().Dial()
		missed := socket.Send(testkit.TableUpdated, testkit.Vars{"room": l.ID, "after": updates[len(updates)-1].Int("version")}).Next()
		socket.Close()
		if resumed := testkit.TableFrom(l.t, append(updates, missed.JSON)...); missed.Bool("reset") || !reflect.DeepEqual(resumed.Groups(), table.Groups()) {
			l.t.Fatalf("a subscriber was shown %s\nand then %s", updates[len(updates)-1], missed)
		}
	}
}

// awaitTables waits until every subscriber has the table as it is, after play with no fault.
func (l *jigsawLedger) awaitTables() {
	l.t.Helper()
	if l.unsure != nil {
		l.t.Fatal("the jigsaw did not go on")
	}
	want := l.Host().Table()
	for _, table := range l.tables {
		table.AwaitTable(want)
	}
}
