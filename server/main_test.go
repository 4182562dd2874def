package server_test

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

type vars = testkit.Vars

const (
	modern = "graphql-transport-ws"
	legacy = "graphql-ws"

	signUp      = `mutation { signUp(nickname: "Mina") { token userErrors { code } } }`
	postMessage = `mutation($room: ID!) { postMessage(roomId: $room, text: "hello") { userErrors { code } } }`
	roomPhase   = `subscription($room: ID!) { roomUpdated(roomId: $room) { phase } }`
)

// serve starts a node with default settings, and returns a client of it with no credential.
func serve(t *testing.T) *testkit.Client {
	t.Helper()
	return &testkit.Client{T: t, URL: testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)}).URL}
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// refused checks a top-level error's code, and that its message names the cause.
func refused(t *testing.T, response testkit.JSON, code, words string) {
	t.Helper()
	if response.Str("errors.0.extensions.code") != code || !strings.Contains(response.Str("errors.0.message"), words) {
		t.Errorf("want %s with %q, got %.500s", code, words, response)
	}
}

func jsonOf(value any) string {
	text, _ := json.Marshal(value) // Tests give it only maps, strings and numbers.
	return string(text)
}

// exchange is a response, read to its end.
type exchange struct {
	status int
	header http.Header
	testkit.JSON
}

// call sends a request with headers given as names and values in turn.
func call(t *testing.T, method, url string, body io.Reader, headers ...string) exchange {
	t.Helper()
	request, err := http.NewRequest(method, url, body)
	testkit.Must(t, err)
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	testkit.Must(t, err)
	return exchangeOf(t, response)
}

func exchangeOf(t *testing.T, response *http.Response) exchange {
	t.Helper()
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	testkit.Must(t, err)
	e := exchange{status: response.StatusCode, header: response.Header}
	if json.Unmarshal(text, &e.Value) != nil {
		e.Value = string(text)
	}
	return e
}

func post(t *testing.T, url, query string, headers ...string) exchange {
	t.Helper()
	return call(t, http.MethodPost, url+"/graphql", strings.NewReader(jsonOf(vars{"query": query})), append(headers, "Content-Type", "application/json")...)
}

// peer is a socket that says exactly what it is told to, and reads only when it is asked to.
type peer struct {
	*websocket.Conn
	t *testing.T
}

func socketURL(url string) string { return "ws" + strings.TrimPrefix(url, "http") + "/graphql" }

// dial leaves closing to the caller, or to the node's end.
func dial(t *testing.T, url string, protocols ...string) peer {
	t.Helper()
	return dialWith(t, &websocket.Dialer{Subprotocols: protocols}, url, nil)
}

func dialWith(t *testing.T, dialer *websocket.Dialer, url string, header http.Header) peer {
	t.Helper()
	conn, response, err := dialer.Dial(socketURL(url), header)
	testkit.Must(t, err)
	response.Body.Close()
	return peer{conn, t}
}

func hello(token string) string {
	return jsonOf(vars{"type": "connection_init", "payload": vars{"Authorization": "Bearer " + token}})
}

func operation(kind, id, query string, variables vars) string {
	return jsonOf(vars{"type": kind, "id": id, "payload": vars{"query": query, "variables": variables}})
}

func (p peer) signIn(token string) peer {
	p.t.Helper()
	p.say(hello(token)).expect("connection_ack")
	return p
}

func (p peer) say(messages ...string) peer {
	p.t.Helper()
	for _, message := range messages {
		testkit.Must(p.t, p.WriteMessage(websocket.TextMessage, []byte(message)))
	}
	return p
}

func (p peer) hear() (message testkit.JSON, err error) {
	_ = p.SetReadDeadline(time.Now().Add(testkit.Patience))
	err = p.ReadJSON(&message.Value)
	return message, err
}

// expect takes the next message, past any keep-alive of the older protocol.
func (p peer) expect(kind string) testkit.JSON {
	p.t.Helper()
	message, err := p.hear()
	for err == nil && message.Str("type") == "ka" && kind != "ka" {
		message, err = p.hear()
	}
	if err != nil || message.Str("type") != kind {
		p.t.Fatalf("want %s, got %.500s, %v", kind, message, err)
	}
	return message
}

// goodbye reads up to the close frame.
func (p peer) goodbye() *websocket.CloseError {
	p.t.Helper()
	defer p.Close()
	for {
		_, err := p.hear()
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
			return closed
		}
		testkit.Must(p.t, err)
	}
}
