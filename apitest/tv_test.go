package apitest

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	createTvCode = `mutation { createTvCode { secret tv { code url qr } userErrors { code } } }`
	showOnTv     = `mutation($room: ID!, $code: String!, $join: Boolean) { showOnTv(roomId: $room, code: $code, showJoinCode: $join) {
		room { watchLink { token showJoinCode } } jigsaw { watchLink { token } } userErrors { code } } }`
	tvUpdated = `subscription($secret: String!) { tvUpdated(secret: $secret) { code watchToken sameNetwork } }`
)

// waitingTv returns a new television's code and secret, and its subscription.
func waitingTv(tv *testkit.Client) (code, secret string, updates *testkit.Operation) {
	tv.T.Helper()
	made := tv.OK(createTvCode, nil)
	updates = tv.Dial().Send(tvUpdated, vars{"secret": made.Str("secret")})
	testkit.Succeeded(tv.T, updates.Next())
	return made.Str("tv.code"), made.Str("secret"), updates
}

func TestATelevisionsCodeSendsOneRoomAndShowsNothing(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		host := openRoom(c.member("mina"), "Beach day")
		code, secret, updates := waitingTv(c.stranger())
		host.Refused("NOT_FOUND", showOnTv, vars{"room": host.RoomID, "code": "AAAAAA"})
		equal(t, "watchable after a wrong code", host.OK(`{ rooms { nodes { watchable } } }`, nil).Bool("nodes.0.watchable"), false)

		link := host.OK(showOnTv, vars{"room": host.RoomID, "code": strings.ToLower(code[:3] + " " + code[3:]), "join": true}).At("room.watchLink")
		sent := updates.Next()
		equal(t, "the token", sent.Str("watchToken"), link.Str("token"))
		equal(t, "same network", sent.Bool("sameNetwork"), true)
		host.Refused("NOT_FOUND", showOnTv, vars{"room": host.RoomID, "code": code})
		equal(t, "the code as a secret", c.stranger().Dial().Send(tvUpdated, vars{"secret": code}).Next().Code(), "NOT_FOUND")
		equal(t, "the code as a token", c.stranger().OK(`query($code: String!) { watch(token: $code) { title } }`, vars{"code": code}).String(), "null")
		equal(t, "tables with the secret", c.tablesWith(secret), "")

		second, _, _ := waitingTv(c.stranger())
		equal(t, "the link for a second one", host.OK(showOnTv, vars{"room": host.RoomID, "code": c.URL + "/tv/" + second}).At("room.watchLink").String(), link.String())

		late, lateSecret, _ := waitingTv(c.stranger())
		c.alter("UPDATE tvs SET expires_at = 1 WHERE code = $1", late)
		host.Refused("NOT_FOUND", showOnTv, vars{"room": host.RoomID, "code": late})
		equal(t, "an expired secret", c.stranger().Dial().Send(tvUpdated, vars{"secret": lateSecret}).Next().Code(), "NOT_FOUND")
		c.sweepAfter(11 * time.Minute)
		equal(t, "televisions after the sweep", c.number("SELECT count(*) FROM tvs"), 0)
	})
}

func TestATelevisionHearsFromAnotherNodeAndKnowsAFarSenderWhoseTriesRunOut(t *testing.T) {
	t.Parallel()
	config := server.Config{Storage: testkit.NewPostgres(t), Proxies: 1, Accounts: account.Config{OpenToAll: true}}
	first, second := testkit.Serve(t, config).URL, testkit.Serve(t, config).URL
	code, _, updates := waitingTv(&testkit.Client{T: t, URL: first})
	far := testkit.SignUp(t, second, "Far")
	far.Header = http.Header{"X-Forwarded-For": {"192.0.2.1"}}
	j := testkit.NewJigsaw(jigsawPicture, nil, far)
	token := far.OK(showOnTv, vars{"room": j.ID, "code": code}).Str("jigsaw.watchLink.token")
	sent := updates.Next()
	equal(t, "the token", sent.Str("watchToken"), token)
	equal(t, "same network", sent.Bool("sameNetwork"), false)

	for range 9 {
		far.Refused("NOT_FOUND", showOnTv, vars{"room": j.ID, "code": "AAAAAA"})
	}
	another := testkit.SignUp(t, second, "A new account")
	another.Header = far.Header
	another.Refused("RATE_LIMITED", showOnTv, vars{"room": j.ID, "code": "AAAAAA"})
}
