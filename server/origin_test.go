package server_test

import (
	"errors"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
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

func TestNoAnswerThatAForeignPageMayHaveAskedForIsBothAMembersAndCompressed(t *testing.T) {
	t.Parallel()
	const front = "https://front.test"
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t), AllowOrigins: []string{front}}).URL
	token := testkit.SignUp(t, url, "Mina").Token
	// The alias is the asker's own text, and makes the answer long enough to compress.
	query := "{viewer{nickname," + strings.Repeat("guess", 400) + ":id}" + strings.Repeat("pad", 700) + ":serverTime}"
	for name, test := range map[string]struct {
		header             http.Header
		member, compressed bool
	}{
		"a link on another site":          {http.Header{"Sec-Fetch-Site": {"cross-site"}}, false, true},
		"an image on a sibling domain":    {http.Header{"Sec-Fetch-Site": {"same-site"}}, false, true},
		"another port, on plain HTTP":     {http.Header{"Origin": {"http://127.0.0.1:1"}}, false, true},
		"an older browser, or a program":  {http.Header{}, true, false},
		"a link in another app":           {http.Header{"Sec-Fetch-Site": {"none"}}, true, false},
		"its own page":                    {http.Header{"Sec-Fetch-Site": {"same-origin"}}, true, true},
		"a listed front end":              {http.Header{"Sec-Fetch-Site": {"cross-site"}, "Origin": {front}}, true, true},
		"a token, which no page can lend": {http.Header{"Authorization": {"Bearer " + token}}, true, true},
	} {
		request, err := http.NewRequest(http.MethodGet, url+"/graphql?query="+query, nil)
		testkit.Must(t, err)
		request.Header = test.header
		request.Header.Set("Cookie", "jogak_session="+token)
		response, err := http.DefaultClient.Do(request)
		testkit.Must(t, err)
		body, err := io.ReadAll(response.Body)
		testkit.Must(t, errors.Join(err, response.Body.Close()))
		equal(t, name+": as the member", strings.Contains(string(body), "Mina"), test.member)
		equal(t, name+": was compressed", response.Uncompressed, test.compressed)
		equal(t, name+": a proxy may compress it", !slices.Contains(response.Header.Values("Cache-Control"), "no-transform"), test.compressed)
	}
}
