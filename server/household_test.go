package server_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

// Nobody here waits between moves, which is harder on a bucket than any real pace.
// TestABriskEveningNeverEmptiesABucket keeps a real pace up for hours, on fake time.
func TestTwelvePeopleBehindOneRouterMeetNoLimit(t *testing.T) {
	t.Parallel()
	television := serve(t)
	table := testkit.NewTable(t, 12, 10, television.URL).SetPhoto(testkit.Picture(640, 480))
	room, sockets := vars{"room": table.ID}, map[*testkit.Player]*testkit.Socket{}
	link := table.Host().OK(`mutation($room: ID!) { createWatchLink(roomId: $room) { room { watchLink { token } } } }`, room)
	watching := television.Dial().Send(`subscription($t: String!) { watchUpdated(token: $t) { phase } }`, vars{"t": link.Str("room.watchLink.token")})
	followers := []*testkit.Operation{watching}
	for _, p := range table.Players {
		for _, typed := range []string{"WRONGONE", "WRONGTWO", table.Code} {
			television.OK(`query($code: String!) { roomByCode(code: $code) { id } }`, vars{"code": typed})
		}
		testkit.Succeeded(t, p.Upload(`mutation($photo: Upload) { startSolo(photo: $photo) { userErrors { code } } }`, nil, testkit.Picture(160, 160)))
		p.Dial() // A second tab.
		sockets[p] = p.Dial()
		sockets[p].Send(`subscription($room: ID!) { boardUpdated(roomId: $room) { version } }`, room).Next()
		followers = append(followers, sockets[p].Send(roomPhase, room))
	}

	table.Start()
	for p := table.Mover(); p != nil; p = table.Mover() {
		piece := p.Movable()
		for x := range 10 {
			testkit.Succeeded(t, sockets[p].Send(testkit.MovePiece, vars{"room": table.ID, "piece": piece.Str("id"), "x": -1, "y": -x, "drop": false}).Next())
		}
		table.Place(p, piece)
		p.OK(postMessage, room)
	}

	for _, follower := range followers {
		follower.Until(func(r testkit.Result) bool { return testkit.Succeeded(t, r).Str("phase") == "FINISHED" })
	}
}

// exhaust repeats something until it is rate limited, which must not be within the burst.
func exhaust(t *testing.T, burst int, words string, try func() testkit.JSON) {
	t.Helper()
	for i := range 500 {
		if answer := try(); answer.Str("errors.0.extensions.code") == "RATE_LIMITED" {
			refused(t, answer, "RATE_LIMITED", words)
			equal(t, words+" say how long to wait", answer.Int("errors.0.extensions.retryAfterMs") > 0, true)
			equal(t, words+" were allowed their burst", i >= burst, true)
			return
		}
	}
	t.Errorf("%s were never limited", words)
}

func TestEachRateIsRefusedByName(t *testing.T) {
	t.Parallel()
	nobody := serve(t)
	mina, jun := testkit.SignUp(t, nobody.URL, "Mina"), testkit.SignUp(t, nobody.URL, "Jun")
	// Each of these counts, though the rules refuse it. Ten to a request outrun any refill.
	ten := func(field string) string {
		return "mutation {" + numbered(10, "a%[1]d: "+field+" { userErrors { code } }") + "}"
	}
	for words, test := range map[string]struct {
		burst     int
		field     string
		byAddress bool
	}{
		"sign-ups":        {58, `signUp(nickname: "")`, true},
		"tries of a code": {200, `joinRoom(code: "WRONG")`, true},
		"invitations":     {30, `inviteMember(roomId: "none", memberId: "none")`, false},
		"chat messages":   {20, `postMessage(roomId: "none", text: "hello")`, false},
		"moves":           {200, `grabPiece(roomId: "none", pieceId: "none")`, false},
		"changes":         {200, `enterRoom(roomId: "none")`, false},
	} {
		exhaust(t, test.burst/10, "Too many "+words, func() testkit.JSON { return mina.Do(ten(test.field), nil).Whole })
		equal(t, "another member is short of "+words, jun.Do(ten(test.field), nil).Code() == "RATE_LIMITED", test.byAddress)
	}
	socket := nobody.Dial()
	for _, guesses := range []string{ten(`signIn(code: "WRONG")`), "{" + numbered(10, `a%[1]d: roomByCode(code: "WRONG") { id }`) + "}"} {
		exhaust(t, 0, "tries of a code", func() testkit.JSON { return socket.Send(guesses, nil).Next().Whole })
	}
	exhaust(t, 20, "Too many photos", func() testkit.JSON { return jun.Upload(testkit.SetPhoto, vars{"room": "none"}, nil).Whole })
	exhaust(t, 0, "Too many photos", func() testkit.JSON {
		return jun.Upload(`mutation($photo: Upload!) { previewPhoto(photo: $photo) { userErrors { code } } }`, nil, nil).Whole
	})
	exhaust(t, 400, "Too many uploads", func() testkit.JSON {
		return jun.Upload(`query { serverTime }`, nil, nil).Whole
	})
}

