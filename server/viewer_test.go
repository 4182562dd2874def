package server_test

import (
	"net/http"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestARequestActsOnlyAsTheViewerWhomItExpects(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	mina, jun := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Jun")
	cookie := "jogak_session=" + jun.Token
	const deleteAccount = `mutation { deleteAccount { userErrors { code } } }`
	contentType, form := testkit.Form(`mutation($photo: Upload) { startSolo(photo: $photo) { userErrors { code } } }`, nil, testkit.Picture(300, 200))
	for name, got := range map[string]exchange{
		"a mutation": post(t, url, deleteAccount, "Cookie", cookie, "Expected-Viewer", mina.MemberID),
		"a query":    post(t, url, `{ albums { id } }`, "Cookie", cookie, "Expected-Viewer", mina.MemberID),
		"a sign-up":  post(t, url, signUp, "Cookie", cookie, "Expected-Viewer", "nobody"),
		"an upload":  call(t, http.MethodPost, url+"/graphql", form, "Content-Type", contentType, "Cookie", cookie, "Expected-Viewer", mina.MemberID),
	} {
		equal(t, name, got.Str("errors.0.extensions.code")+" "+got.Str("errors.0.extensions.reason"), "UNAUTHENTICATED OTHER_VIEWER")
	}
	socketExpecting := func(id string) peer {
		p := dialWith(t, websocket.DefaultDialer, url, http.Header{"Cookie": {cookie}})
		return p.say(jsonOf(vars{"type": "connection_init", "payload": vars{"Expected-Viewer": id}}))
	}
	equal(t, "a socket's close code", socketExpecting(mina.MemberID).goodbye().Code, 4403)
	socketExpecting(jun.MemberID).expect("connection_ack")

	greeting := post(t, url, `{ viewer { nickname } serverTime server { guests } }`, "Cookie", cookie, "Expected-Viewer", mina.MemberID)
	equal(t, "who is signed in", greeting.Str("data.viewer.nickname"), "Jun")
	// Such an answer could arrive after a sign-in as somebody else.
	asJun := post(t, url, `{ albums { id } }`, "Cookie", cookie, "Expected-Viewer", jun.MemberID)
	equal(t, "as the expected one", asJun.String(), `{"data":{"albums":[]}}`)
	equal(t, "renewals", len(greeting.header.Values("Set-Cookie"))+len(asJun.header.Values("Set-Cookie")), 0)
}
