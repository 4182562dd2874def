package e2e

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"syscall"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestTheOriginAndProxyFlagsReachTheGuards(t *testing.T) {
	url := testkit.Start(t, testkit.NewSQLite(t), "--allow-origin", "https://a.test, HTTPS://Front.test:443/", "--trust-proxy", "--open-to-all").URL
	from := func(origin, address string) *testkit.Client {
		return &testkit.Client{T: t, URL: url, Header: http.Header{"Origin": {origin}, "X-Forwarded-For": {address}}}
	}
	front := from("https://front.test", "192.0.2.1")
	testkit.Succeeded(t, front.Dial().Send(`{ serverTime }`, nil).Next())
	from("https://other.test", "192.0.2.1").Refused("FORBIDDEN", `{ serverTime }`, nil)

	var signUps string
	for i := range 70 {
		signUps += fmt.Sprintf(` a%d: signUp(nickname: "") { token }`, i)
	}
	front.Refused("RATE_LIMITED", "mutation {"+signUps+" }", nil)
	from("https://front.test", "192.0.2.2").OK(`mutation { signUp(nickname: "Mina") { token } }`, nil)
}

// The server logs little while all goes well, so every secret is also sent while the database refuses it.
func TestNoLogLineHasATokenACodeOrAChatMessage(t *testing.T) {
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		const chat = "grandmother-turns-ninety"
		server := testkit.Start(t, db, "--api-key", apiKey)
		table := testkit.NewTable(t, 2, 3, server.URL).SetPhoto(testkit.Picture(320, 240))
		host, platform := table.Host(), &testkit.Client{T: t, URL: server.URL, Token: apiKey}
		room := host.OK(`mutation($room: ID!) { createWatchLink(roomId: $room) { room { watchLink { token } photo { url } } } }`, testkit.Vars{"room": table.ID})
		watchToken, photoURL := room.Str("room.watchLink.token"), room.Str("room.photo.url")
		newCode := func() string { return host.OK(`mutation { createSignInLink { link { code } } }`, nil).Str("link.code") }
		usedCode, freshCode, socket := newCode(), newCode(), host.Dial()
		sendEverything := func(signInCode string) {
			for _, query := range []string{
				fmt.Sprintf(`mutation { postMessage(roomId: %q, text: %q) { message { id } } }`, table.ID, chat),
				fmt.Sprintf(`mutation { postMessage(roomId: %q, text: "%s\u0000") { message { id } } }`, table.ID, chat),
				fmt.Sprintf(`mutation { postMessage(roomId: %q, text: %q`, table.ID, chat),
				fmt.Sprintf(`mutation { joinRoom(code: %q) { room { id } } }`, table.Code),
				fmt.Sprintf(`mutation { signIn(code: %q) { token } }`, signInCode),
				fmt.Sprintf(`{ watch(token: %q) { title } }`, watchToken),
			} {
				host.Do(query, nil)
				socket.Send(query, nil).Next()
				platform.Do(query, nil)
			}
			for _, location := range []string{photoURL, "/join/" + table.Code, "/signin/" + signInCode, "/watch/" + watchToken, "/graphql?query=" + host.Token} {
				host.Get(location)
			}
		}
		alter := func(statements ...string) {
			for _, statement := range statements {
				_, err := testkit.SQL(t, db).Exec(statement)
				testkit.Must(t, err)
			}
		}

		sendEverything(usedCode)
		// A database's complaint about a duplicate can quote the value.
		alter(`DELETE FROM messages`, `CREATE UNIQUE INDEX each_text_once ON messages (text)`, `ALTER TABLE sign_in_links RENAME TO lost_links`)
		sendEverything(freshCode)
		alter(`ALTER TABLE messages RENAME TO lost_messages`, `ALTER TABLE photos RENAME TO lost_photos`)
		sendEverything(freshCode)
		alter(`ALTER TABLE rooms RENAME TO lost_rooms`)
		sendEverything(freshCode)
		alter(`ALTER TABLE sessions RENAME TO lost_sessions`)
		host.Refused("INTERNAL", `{ viewer { id } }`, nil)
		server.Signal(syscall.SIGTERM)
		server.Wait()

		log := server.Output()
		for _, cause := range []string{"sign_in_links", "messages", "photos", "rooms", "sessions"} {
			if !strings.Contains(log, cause) {
				t.Errorf("the log does not say that %s failed", cause)
			}
		}
		for _, secret := range []string{apiKey, host.Token, watchToken, path.Base(photoURL), table.Code, usedCode, freshCode, chat} {
			if strings.Contains(log, secret) {
				t.Errorf("the log contains %q", secret)
			}
		}
	})
}