func TestAMemberMayHaveFiftyRooms(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	mina, others := testkit.SignUp(t, url, "Mina"), testkit.NewTable(t, 1, 3, url)
	const create = `mutation { createRoom { room { id } userErrors { code message } } }`
	var last testkit.Result
	for range 50 {
		last = mina.OK(create, nil)
	}
	equal(t, "names the limit", strings.Contains(mina.Refused("LIMIT_REACHED", create, nil).String(), "50 rooms"), true)
	mina.Refused("LIMIT_REACHED", testkit.JoinRoom, vars{"code": others.Code})
	(&testkit.Player{Client: mina, RoomID: last.Str("room.id")}).Must("deleteRoom", "")
	mina.OK(testkit.JoinRoom, vars{"code": others.Code})
}

func TestWhoseAddressCounts(t *testing.T) {
	t.Parallel()
	// Sixty sign-ups with no nickname take a whole burst, and write nothing.
	sixty := "mutation {" + numbered(60, `a%[1]d: signUp(nickname: "") { token }`) + "}"
	for name, test := range map[string]struct {
		config        server.Config
		first, second string
		shared        bool
	}{
		"no proxy is trusted":    {server.Config{}, "192.0.2.1", "192.0.2.2", true},
		"two homes":              {server.Config{Proxies: 1}, "192.0.2.1", "192.0.2.2", false},
		"two homes, with ports":  {server.Config{Proxies: 1}, "192.0.2.1:5000", "192.0.2.2:5000", false},
		"an entry of the client": {server.Config{Proxies: 1}, "192.0.2.7, 192.0.2.1", "192.0.2.8, 192.0.2.1", true},
		"IPv4 written as IPv6":   {server.Config{Proxies: 1}, "192.0.2.1", "::ffff:192.0.2.1", true},
		"one IPv6 home":          {server.Config{Proxies: 1}, "2001:db8:0:1::1", "2001:db8:0:1::2", true},
		"two IPv6 homes":         {server.Config{Proxies: 1}, "2001:db8:0:1::1", "2001:db8:0:2::1", false},
		"no address at all":      {server.Config{Proxies: 1}, "unknown", "", true},
		"two homes behind a CDN": {server.Config{Proxies: 2}, "192.0.2.1, 203.0.113.9", "192.0.2.2, 203.0.113.9", false},
		"one home behind a CDN":  {server.Config{Proxies: 2}, "192.0.2.7, 192.0.2.1, 203.0.113.8", "192.0.2.8, 192.0.2.1, 203.0.113.9", true},
		"two homes past the CDN": {server.Config{Proxies: 2}, "192.0.2.1", "192.0.2.2", false},
		"rates are off":          {server.Config{NoRateLimit: true}, "", "", false},
	} {
		test.config.Storage = testkit.NewSQLite(t)
		url := testkit.Serve(t, test.config).URL
		limited := func(forwarded string) bool {
			return !post(t, url, sixty, "X-Forwarded-For", forwarded).IsNull("errors")
		}
		equal(t, name, fmt.Sprint(limited(test.first), limited(test.second)), fmt.Sprint(false, test.shared))
	}
}
