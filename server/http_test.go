package server_test

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestABadRequestIsToldWhatIsWrong(t *testing.T) {
	t.Parallel()
	endpoint := serve(t).URL + "/graphql"
	for name, test := range map[string]struct {
		method, query, contentType, body string
		status                           int
		words                            string
	}{
		"a browser's visit":      {"GET", "", "", "", 400, "/playground"},
		"a bad escape":           {"GET", "?query=%zz", "", "", 400, "parameters"},
		"bad variables in a URL": {"GET", "?query={serverTime}&variables=[]", "", "", 400, "array"},
		"a mutation by GET":      {"GET", "?query=" + url.QueryEscape(signUp), "", "", 405, "needs POST"},
		"another method":         {"PUT", "", "application/json", `{}`, 405, "Use POST"},
		"a plain form":           {"POST", "", "application/x-www-form-urlencoded", `query={serverTime}`, 415, "application/json"},
		"no body":                {"POST", "", "application/json", ``, 400, "not valid JSON"},
		"a bare query":           {"POST", "", "application/json", `{ serverTime }`, 400, "not valid JSON"},
		"two bodies":             {"POST", "", "application/json", `{"query":"{serverTime}"}{}`, 400, "more after"},
		"a batch":                {"POST", "", "application/json", `[{"query":"{serverTime}"}]`, 400, "array where one object"},
		"variables as a string":  {"POST", "", "application/json", `{"query":"{serverTime}","variables":"{}"}`, 400, "variables can't be a JSON string"},
		"a subscription":         {"POST", "", "application/json", `{"query":"subscription { invitationsUpdated { id } }"}`, 200, "WebSocket"},
	} {
		t.Run(name, func(t *testing.T) {
			// Asking for server-sent events changes nothing: they are not served.
			got := call(t, test.method, endpoint+test.query, strings.NewReader(test.body), "Content-Type", test.contentType, "Accept", "text/event-stream")
			equal(t, "status", got.status, test.status)
			refused(t, got.JSON, "INVALID_INPUT", test.words)
		})
	}
}

func TestARequestErrorHasNoData(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	for accept, status := range map[string]int{"application/json": 200, "application/graphql-response+json": 400} {
		for query, code := range map[string]string{`{`: "GRAPHQL_PARSE_FAILED", `{ ... @defer { serverTime } }`: "GRAPHQL_VALIDATION_FAILED"} {
			got := post(t, url, query, "Accept", accept)
			refused(t, got.JSON, code, "")
			equal(t, "status and type", fmt.Sprint(got.status, got.header.Get("Content-Type")), fmt.Sprint(status, accept+"; charset=utf-8"))
			equal(t, "has data", strings.Contains(got.String(), `"data"`), false)
		}
	}
}

func TestOneOfSeveralOperationsMustBeNamed(t *testing.T) {
	t.Parallel()
	refused(t, serve(t).Do(`query A { serverTime } query B { serverTime }`, nil).Whole, "GRAPHQL_VALIDATION_FAILED", "operationName")
}

func TestARequestMayBeTwoMegabytes(t *testing.T) {
	t.Parallel()
	nobody := serve(t)
	const request = `{"query":"{ serverTime }"}`
	largest := request + strings.Repeat(" ", 2<<20-len(request))
	send := func(body string) (known, chunked exchange) {
		// A reader of unknown length is sent in chunks.
		return call(t, "POST", nobody.URL+"/graphql", strings.NewReader(body), "Content-Type", "application/json"),
			call(t, "POST", nobody.URL+"/graphql", bufio.NewReader(strings.NewReader(body)), "Content-Type", "application/json")
	}
	known, chunked := send(largest)
	equal(t, "statuses at the limit", [2]int{known.status, chunked.status}, [2]int{200, 200})
	known, chunked = send(largest + " ")
	equal(t, "statuses past it", [2]int{known.status, chunked.status}, [2]int{413, 413})
	refused(t, known.JSON, "TOO_LARGE", "2 MB")
	refused(t, chunked.JSON, "TOO_LARGE", "2 MB")
}

// begin sends the head of a POST, and leaves its body to the caller.
func begin(c *testkit.Client, contentType string, length int) net.Conn {
	conn, err := net.Dial("tcp", strings.TrimPrefix(c.URL, "http://"))
	testkit.Must(c.T, err)
	c.T.Cleanup(func() { conn.Close() })
	testkit.Must(c.T, conn.SetDeadline(time.Now().Add(testkit.Patience)))
	_, err = fmt.Fprintf(conn, "POST /graphql HTTP/1.1\r\nHost: jogak.test\r\nAuthorization: Bearer %s\r\nContent-Type: %s\r\nContent-Length: %d\r\n\r\n", c.Token, contentType, length)
	testkit.Must(c.T, err)
	return conn
}

func answerOn(t *testing.T, conn io.Reader) exchange {
	t.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	testkit.Must(t, err)
	return exchangeOf(t, response)
}

func TestWhatCanBeRefusedByItsHeadersIsNotWaitedFor(t *testing.T) {
	t.Parallel()
	nobody := serve(t)
	const form = "multipart/form-data; boundary=b"
	refused(t, answerOn(t, begin(nobody, "application/json", 3<<20)).JSON, "TOO_LARGE", "2 MB")
	refused(t, answerOn(t, begin(testkit.SignUp(t, nobody.URL, "Mina"), form, 67<<20)).JSON, "TOO_LARGE", "64 MB")
	refused(t, answerOn(t, begin(nobody, form, 1<<20)).JSON, "UNAUTHENTICATED", "Sign in")
}

