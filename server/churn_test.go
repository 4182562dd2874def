package server_test

import (
	"fmt"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/server"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAClientThatStopsReadingDelaysNobodyAndIsDropped(t *testing.T) {
	t.Parallel()
	node := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t), NoRateLimit: true})
	table := testkit.NewTable(t, 3, 3, node.URL).Start()
	mover, room := table.Mover(), vars{"room": table.ID}
	sleeper := table.Players[1]
	if sleeper == mover {
		sleeper = table.Players[2]
	}
	// Over a megabyte a move, which soon fills the kernel's buffers.
	bulky := fmt.Sprintf(`subscription($room: ID!) { boardUpdated(roomId: $room) { %s: version } }`, strings.Repeat("v", 30_000))
	stalled := dial(t, sleeper.URL, modern).signIn(sleeper.Token)
	defer stalled.Close()
	for id := range 50 {
		stalled.say(operation("subscribe", strconv.Itoa(id), bulky, room)).expect("next")
	}
	// The same document shares its renderings with the stalled client's.
	awake, piece := mover.Dial().Send(bulky, room), mover.Movable().Str("id")
	awake.Next()
	online := func() bool {
		return sleeper.OK(`query($room: ID!) { room(id: $room) { me { online } } }`, room).Bool("me.online")
	}
	move := func() {
		version := mover.OK(testkit.MovePiece, vars{"room": table.ID, "piece": piece, "x": 1, "y": 0, "drop": false}).Int("version")
		equal(t, "the version pushed to another", awake.Next().Int(strings.Repeat("v", 30_000)), version)
	}

	for range 30 {
		move()
	}

	equal(t, "every move came through while the stalled client was still connected", online(), true)
	// Play goes on, as no fixed number of moves is sure to fill the buffers: the kernel may enlarge them, and
	// a stream that falls behind skips moves.
	// This gives up sooner than a missing pong would drop the client.
	testkit.Eventually(t, "the stalled client to be dropped", func() bool { move(); return !online() })
}

// It is not parallel: it counts the whole process's goroutines and memory.
func TestAThousandSocketsLeaveNothingBehind(t *testing.T) {
	table := testkit.NewTable(t, 12, 3, serve(t).URL).Start()
	url, room := table.Host().URL, vars{"room": table.ID}
	following := func(protocol, next string, player *testkit.Player) peer {
		p := dial(t, url, protocol).signIn(player.Token)
		for id, query := range []string{testkit.BoardUpdated, roomPhase, `subscription { invitationsUpdated { id } }`} {
			p.say(operation("subscribe", strconv.Itoa(id), query, room))
		}
		p.expect(next)
		return p
	}
	lives := []func(*testkit.Player){
		func(player *testkit.Player) { following(modern, "next", player).Close() },
		func(player *testkit.Player) {
			_ = following(legacy, "data", player).say(`{"type":"connection_terminate"}`).goodbye()
		},
		func(player *testkit.Player) {
			p := following(modern, "next", player).say(`{"type":"complete","id":"0"}`)
			testkit.Must(t, p.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")))
			_ = p.goodbye()
		},
		func(*testkit.Player) {
			_ = dial(t, url, modern).say(`{"type":"connection_init","payload":7}`).goodbye()
		},
		func(*testkit.Player) { dial(t, url, modern).Close() },
	}
	comeAndGo := func(sockets int) {
		for i := range sockets {
			lives[i%len(lives)](table.Players[i%len(table.Players)])
		}
		testkit.Eventually(t, "every socket's end", func() bool {
			return !strings.Contains(table.Host().Room().String(), `"online":true`) && !strings.Contains(stacks(), "transport.(*socket)")
		})
	}

	comeAndGo(60)
	goroutines, heap := runtime.NumGoroutine(), liveHeap()
	comeAndGo(1000)

	testkit.Eventually(t, "goroutines to be back where they were", func() bool { return runtime.NumGoroutine() <= goroutines })
	// One socket that stayed would keep several kilobytes.
	grown := liveHeap() - heap
	runtime.KeepAlive(table) // Freeing its picture would hide as much.
	t.Logf("%d goroutines before and %d after; the heap grew by %d bytes", goroutines, runtime.NumGoroutine(), grown)
	equal(t, "the heap grew by under 200 bytes a socket", grown < 200*1000, true)
}

func stacks() string {
	text := make([]byte, 1<<20)
	return string(text[:runtime.Stack(text, true)])
}

func liveHeap() int64 {
	runtime.GC()
	runtime.GC() // Pools keep their items through one collection.
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapAlloc)
}
