package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

func TestNoReplyCanTakeASmallServersMemory(t *testing.T) {
	t.Parallel()
	need.Programs(t, "prlimit")
	node := testkit.Start(t, testkit.NewSQLite(t), "--trust-proxy", "--open-to-all")
	testkit.Must(t, exec.Command("prlimit", "--pid", strconv.Itoa(node.ID()), "--data=1073741824").Run())
	table := testkit.NewTable(t, 2, 3, node.URL).Start().FillChat()
	room := testkit.Vars{"room": table.ID}
	const query = `query($room: ID!) { room(id: $room) { ...R } }`
	from := func(home int) *testkit.Client {
		client := table.Host().At(node.URL)
		client.Header = http.Header{"X-Forwarded-For": {fmt.Sprintf("192.0.2.%d", home)}}
		return client
	}

	// Each of these would be a reply of 1 GB.
	var asking sync.WaitGroup
	for home := range 40 {
		asking.Go(func() {
			if got, err := from(home).Try(query+testkit.ChatTimes(40, 100), room); err != nil || got.Code() != "TOO_LARGE" {
				t.Errorf("got %.200s, %v", got.Whole, err)
			}
		})
	}
	if asking.Wait(); t.Failed() {
		return
	}

	// One home asks for 7.5 MB a time, 3 GB in all, and reads none of it.
	nearlyTooLarge := testkit.ChatTimes(3, 10)
	for range 100 {
		askAndNeverRead(from(1), testkit.Vars{"query": query + nearlyTooLarge, "variables": room})
	}
	for range 5 {
		subscribeAndNeverRead(from(1), 60, testkit.Vars{"query": `subscription($room: ID!) { roomUpdated(roomId: $room) { ...R } }` + nearlyTooLarge, "variables": room})
	}

	// Play goes on in that home, and another still gets its large replies.
	mover := table.Mover()
	mover.Header = from(1).Header
	piece := mover.Movable().Str("id")
	for x := range 10 {
		mover.OK(testkit.MovePiece, testkit.Vars{"room": table.ID, "piece": piece, "x": x, "y": 0, "drop": false})
		if messages := len(from(2).OK(query+testkit.ChatTimes(1, 2), room).List("m0.nodes")); messages != 20 {
			t.Errorf("another home got %d messages", messages)
		}
	}
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", node.ID()))
	testkit.Must(t, err)
	t.Logf("the server's peak: %s", regexp.MustCompile(`VmHWM.*`).Find(status))
}

func askAndNeverRead(c *testkit.Client, params testkit.Vars) {
	body, err := json.Marshal(params)
	testkit.Must(c.T, err)
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.URL, "http://"))
	testkit.Must(c.T, err)
	c.T.Cleanup(func() { conn.Close() })
	_, err = fmt.Fprintf(conn, "POST /graphql HTTP/1.1\r\nHost: jogak.test\r\nAuthorization: Bearer %s\r\nX-Forwarded-For: %s\r\n"+
		"Content-Type: application/json\r\nContent-Length: %d\r\n\r\n%s", c.Token, c.Header.Get("X-Forwarded-For"), len(body), body)
	testkit.Must(c.T, err)
}

func subscribeAndNeverRead(c *testkit.Client, times int, params testkit.Vars) {
	conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(c.URL, "http")+"/graphql", c.Header)
	testkit.Must(c.T, err)
	response.Body.Close()
	c.T.Cleanup(func() { conn.Close() })
	testkit.Must(c.T, conn.WriteJSON(testkit.Vars{"type": "connection_init", "payload": testkit.Vars{"Authorization": c.Token}}))
	for id := range times {
		testkit.Must(c.T, conn.WriteJSON(testkit.Vars{"type": "subscribe", "id": strconv.Itoa(id), "payload": params}))
	}
}
