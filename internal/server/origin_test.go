package server_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/internal/server"
	"github.com/jogak-game/jogak/internal/testkit"
)

func TestACookieWorksOnlyFromATrustedOrigin(t *testing.T) {
	t.Parallel()
	const front, public = "https://front.test", "https://jogak.test"
	url := testkit.Serve(t, server.Config{
		Storage: testkit.NewSQLite(t), AllowOrigins: []string{front}, SiteURL: public, Public: true, Accounts: account.Config{OpenToAll: true},
	}).URL
	for name, test := range map[string]struct {
		// site is Sec-Fetch-Site, which browsers leave out on plain HTTP and on some sockets.
		origin, site  string
		allowed, cors bool
	}{
		"its own page":                {url, "same-origin", true, false},
		"its own page on plain HTTP":  {url, "", true, false},
		"its public URL, by a proxy":  {public, "", true, true},
		"a listed front end":          {front, "cross-site", true, true},
		"a listed one, on plain HTTP": {front, "", true, true},
		"another site":                {"https://other.test", "cross-site", false, false},
		"another site, on plain HTTP": {"http://other.test", "", false, false},
		"a sibling domain":            {"https://blog.jogak.test", "same-site", false, false},
		"another port":                {"http://127.0.0.1:1", "", false, false},
		"a listed name as a prefix":   {front + ".other.test", "", false, false},
		"a listed name without TLS":   {"http://front.test", "", false, false},
		"a sandboxed frame":           {"null", "", false, false},
	} {
		t.Run(name, func(t *testing.T) {
			table := testkit.NewTable(t, 1, 3, url)
			host, room := table.Host(), vars{"room": table.ID}
			page := &testkit.Client{T: t, URL: url, Header: http.Header{
				"Cookie": {"jogak_session=" + host.Token}, "Origin": {test.origin}, "Sec-Fetch-Site": {test.site},
			}}
			code, status, messages := "FORBIDDEN", http.StatusForbidden, 0
			if test.allowed {
				code, status, messages = "", http.StatusSwitchingProtocols, 2
			}

			equal(t, "POST", page.Do(postMessage, room).Code(), code)
			equal(t, "multipart", page.Upload(testkit.SetPhoto, room, testkit.Picture(300, 200)).Code(), code)
			conn, response, err := websocket.DefaultDialer.Dial(socketURL(url), page.Header)
			equal(t, "WebSocket", response.StatusCode, status)
			if response.Body.Close(); err == nil {
				peer{conn, t}.signIn("").say(operation("subscribe", "1", postMessage, room)).expect("next")
				conn.Close()
			}
			after := host.OK(`query($room: ID!) { room(id: $room) { photo { width } messages { nodes { id } } } }`, room)
			equal(t, "has a photo", !after.IsNull("photo"), test.allowed)
			equal(t, "messages", len(after.List("messages.nodes")), messages)

			// Any page can send a GET. Only CORS lets it read the answer.
			for _, got := range []exchange{
				call(t, "GET", url+"/graphql?query={viewer{id}}", nil, "Origin", test.origin),
				call(t, "GET", url+"/schema.graphql", nil, "Origin", test.origin),
				call(t, "GET", url+"/images/photo/none", nil, "Origin", test.origin),
				call(t, "OPTIONS", url+"/graphql", nil, "Origin", test.origin, "Access-Control-Request-Method", "POST", "Access-Control-Request-Headers", "authorization,content-type"),
			} {
				want := ""
				if test.cors {
					want = test.origin + "true"
				}
				equal(t, "CORS", got.header.Get("Access-Control-Allow-Origin")+got.header.Get("Access-Control-Allow-Credentials"), want)
			}
		})
	}
}

func TestAnOriginIsWrittenAsABrowserWritesIt(t *testing.T) {
	for typed, want := range map[string]string{
		"https://Front.Test/":    "https://front.test",
		"HTTPS://front.test:443": "https://front.test",
		"http://front.test:443":  "http://front.test:443",
		"http://[::1]:80":        "http://[::1]",
		"capacitor://localhost":  "capacitor://localhost",
	} {
		got, err := server.Origin(typed)
		testkit.Must(t, err)
		equal(t, typed, got, want)
	}
	for _, typed := range strings.Fields(`* front.test https://front.test/app https://a@front.test https://*.front.test https://조각.test https://:443 https://::`) {
		if got, err := server.Origin(typed); err == nil {
			t.Errorf("%s was taken as %s, which no browser would send", typed, got)
		}
	}
}
