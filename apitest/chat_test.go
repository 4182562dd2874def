package apitest

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	chatPost   = `mutation($room: ID!, $text: String!) { postMessage(roomId: $room, text: $text) { message { id nickname text } userErrors { code } } }`
	chatPosted = `subscription($room: ID!, $after: ID) { messagePosted(roomId: $room, afterId: $after) { id nickname text } }`
	chatPage   = `query($room: ID!, $after: String) { room(id: $room) { messages(first: 100, after: $after) { nodes { text } pageInfo { hasNextPage endCursor } } } }`
)

func TestChatKeepsTextAsItWasTyped(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url)
		host, socket := table.Host(), table.Players[1].Dial()
		host.OK(chatPost, vars{"room": table.ID, "text": "before the subscription"})
		heard := socket.Send(chatPosted, vars{"room": table.ID})
		socket.Send(`{ serverTime }`, nil).Next()

		for _, text := range []string{`안녕하세요 👨‍👩‍👧‍👦`, `'; DROP TABLE messages; -- ? ?0 $1`, `\u0000 \ "<b>"`, "two\nlines", strings.Repeat("가", 500)} {
			posted := host.OK(chatPost, vars{"room": table.ID, "text": text}).At("message")
			equal(t, "text", posted.Str("text"), text)
			equal(t, "heard", heard.Next().String(), posted.String())
			equal(t, "stored", host.OK(chatPage, vars{"room": table.ID}).Str("messages.nodes.0.text"), text)
		}
		for _, text := range []string{"", " \n", "nul\x00", strings.Repeat("가", 501)} {
			host.Refused("INVALID_INPUT", chatPost, vars{"room": table.ID, "text": text})
		}
		equal(t, "a wrong afterId", socket.Send(chatPosted, vars{"room": table.ID, "after": "7"}).Next().Code(), "INVALID_INPUT")
	})
}

func TestChatResumesWithNoGap(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		table := testkit.NewTable(t, 2, 3, testkit.Serve(t, server.Config{Storage: db, NoRateLimit: true}).URL)
		host := table.Host()
		post := func(n int) string {
			return host.OK(chatPost, vars{"room": table.ID, "text": strconv.Itoa(n)}).Str("message.id")
		}
		const missed, all = storage.MaxPageSize + 10, storage.MaxPageSize + 30
		lastSeen := post(0)
		for n := 1; n <= missed; n++ {
			post(n)
		}
		heard := table.Players[1].Dial().Send(chatPosted, vars{"room": table.ID, "after": lastSeen})
		for n := missed + 1; n <= all; n++ {
			post(n)
		}
		for n := 1; n <= all; n++ {
			equal(t, "message", heard.Next().Str("text"), strconv.Itoa(n))
		}

		first := host.OK(chatPage, vars{"room": table.ID}).At("messages")
		rest := host.OK(chatPage, vars{"room": table.ID, "after": first.Str("pageInfo.endCursor")}).At("messages")
		equal(t, "pages", fmt.Sprintln(first.Str("nodes.0.text"), first.Bool("pageInfo.hasNextPage"), rest.Str("nodes.0.text"), len(rest.List("nodes")), rest.Bool("pageInfo.hasNextPage")),
			"130 true 30 31 false\n")
	})
}
