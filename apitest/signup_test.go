package apitest

import (
	"strings"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

const signUpWithKey = `mutation($nickname: String!, $key: String, $code: String, $forSeat: Boolean! = false) {
	signUp(nickname: $nickname, key: $key, roomCode: $code, forSeat: $forSeat) { token member { id nickname } userErrors { code field } }
}`

func TestSignUpsWithOneKeyMakeOneGuest(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		guests := func() int64 { return c.number("SELECT COUNT(*) FROM members") }
		asMina := vars{"nickname": "Mina", "key": strings.Repeat("a", 32)}
		var tabs sync.WaitGroup
		tokens := make([]string, 6)
		for i := range tokens {
			tabs.Go(func() { tokens[i] = c.stranger().Do(signUpWithKey, asMina).Str("token") })
		}
		tabs.Wait()
		equal(t, "guests", guests(), 1)
		mina := c.stranger()
		for _, mina.Token = range tokens {
			equal(t, "viewer", viewerOf(mina), "Mina")
		}

		asMina["code"], asMina["forSeat"] = openRoom(mina, "Sunday").Room().Str("code"), true
		equal(t, "once she has the seat", c.stranger().OK(signUpWithKey, asMina).Str("member.nickname"), "Mina")
		c.stranger().Refused("NOT_FOUND", redeemCode, vars{"code": asMina["key"]})
		c.stranger().Refused("INVALID_INPUT", signUpWithKey, vars{"nickname": "Jun", "key": strings.Repeat("a", 31)})

		mina.OK(`mutation { signOutOthers { userErrors { code } } }`, nil)
		asJun := vars{"nickname": "Jun", "key": asMina["key"]}
		jun := c.stranger().OK(signUpWithKey, asJun).At("member")
		equal(t, "after the other devices were signed out", jun.Str("nickname"), "Jun")
		c.alter("UPDATE sign_in_links SET expires_at = expires_at - $1", oneDay.Milliseconds())
		equal(t, "the same guest a day later", c.stranger().OK(signUpWithKey, asJun).Str("member.id") == jun.Str("id"), false)
	})
}

func TestASignUpForASeatThatWouldBeRefusedMakesNoGuest(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		host := openRoom(testkit.SignUp(t, c.URL, "Mina"), "Sunday")
		code := host.Room().Str("code")
		c.stranger().Refused("NICKNAME_TAKEN", signUpWithKey, vars{"nickname": " MINA ", "code": code, "forSeat": true})
		c.stranger().Refused("NOT_FOUND", signUpWithKey, vars{"nickname": "Jun", "code": "AAAAAAAA", "forSeat": true})
		for range 11 {
			host.Must("addComputerPlayer", "")
		}
		c.stranger().Refused("ROOM_FULL", signUpWithKey, vars{"nickname": "Jun", "code": code, "forSeat": true})
		equal(t, "guests", c.number("SELECT COUNT(*) FROM members"), 1)
		c.stranger().OK(signUpWithKey, vars{"nickname": "Mina", "code": code})
	})
}
