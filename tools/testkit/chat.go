package testkit

import (
	"fmt"
	"strings"
)

// FillChat has the host post 20 messages of 500 family emoji, which are 250 kB together.
func (table *Table) FillChat() *Table {
	const family = "👨\u200d👩\u200d👧\u200d👦"
	for range 20 {
		table.Host().OK(`mutation($room: ID!, $text: String!) { postMessage(roomId: $room, text: $text) { userErrors { code } } }`,
			Vars{"room": table.ID, "text": strings.Repeat(family, 500)})
	}
	return table
}

// ChatTimes returns a fragment R on Room that asks for the chat several times, and for each text in it several times.
func ChatTimes(pages, texts int) string {
	var fragments strings.Builder
	fragments.WriteString(" fragment R on Room {")
	for i := range pages {
		fmt.Fprintf(&fragments, " m%d: messages(first: 20) { nodes { ...M } }", i)
	}
	fragments.WriteString(" } fragment M on Message {")
	for i := range texts {
		fmt.Fprintf(&fragments, " t%d: text", i)
	}
	return fragments.String() + " }"
}
