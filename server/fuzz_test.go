package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"

	"github.com/99designs/gqlgen/graphql"
	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// fuzzNode returns a real node, and a member's token for it.
func fuzzNode(f *testing.F) (*Server, string) {
	s, err := New(f.Context(), Config{Storage: storage.Config{DataDir: f.TempDir()}, NoRateLimit: true})
	if err != nil {
		f.Fatal(err)
	}
	f.Cleanup(func() { s.Close() })
	session, err := s.services.Accounts.Door.SignUp(f.Context(), account.Newcomer{Nickname: "Mina", Local: true}, nil)
	if err != nil {
		f.Fatal(err)
	}
	return s, session.Token
}

// checkAnswer applies one rule to whatever was sent: the answer is GraphQL, and any error in it has
// a code that does not blame the server.
func checkAnswer(t *testing.T, s *Server, token string, r *http.Request) {
	r.Header.Set("Authorization", "Bearer "+token)
	w := httptest.NewRecorder()
	s.ServeHTTP(w, r)
	var got graphql.Response
	if err := json.Unmarshal(w.Body.Bytes(), &got); err != nil || got.Data == nil && got.Errors == nil {
		t.Fatalf("not GraphQL: %s", w.Body)
	}
	for _, e := range got.Errors {
		if code := e.Extensions["code"]; code == nil || code == string(model.Internal) {
			t.Fatalf("%d: %s", w.Code, w.Body)
		}
	}
}

func FuzzOperation(f *testing.F) {
	f.Add(`query($n: Int! = 3) { rooms(first: $n) { nodes { ...R } } } fragment R on Room { id messages(first: 2) { nodes { id } } }`, `{"n": 5}`)
	f.Add(`{ __schema { types { ... on __Type { fields(includeDeprecated: true) @skip(if: false) { name } } } } }`, ``)
	f.Add(`query($s: InvitationStatus, $a: String) { invitations(status: $s, after: $a) { nodes { id } } }`, `{"s": "PENDING", "a": "e30"}`)
	f.Add(`query($b: Boolean = true, $n: Int = 1) { members(search: "\u0000", first: $n) @include(if: $b) { nodes { id } } }`, `{"b": false, "n": "7"}`)
	f.Add(`mutation($x: Float!) { movePiece(roomId: 1, pieceId: "p", x: $x, y: 1e3) { version } }`, `{"x": "NaN"}`)
	f.Add(`mutation($s: SettingsInput!) { updateSettings(roomId: "r", settings: $s) { room { id } } }`, `{"s": {"turnSeconds": 5, "difficulty": "EASY"}}`)
	f.Add(`mutation { setPhoto(roomId: "r", photo: {a: [1e99]}) { room { id } } }`, `null`)
	s, token := fuzzNode(f)
	f.Fuzz(func(t *testing.T, query, variables string) {
		quoted, _ := json.Marshal(query)
		r := httptest.NewRequest(http.MethodPost, "/graphql", strings.NewReader(`{"query":`+string(quoted)+`,"variables":`+variables+`}`))
		r.Header.Set("Content-Type", "application/json")
		checkAnswer(t, s, token, r)
		checkAnswer(t, s, token, httptest.NewRequest(http.MethodGet, "/graphql?"+url.Values{"query": {query}, "variables": {variables}}.Encode(), nil))
	})
}

func FuzzForm(f *testing.F) {
	part := func(name, content string) string {
		return "--b\r\nContent-Disposition: form-data; name=" + name + "\r\n\r\n" + content + "\r\n"
	}
	f.Add("boundary=b", part("operations", `{"query": "mutation($photo: Upload) { startSolo(photo: $photo) { userErrors { code } } }"}`)+
		part("map", `{"0": ["variables.photo"]}`)+part("0; filename=a", "no picture")+"--b--\r\n")
	f.Add(`boundary="b"`, part("operations", `{"query": "query($a: String) { members(search: $a) { nodes { id } } }"}`)+
		part("map", `{"0": ["variables.a"]}`)+part("0; filename=a", "")+"--b--")
	s, token := fuzzNode(f)
	f.Fuzz(func(t *testing.T, options, body string) {
		r := httptest.NewRequest(http.MethodPost, "/graphql", strings.NewReader(body))
		r.Header.Set("Content-Type", "multipart/form-data; "+options)
		checkAnswer(t, s, token, r)
	})
}

// Each line is a message.
func FuzzSocket(f *testing.F) {
	const init = `{"type":"connection_init"}` + "\n"
	f.Add(false, init+`{"type":"subscribe","id":"1","payload":{"query":"subscription { invitationsUpdated { id } }"}}`+"\n"+`{"type":"complete","id":"1"}`)
	f.Add(true, init+`{"type":"start","id":"\"","payload":{"query":"{ viewer { id } }","variables":{}}}`+"\n"+`{"type":"stop","id":"2"}`)
	f.Add(false, `{"type":"ping"}`+"\n"+`{"type":"connection_init","payload":{"Authorization":"Bearer x"}}`)
	s, token := fuzzNode(f)
	site := httptest.NewServer(s)
	f.Cleanup(site.Close)
	f.Fuzz(func(t *testing.T, legacy bool, lines string) {
		dialer := websocket.Dialer{Subprotocols: []string{map[bool]string{false: "graphql-transport-ws", true: "graphql-ws"}[legacy]}}
		conn, response, err := dialer.Dial("ws"+strings.TrimPrefix(site.URL, "http")+"/graphql", http.Header{"Authorization": {token}})
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		defer conn.Close()
		for line := range strings.Lines(lines + "\n" + `{"type":"connection_terminate"}`) {
			_ = conn.WriteMessage(websocket.TextMessage, []byte(line)) // The server may have closed it already.
		}
		for {
			_, message, err := conn.ReadMessage()
			if websocket.IsCloseError(err, 1000, 1009, 4400, 4401, 4403, 4409, 4429) {
				return
			}
			if err != nil || !json.Valid(message) || bytes.Contains(message, []byte(`"code":"INTERNAL"`)) {
				t.Fatalf("got %s, %v", message, err)
			}
		}
	})
}

func FuzzHeaders(f *testing.F) {
	f.Add("Bearer abc", "192.0.2.7, 192.0.2.1")
	f.Add("bearer\tabc ", "[fe80::1%eth0]:80")
	f.Add("Basic YTpi", "::ffff:192.0.2.1,")
	s := &Server{config: Config{Proxies: 1}}
	f.Fuzz(func(t *testing.T, authorization, forwarded string) {
		if token := bearerToken(authorization); !strings.Contains(authorization, token) || bearerToken("Bearer "+token) != token {
			t.Errorf("token %q", token)
		}
		from := func(forwarded string) string {
			return s.addressOf(&http.Request{RemoteAddr: "192.0.2.9:1", Header: http.Header{"X-Forwarded-For": {forwarded}}})
		}
		address, _ := netip.ParseAddr(from(forwarded))
		network, _ := netip.ParsePrefix(from(forwarded))
		if !address.Is4() && network.Bits() != 64 {
			t.Errorf("%q is not a household", from(forwarded))
		}
		if got := from(forwarded + ", 192.0.2.1"); got != "192.0.2.1" {
			t.Errorf("the client's own entry made the address %q", got)
		}
	})
}
