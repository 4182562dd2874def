package server_test

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestEachSubprotocolRunsEveryKindOfOperation(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	for name, words := range map[string]struct {
		offered                   []string
		chosen, start, next, stop string
	}{
		"modern":       {[]string{modern}, modern, "subscribe", "next", "complete"},
		"legacy":       {[]string{legacy}, legacy, "start", "data", "stop"},
		"both offered": {[]string{legacy, modern}, modern, "subscribe", "next", "complete"},
		"none offered": {nil, "", "subscribe", "next", "complete"},
	} {
		t.Run(name, func(t *testing.T) {
			table := testkit.NewTable(t, 2, 3, url)
			host, room := table.Host(), vars{"room": table.ID}
			p := dial(t, url, words.offered...).signIn(host.Token)
			defer p.Close()
			equal(t, "subprotocol", p.Subprotocol(), words.chosen)
			once := func(query string) testkit.JSON {
				answer := p.say(operation(words.start, `an "id"`, query, room)).expect(words.next)
				equal(t, "ids", answer.Str("id")+p.expect("complete").Str("id"), `an "id"an "id"`)
				return answer.At("payload")
			}
			equal(t, "viewer", once(`{ viewer { id } }`).Str("data.viewer.id"), host.MemberID)
			equal(t, "mutation", once(postMessage).String(), `{"data":{"postMessage":{"userErrors":[]}}}`)
			refused(t, once(`{ hand(roomId: "none") { id } }`), "NOT_FOUND", "")

			p.say(operation(words.start, "1", roomPhase, room)).expect(words.next)
			table.Players[1].Must("leaveRoom", "")
			equal(t, "update", p.expect(words.next).Str("payload.data.roomUpdated.phase"), "LOBBY")
			if p.say(jsonOf(vars{"type": words.stop, "id": "1"})); words.chosen == legacy {
				p.expect("complete")
			}
			once(`{ serverTime }`)
			equal(t, "online once it has stopped", host.Room().Bool("players.0.online"), false)

			// An id is free again after a stop, and after each kind of error.
			failure := func() string { return p.expect("error").Str("payload.0.extensions.code") }
			p.say(operation(words.start, "1", `{ nothing }`, nil))
			equal(t, "an invalid query", failure(), "GRAPHQL_VALIDATION_FAILED")
			p.say(operation(words.start, "1", roomPhase, vars{"room": "none"}))
			equal(t, "a refused subscription", failure(), "NOT_FOUND")
			p.say(operation(words.start, "1", roomPhase, room)).expect(words.next)
			host.Must("deleteRoom", "")
			equal(t, "a subscription that ends", failure(), "NOT_FOUND")
			p.say(operation(words.start, "1", `{ serverTime }`, nil)).expect(words.next)
		})
	}
}

func TestMutationsOnASocketRunInTheOrderSent(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 2, 3, serve(t).URL).Start()
	mover := table.Mover()
	socket, piece := mover.Dial(), mover.Movable().Str("id")
	var drags []*testkit.Operation
	for x := range 150 {
		drags = append(drags, socket.Send(testkit.MovePiece, vars{"room": table.ID, "piece": piece, "x": x, "y": 0, "drop": false}))
	}
	first := drags[0].Next().Int("version")
	for i, drag := range drags[1:] {
		equal(t, "version", drag.Next().Int("version"), first+1+i)
	}
	equal(t, "the piece's last place", mover.Room().Int("board.0.x"), 149)
}