func TestARefusalReachesAClientThatSendsAllBeforeItReads(t *testing.T) {
	t.Parallel()
	conn := begin(serve(t), "multipart/form-data; boundary=b", 20<<20)
	_, err := conn.Write(make([]byte, 20<<20))
	testkit.Must(t, err)
	refused(t, answerOn(t, conn).JSON, "UNAUTHENTICATED", "Sign in")
}

func TestNumbersThatAreNotNumbersMoveNothing(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 2, 3, serve(t).URL).Start()
	mover := table.Mover()
	piece, before := mover.Movable().Str("id"), mover.Room().Int("version")
	for _, bad := range []string{"NaN", "nan", "Infinity", "-Inf"} {
		mover.Refused("INVALID_INPUT", testkit.MovePiece, vars{"room": table.ID, "piece": piece, "x": bad, "y": 1})
		mover.Refused("INVALID_INPUT", testkit.MovePiece, vars{"room": table.ID, "piece": piece, "x": 1, "y": bad})
	}
	equal(t, "a literal too large", mover.Call("movePiece", fmt.Sprintf(`pieceId: %q, x: 1e999, y: 1`, piece)).Code(), "GRAPHQL_VALIDATION_FAILED")
	equal(t, "version", mover.Room().Int("version"), before)
}

func TestAnArgumentThatCannotBeReadIsTheCallersFault(t *testing.T) {
	t.Parallel()
	mina := testkit.SignUp(t, serve(t).URL, "Mina")
	refused(t, mina.Do(`query($s: InvitationStatus) { invitations(status: $s) { nodes { id } } }`, vars{"s": "pending"}).Whole, "INVALID_INPUT", "capitals")
	mina.Refused("INVALID_INPUT", `mutation($photo: Upload) { startSolo(photo: $photo) { game { id } } }`, vars{"photo": "photo.jpg"})
	for _, literal := range []string{`"photo.jpg"`, `1e999`, `{a: 99999999999999999999}`} {
		refused(t, mina.Do(`mutation { startSolo(photo: `+literal+`) { game { id } } }`, nil).Whole, "GRAPHQL_VALIDATION_FAILED", "multipart")
	}
}

func TestTimesAreInUTCWithMilliseconds(t *testing.T) {
	t.Parallel()
	table := testkit.NewTable(t, 2, 3, serve(t).URL).Start()
	answer := table.Host().OK(`query($room: ID!) { serverTime room(id: $room) { createdAt expiresAt timer { serverTime endsAt } } }`, vars{"room": table.ID}).Whole
	for _, path := range []string{"serverTime", "room.createdAt", "room.expiresAt", "room.timer.serverTime", "room.timer.endsAt"} {
		if got := answer.Str("data." + path); !regexp.MustCompile(`^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$`).MatchString(got) {
			t.Errorf("%s is %q", path, got)
		}
	}
}

func TestAnInternalErrorIsMasked(t *testing.T) {
	t.Parallel()
	db := testkit.NewSQLite(t)
	table := testkit.NewTable(t, 1, 3, testkit.Serve(t, server.Config{Storage: db}).URL).SetPhoto(testkit.Picture(300, 200))
	host, room := table.Host(), vars{"room": table.ID}
	socket, photo := host.Dial(), host.Room().Str("photo.url")
	masked := func(response testkit.JSON) {
		t.Helper()
		refused(t, response, "INTERNAL", "Something went wrong in the server.")
		equal(t, "names the table", strings.Contains(response.String(), "table"), false)
	}

	lose(t, db, "messages", "photos")
	masked(host.Do(postMessage, room).Whole)
	masked(socket.Send(postMessage, room).Next().Whole)
	masked(socket.Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { messages { nodes { id } } } }`, room).Next().Whole)
	masked(call(t, "GET", host.URL+photo, nil).JSON)
	testkit.Succeeded(t, socket.Send(`{ viewer { id } }`, nil).Next())

	lose(t, db, "sessions")
	masked(host.Do(`{ viewer { id } }`, nil).Whole)
	equal(t, "a socket's reason", dial(t, host.URL, modern).say(hello(host.Token)).goodbye().Text, "INTERNAL: Something went wrong in the server. Its log has the cause.")
}

func lose(t *testing.T, db storage.Config, tables ...string) {
	for _, table := range tables {
		_, err := testkit.SQL(t, db).Exec(fmt.Sprintf("ALTER TABLE %s RENAME TO lost_%[1]s", table))
		testkit.Must(t, err)
	}
}

func TestTheSessionCookie(t *testing.T) {
	t.Parallel()
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t), Accounts: account.Config{OpenToAll: true}}).URL
	signedUp := post(t, url, signUp, "X-Forwarded-Proto", "https")
	name := ownCookie.FindString(signedUp.header.Get("Set-Cookie"))
	cookie := name + "=" + signedUp.Str("data.signUp.token")
	equal(t, "cookie", signedUp.header.Get("Set-Cookie"), cookie+"; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax")
	equal(t, "caching", signedUp.header.Get("Cache-Control"), "no-store")
	signedOut := post(t, url, `mutation { signOut { userErrors { code } } }`, "Cookie", cookie)
	equal(t, "taken away", strings.HasPrefix(signedOut.header.Get("Set-Cookie"), name+"=; Path=/; Max-Age=0"), true)
	equal(t, "viewer afterwards", post(t, url, `{ viewer { id } }`, "Cookie", cookie).String(), `{"data":{"viewer":null}}`)

	proxied := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t), Proxies: 1, Accounts: account.Config{OpenToAll: true}}).URL
	equal(t, "secure behind TLS", strings.Contains(post(t, proxied, signUp, "X-Forwarded-Proto", "https").header.Get("Set-Cookie"), "; Secure"), true)
}
