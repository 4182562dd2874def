package apitest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/resolvers"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	knock = `mutation($passphrase: String, $code: String) {
		signUp(nickname: "New", passphrase: $passphrase, roomCode: $code) { token userErrors { code } } }`
	changeRoomCode = `mutation($room: ID!) { changeRoomCode(roomId: $room) { room { code } jigsaw { code } userErrors { code } } }`
)

func TestTheDoorOpensToThePassphraseOrALiveCodeAndGuestsStayIn(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		c.stranger().OK(knock, vars{"passphrase": "ignored where there is no door"})
		table := testkit.NewTable(t, 1, 3, c.URL)
		c.Stop()
		c.config.Accounts.Passphrase = "Green tiger 호랑이"
		c.start()
		host, nobody := table.Host().At(c.URL), c.stranger()
		jigsaw := testkit.NewJigsaw(jigsawPicture, nil, host)

		for _, wrong := range []vars{nil, {"passphrase": ""}, {"passphrase": "green tiger"}, {"code": "AAAAAAAA"}, {"code": "\x00"}, {"passphrase": table.Code}} {
			equal(t, "token", nobody.Refused("WRONG_PASSPHRASE", knock, wrong).Str("token"), "")
		}
		equal(t, "members after the refusals", c.number("SELECT count(*) FROM members"), 2)
		for _, right := range []vars{
			{"passphrase": " GREENtiger \u1112\u1169\u1105\u1161\u11bc\u110b\u1175"}, {"code": strings.ToLower(table.Code)}, {"code": c.URL + "/join/" + jigsaw.Code},
			{"passphrase": "wrong", "code": table.Code}, {"passphrase": "green tiger 호랑이", "code": "AAAAAAAA"},
		} {
			nobody.OK(knock, right)
		}
		nobody.OK(redeemCode, vars{"code": host.OK(ownSignInLink, nil).Str("link.code")})

		fresh := host.OK(changeRoomCode, vars{"room": table.ID}).Str("room.code")
		jigsaw.Host().Must("deleteRoom", "")
		nobody.Refused("WRONG_PASSPHRASE", knock, vars{"code": table.Code})
		nobody.Refused("WRONG_PASSPHRASE", knock, vars{"code": jigsaw.Code})
		nobody.OK(knock, vars{"code": fresh})
	})
}

func TestOnlyWrongTriesAtTheDoorAreCountedAndThenTheRightOneGainsNothing(t *testing.T) {
	t.Parallel()
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t), Accounts: account.Config{Passphrase: "green tiger"}, Proxies: 1}).URL
	from := func(address string) *testkit.Client {
		return &testkit.Client{T: t, URL: url, Header: map[string][]string{"X-Forwarded-For": {address}}}
	}
	family := from("192.0.2.1")
	for range 50 {
		family.Token = family.OK(knock, vars{"passphrase": "green tiger"}).Str("token")
	}

	// One request, so that the bucket has no time to fill again.
	var tries string
	for n := range resolvers.WrongPassphrases.Burst {
		tries += fmt.Sprintf(` try%d: signUp(nickname: "New", passphrase: "lion") { token }`, n)
	}
	guesser := from("192.0.2.2")
	refused := guesser.Refused("RATE_LIMITED", "mutation {"+tries+` right: signUp(nickname: "New", passphrase: "green tiger") { token } }`, nil)
	equal(t, "the try that is limited", refused.Whole.Str("errors.0.path.0"), "right")
	guesser.OK(knock, vars{"code": testkit.Seat(3, family).Code})
	family.OK(knock, vars{"passphrase": "green tiger"})
}