func TestCloseCodes(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 1, 3, serve(t).URL)
	init := hello(table.Host().Token)
	subscribe := operation("subscribe", "1", roomPhase, vars{"room": table.ID})
	for name, test := range map[string]struct {
		said   []string
		code   int
		reason string
	}{
		"not JSON":                 {[]string{`hello`}, 4400, "JSON"},
		"not JSON, later":          {[]string{init, `{"type":`}, 4400, "JSON"},
		"an unknown type":          {[]string{init, `{"type":"dance"}`}, 4400, "unknown type"},
		"an init that is a list":   {[]string{`{"type":"connection_init","payload":[]}`}, 4400, "must be an object"},
		"an init that is a string": {[]string{`{"type":"connection_init","payload":"x"}`}, 4400, "must be an object"},
		"no id":                    {[]string{init, operation("subscribe", "", `{ serverTime }`, nil)}, 4400, "id"},
		"a long id":                {[]string{init, operation("subscribe", strings.Repeat("1", 129), `{ serverTime }`, nil)}, 4400, "id"},
		"an id that is a list":     {[]string{init, `{"type":"subscribe","id":[1],"payload":{"query":"{ serverTime }"}}`}, 4400, "needs an id"},
		"no payload":               {[]string{init, `{"type":"subscribe","id":"1"}`}, 4400, "payload"},
		"no init":                  {[]string{subscribe}, 4401, "connection_init"},
		"a wrong token":            {[]string{hello("wrong")}, 4403, "UNAUTHENTICATED"},
		"a repeated id":            {[]string{init, subscribe, subscribe}, 4409, "still running"},
		"two inits":                {[]string{init, init}, 4429, "twice"},
		"a message too large":      {[]string{init, strings.Repeat(" ", 1<<20)}, 1009, "TOO_LARGE: A message is over 64 kB"},
		"the older goodbye":        {[]string{init, `{"type":"connection_terminate"}`}, 1000, ""},
	} {
		t.Run(name, func(t *testing.T) {
			closed := dial(t, table.Host().URL, modern).say(test.said...).goodbye()
			if closed.Code != test.code || !strings.Contains(closed.Text, test.reason) {
				t.Errorf("got %v, want %d with %q", closed, test.code, test.reason)
			}
		})
	}
	testkit.Eventually(t, "every subscription's end", func() bool { return !table.Host().Room().Bool("players.0.online") })
}

func TestAnOperationsIDMayBeANumber(t *testing.T) {
	t.Parallel()
	mina := testkit.SignUp(t, serve(t).URL, "Mina")
	p := dial(t, mina.URL, legacy).signIn(mina.Token)
	defer p.Close()
	p.say(`{"type":"start","id":7,"payload":{"query":"subscription { invitationsUpdated { id } }"}}`)
	equal(t, "the update's id", p.expect("data").At("id").String(), "7")
	equal(t, "the last message's id", p.say(`{"type":"stop","id":7}`).expect("complete").At("id").String(), "7")
}

func TestTheLargestMessageIsAnswered(t *testing.T) {
	t.Parallel()
	const ping = `{"type":"ping"}`
	largest := ping + strings.Repeat(" ", 64<<10-len(ping))
	p := dial(t, serve(t).URL, modern)
	p.say(largest).expect("pong")
	equal(t, "one byte more", p.say(largest+" ").goodbye().Code, 1009)
}

func TestTheOlderProtocolIsToldOfAWrongToken(t *testing.T) {
	t.Parallel()
	p := dial(t, serve(t).URL, legacy).say(hello("wrong"))
	equal(t, "code", p.expect("connection_error").Str("payload.extensions.code"), "UNAUTHENTICATED")
	equal(t, "close code", p.goodbye().Code, 4403)
}

func TestWhoASocketIs(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	mina, jun := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Jun")
	cookie := http.Header{"Cookie": {"jogak_session=" + mina.Token}}
	for name, test := range map[string]struct {
		header  http.Header
		payload any
		want    string
	}{
		"a cookie":                     {cookie, nil, mina.MemberID},
		"a header":                     {http.Header{"Authorization": {"Bearer " + mina.Token}}, vars{}, mina.MemberID},
		"a payload over a cookie":      {cookie, vars{"Authorization": "Bearer " + jun.Token}, jun.MemberID},
		"a bare token, in lower case":  {nil, vars{"authorization": jun.Token}, jun.MemberID},
		"under headers":                {cookie, vars{"headers": vars{"Authorization": "Bearer " + jun.Token}}, jun.MemberID},
		"under headers, in lower case": {nil, vars{"headers": vars{"authorization": "Bearer " + jun.Token, "x-count": 1}}, jun.MemberID},
		"beside odd headers":           {nil, vars{"Authorization": jun.Token, "headers": []int{1}}, jun.MemberID},
		"an empty bearer":              {cookie, vars{"Authorization": "Bearer "}, mina.MemberID},
		"a proxy's password":           {http.Header{"Authorization": {"Basic YTpi"}, "Cookie": cookie["Cookie"]}, nil, mina.MemberID},
		"a stale cookie":               {http.Header{"Cookie": {"jogak_session=stale"}}, nil, ""},
	} {
		p := dialWith(t, websocket.DefaultDialer, url, test.header)
		p.say(jsonOf(vars{"type": "connection_init", "payload": test.payload})).expect("connection_ack")
		equal(t, name, p.say(operation("subscribe", "1", `{ viewer { id } }`, nil)).expect("next").Str("payload.data.viewer.id"), test.want)
		p.Close()
	}
}

