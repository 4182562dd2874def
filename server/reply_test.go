package server_test

import (
	"compress/gzip"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

const overTheLimit = "The reply is over 8 MB"

func TestNoKindOfFieldGetsPastTheLimitOnAReply(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 2, 10, serve(t).URL).Start().FillChat()
	host, room, long := table.Host(), vars{"room": table.ID}, strings.Repeat("a", 25_000)
	socket := host.Dial()
	for name, fields := range map[string]string{
		"long texts":            testkit.ChatTimes(4, 10),
		"many texts":            testkit.ChatTimes(40, 100),
		"long names":            "fragment R on Room {" + numbered(200, "p%[1]d: players { ...P }") + "} fragment P on Player {" + long + ": score }",
		"the name of a type":    "fragment R on Room {" + numbered(200, "p%[1]d: players { ...P }") + "} fragment P on Player {" + long + ": __typename }",
		"the fields of a piece": "fragment R on Room {" + numbered(40, "h%[1]d: hand { ...P }") + "} fragment P on Piece {" + long + ": x }",
	} {
		query := `query($room: ID!) { room(id: $room) { ...R } }` + fields
		t.Run(name, func(t *testing.T) {
			refused(t, host.Do(query, room).Whole, "TOO_LARGE", overTheLimit)
			refused(t, socket.Send(query, room).Next().Whole, "TOO_LARGE", overTheLimit)
			refused(t, host.Do(`mutation($room: ID!) { enterRoom(roomId: $room) { room { ...R } } }`+fields, room).Whole, "TOO_LARGE", overTheLimit)
			refused(t, socket.Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { ...R } }`+fields, room).Next().Whole, "TOO_LARGE", overTheLimit)
		})
	}
	testkit.Succeeded(t, socket.Send(roomPhase, room).Next())
}

func TestAnUpdateThatGrowsTooLargeEndsItsSubscription(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 2, 3, serve(t).URL)
	p := dial(t, table.Host().URL, modern).signIn(table.Host().Token)
	defer p.Close()
	p.say(operation("subscribe", "1", `subscription($room: ID!) { roomUpdated(roomId: $room) { ...R } }`+testkit.ChatTimes(4, 10), vars{"room": table.ID})).expect("next")

	table.FillChat().Players[1].Must("leaveRoom", "")

	message, err := p.hear()
	for err == nil && message.Str("type") == "next" {
		message, err = p.hear()
	}
	testkit.Must(t, err)
	equal(t, "the last message", message.Str("type")+" "+message.Str("payload.0.extensions.code"), "error TOO_LARGE")
	p.say(operation("subscribe", "1", roomPhase, vars{"room": table.ID})).expect("next")
}

func TestWhatAReplyLoadsCountsThoughItIsNotShown(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 1, 3, serve(t).URL).FillChat()
	// Each page is loaded for the whole list of rooms, and kept until the reply is built.
	var pages string
	for first := 20; first < 100; first++ {
		pages += fmt.Sprintf("m%d: messages(first: %[1]d) { __typename } ", first)
	}
	rooms := "fragment P on RoomPage { nodes {" + pages + "} }"
	table.Host().OK("{ a: rooms(first: 1) { ...P } }"+rooms, nil)
	refused(t, table.Host().Do("{"+numbered(3, "a%[1]d: rooms(first: 1) { ...P }")+"}"+rooms, nil).Whole, "TOO_LARGE", "40 MB of memory")
}

func TestFiftyLargeRepliesAtOnceAllArrive(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 1, 3, serve(t).URL).FillChat()
	var asking sync.WaitGroup
	for range 50 {
		asking.Go(func() {
			got, err := table.Host().Try(`query($room: ID!) { room(id: $room) { ...R } }`+testkit.ChatTimes(1, 1), vars{"room": table.ID})
			if err != nil || len(got.List("m0.nodes")) != 20 {
				t.Errorf("got %.200s, %v", got.Whole, err)
			}
		})
	}
	asking.Wait()
}

func TestWhatSubscriptionsKeepIsBounded(t *testing.T) {
	t.Parallel()
	mina := testkit.SignUp(t, serve(t).URL, "Mina")
	socket := mina.Dial()
	refused(t, socket.Send(roomPhase, vars{"room": strings.Repeat("1", 2<<10)}).Next().Whole, "TOO_LARGE", "variables are over 2 kB")

	longest := func(n int) string {
		return fmt.Sprintf("subscription S%d { invitationsUpdated { id } }", n) + strings.Repeat("#\n", 1990)
	}
	var last *testkit.Operation
	for n := range 41 {
		last = socket.Send(longest(n), nil)
		testkit.Succeeded(t, last.Next())
	}
	refused(t, socket.Send(longest(41), nil).Next().Whole, "TOO_LARGE", "different subscription queries")
	testkit.Succeeded(t, mina.Dial().Send(longest(39), nil).Next())
	last.Stop()
	testkit.Succeeded(t, socket.Send(longest(41), nil).Next())
}

func TestAReplyIsCompressedForAClientThatAsks(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	const types = `{ __schema { types { name description } } }`
	ask := func(query, encodings string) (http.Header, []byte) {
		request, err := http.NewRequest(http.MethodPost, url+"/graphql", strings.NewReader(jsonOf(vars{"query": query})))
		testkit.Must(t, err)
		request.Header = http.Header{"Content-Type": {"application/json"}, "Accept-Encoding": {encodings}}
		response, err := http.DefaultClient.Do(request)
		testkit.Must(t, err)
		defer response.Body.Close()
		body, err := io.ReadAll(response.Body)
		testkit.Must(t, err)
		equal(t, "Content-Length", response.ContentLength, int64(len(body)))
		return response.Header, body
	}

	_, plain := ask(types, "identity")
	header, packed := ask(types, "gzip, deflate, br, zstd")
	equal(t, "encoding and type", header.Get("Content-Encoding")+" "+header.Get("Content-Type"), "gzip application/json; charset=utf-8")
	equal(t, "varies by encoding", strings.Contains(strings.Join(header.Values("Vary"), ","), "Accept-Encoding"), true)
	equal(t, "is under half the size", len(packed) < len(plain)/2, true)
	reader, err := gzip.NewReader(strings.NewReader(string(packed)))
	testkit.Must(t, err)
	unpacked, err := io.ReadAll(reader)
	testkit.Must(t, err)
	equal(t, "unpacked", string(unpacked), string(plain))

	for query, encodings := range map[string]string{types: "gzip;q=0", `{ serverTime }`: "gzip"} {
		header, body := ask(query, encodings)
		equal(t, encodings, header.Get("Content-Encoding")+string(body[:8]), `{"data":`)
	}
}