func TestSigningOutEndsThatTokensSockets(t *testing.T) {
	t.Parallel()
	nobody := serve(t)
	phone := testkit.SignUp(t, nobody.URL, "Mina")
	code := phone.OK(`mutation { createSignInLink { link { code } } }`, nil).Str("link.code")
	laptop := &testkit.Client{T: t, URL: phone.URL, Token: nobody.OK(`mutation($c: String!) { signIn(code: $c) { token } }`, vars{"c": code}).Str("token")}
	asking, idle, other := phone.Dial(), phone.Dial(), laptop.Dial()

	testkit.Succeeded(t, asking.Send(`mutation { signOut { userErrors { code } } }`, nil).Next())

	equal(t, "close codes", [2]int{asking.CloseCode(), idle.CloseCode()}, [2]int{4403, 4403})
	equal(t, "a new socket", dial(t, phone.URL, modern).say(hello(phone.Token)).goodbye().Code, 4403)
	equal(t, "the other device", other.Send(`{ viewer { id } }`, nil).Next().Str("id"), phone.MemberID)
}

func TestAStoppingNodeAnswersWhatItRanAndSaysToReconnect(t *testing.T) {
	t.Parallel()
	db := testkit.NewSQLite(t)
	node := testkit.Serve(t, server.Config{Storage: db})
	table := testkit.NewTable(t, 2, 3, node.URL).Start()
	mover := table.Mover()
	socket, silent, piece := mover.Dial(), dial(t, node.URL, modern), mover.Movable().Str("id")
	silent.say(`{"type":"ping"}`).expect("pong")
	var drags []*testkit.Operation
	for x := range 150 {
		drags = append(drags, socket.Send(testkit.MovePiece, vars{"room": table.ID, "piece": piece, "x": x, "y": 0, "drop": false}))
	}
	drags[0].Next()

	node.Stop()

	equal(t, "close codes", [2]int{socket.CloseCode(), silent.goodbye().Code}, [2]int{1001, 1001})
	last := 0
	for _, drag := range drags {
		for _, answer := range drag.All() {
			last = testkit.Succeeded(t, answer).Int("version")
		}
	}
	mover.URL = testkit.Serve(t, server.Config{Storage: db}).URL
	equal(t, "the stored version is the last one answered", mover.Room().Int("version"), last)
}

func TestASocketTakes64Subscriptions(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 1, 3, serve(t).URL)
	socket, room := table.Host().Dial(), vars{"room": table.ID}
	var last *testkit.Operation
	for range 64 {
		last = socket.Send(roomPhase, room)
		testkit.Succeeded(t, last.Next())
	}
	refused(t, socket.Send(roomPhase, room).Next().Whole, "TOO_LARGE", "64 subscriptions")
	testkit.Succeeded(t, socket.Send(postMessage, room).Next())
	last.Stop()
	testkit.Succeeded(t, socket.Send(roomPhase, room).Next())
}

func TestSocketsAreCountedByMemberOrElseByAddress(t *testing.T) {
	t.Parallel()
	nobody := serve(t)
	for limit, c := range map[int]*testkit.Client{32: testkit.SignUp(t, nobody.URL, "Mina"), 100: nobody} {
		var last *testkit.Socket
		for range limit {
			last = c.Dial()
		}
		closed := dial(t, c.URL, modern).say(hello(c.Token)).goodbye()
		equal(t, "one too many", fmt.Sprint(closed.Code, " ", closed.Text), fmt.Sprintf("1008 LIMIT_REACHED: You have %d sockets open, which is the most.", limit))
		testkit.SignUp(t, c.URL, "Jun").Dial()

		last.Close()
		testkit.Eventually(t, "the closed socket's place", func() bool {
			p := dial(t, c.URL, modern).say(hello(c.Token))
			defer p.Close()
			_, err := p.hear()
			return err == nil
		})
	}
}

func TestASharedUpdateKeepsEachSubscribersOwnShape(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 2, 3, serve(t).URL).Start()
	const document = `subscription A($room: ID!, $y: Boolean!) { boardUpdated(roomId: $room) { pieces { x y @include(if: $y) } } }
		subscription B($room: ID!) { boardUpdated(roomId: $room) { reset } }`
	shapes := map[string]vars{
		`{"pieces":[{"x":PLACE}]}`:           {"operationName": "A", "variables": vars{"room": table.ID, "y": false}},
		`{"pieces":[{"x":PLACE,"y":PLACE}]}`: {"operationName": "A", "variables": vars{"room": table.ID, "y": true}},
		`{"reset":false}`:                    {"operationName": "B", "variables": vars{"room": table.ID}},
	}
	wants := map[peer]string{}
	for want, payload := range shapes {
		payload["query"] = document
		for _, player := range table.Players {
			p := dial(t, player.URL, modern).signIn(player.Token)
			defer p.Close()
			p.say(jsonOf(vars{"type": "subscribe", "id": "1", "payload": payload})).expect("next")
			wants[p] = want
		}
	}
	mover := table.Mover()
	for place, piece := 10, mover.Movable().Str("id"); place < 15; place++ {
		mover.OK(testkit.MovePiece, vars{"room": table.ID, "piece": piece, "x": place, "y": place, "drop": false})
		for p, want := range wants {
			equal(t, "update", p.expect("next").At("payload.data.boardUpdated").String(), strings.ReplaceAll(want, "PLACE", strconv.Itoa(place)))
		}
	}
}

func TestASocketCachesNothingBetweenOperations(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 1, 3, serve(t).URL)
	socket := table.Host().Dial()
	for want := range 3 {
		equal(t, "messages", len(socket.Send(`{ rooms { nodes { messages { nodes { id } } } } }`, nil).Next().List("nodes.0.messages.nodes")), want)
		table.Host().OK(postMessage, vars{"room": table.ID})
	}
}

func TestASubscriptionHasExactlyOneField(t *testing.T) {
	t.Parallel()
	socket := testkit.SignUp(t, serve(t).URL, "Mina").Dial()
	for _, query := range []string{
		`subscription { invitationsUpdated @skip(if: true) { id } }`,
		`subscription { a: invitationsUpdated { id } b: invitationsUpdated { id } }`,
		`subscription { __typename }`,
	} {
		if code := socket.Send(query, nil).Next().Code(); code != "INVALID_INPUT" && code != "GRAPHQL_VALIDATION_FAILED" {
			t.Errorf("%s: got %q", query, code)
		}
	}
}

func TestAnUpdateWaitsOutADatabaseOutage(t *testing.T) {
	t.Parallel()
	postgres := testkit.OwnPostgres(t)
	config := server.Config{}
	config.Storage.DatabaseURL = postgres.URL
	table := testkit.NewTable(t, 2, 3, testkit.Serve(t, config).URL)
	host, room, leaver := table.Host(), vars{"room": table.ID}, table.Players[1].Dial()
	leaver.Send(roomPhase, room).Next()
	// Only the first of these needs the database to render.
	stored := host.Dial().Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { players { online } invitations { id } } }`, room)
	inMemory := host.Dial().Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { players { online } } }`, room)
	hasLeft := func(r testkit.Result) bool { return !testkit.Succeeded(t, r).Bool("players.1.online") }
	equal(t, "has left at first", hasLeft(stored.Next()) || hasLeft(inMemory.Next()), false)

	testkit.Must(t, postgres.Crash())
	leaver.Close()
	inMemory.Until(hasLeft)
	closed := dial(t, host.URL, modern).say(hello(host.Token)).goodbye()
	equal(t, "a new socket meanwhile", fmt.Sprint(closed.Code, " ", strings.Split(closed.Text, ":")[0]), "1013 UNAVAILABLE")
	testkit.Must(t, postgres.Start())

	stored.Until(hasLeft)
}
