package apitest

import (
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	ownSignInLink = `mutation($next: String) { createSignInLink(next: $next) { link { url code qr } userErrors { code } } }`
	oneDay        = 24 * time.Hour
)

func viewerOf(c *testkit.Client) string {
	c.T.Helper()
	return c.OK(`{ viewer { nickname } }`, nil).Str("nickname")
}

func TestASignInLinkWorksOnceWithinTenMinutes(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina := testkit.SignUp(t, c.URL, "Mina")
		link := func() testkit.JSON { return mina.OK(ownSignInLink, vars{"next": "/join/ABC?x=1&y=2"}).At("link") }
		first := link()
		equal(t, "url", first.Str("url"), c.URL+"/signin/"+first.Str("code")+"?next=%2Fjoin%2FABC%3Fx%3D1%26y%3D2")
		mustContain(t, "the QR code", first.Str("qr"), "data:image/")

		var racers sync.WaitGroup
		var signedIn atomic.Int32
		for range 6 {
			racers.Go(func() {
				if session := c.stranger().Do(redeemCode, vars{"code": first.Str("code")}); session.Str("member.id") == mina.MemberID {
					signedIn.Add(1)
				} else {
					equal(t, "a used link", session.Code(), "NOT_FOUND")
				}
			})
		}
		racers.Wait()
		equal(t, "sign-ins by one link", signedIn.Load(), 1)

		for _, typed := range []string{link().Str("url"), " " + strings.ToLower(link().Str("code")) + "\n"} {
			equal(t, "member", c.stranger().OK(redeemCode, vars{"code": typed}).Str("member.id"), mina.MemberID)
		}
		inTime, late := link(), link()
		c.alter("UPDATE sign_in_links SET expires_at = expires_at - $1", (9 * time.Minute).Milliseconds())
		c.stranger().OK(redeemCode, vars{"code": inTime.Str("code")})
		c.alter("UPDATE sign_in_links SET expires_at = expires_at - $1", time.Minute.Milliseconds())
		c.stranger().Refused("NOT_FOUND", redeemCode, vars{"code": late.Str("code")})
	})
}

func TestTokensAndCodesAreStoredOnlyAsHashes(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina := c.member("mina")
		code := mina.OK(ownSignInLink, nil).Str("link.code")
		for _, secret := range []string{mina.Token, code, communityKey, c.chat.Secret} {
			equal(t, "tables that contain a secret", c.tablesWith(secret), "")
		}
		equal(t, "tables that contain the member's id", c.tablesWith(mina.MemberID), "members sessions sign_in_links")

		thief := c.stranger()
		testkit.Must(t, c.db.QueryRow("SELECT hash FROM sessions").Scan(&thief.Token))
		equal(t, "viewer by the stored hash", viewerOf(thief), "")
	})
}

func TestATokenLastsFourHundredDaysFromItsLastUse(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina := c.member("mina")
		idle := func(d time.Duration) { c.alter("UPDATE sessions SET expires_at = expires_at - $1", d.Milliseconds()) }
		for range 2 {
			idle(400*oneDay - time.Hour)
			equal(t, "viewer after almost 400 days", viewerOf(mina), "Mina")
		}
		idle(400 * oneDay)
		equal(t, "viewer after 400 days", viewerOf(mina), "")
		mina.Refused("UNAUTHENTICATED", searchMembers, nil)
	})
}

func TestSigningOutEndsOnlyThatToken(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		phone, tablet := testkit.SignUp(t, url, "Mina"), &testkit.Client{T: t, URL: url}
		tablet.Token = tablet.OK(redeemCode, vars{"code": phone.OK(ownSignInLink, nil).Str("link.code")}).Str("token")
		onPhone, onTablet := phone.Dial(), tablet.Dial()
		phone.OK(`mutation { signOut { userErrors { code } } }`, nil)
		equal(t, "close code", onPhone.CloseCode(), 4403)
		equal(t, "viewer on the phone", viewerOf(phone), "")
		equal(t, "viewer on the tablet", onTablet.Send(`{ viewer { nickname } }`, nil).Next().Str("nickname"), "Mina")
	})
}

func TestAServerWithNoGuestsSendsVisitorsToThePlatform(t *testing.T) {
	const about = `query($next: String) { server { guests loginUrl(next: $next) } }`
	inCommunity(t, func(t *testing.T, c *community) {
		c.stranger().Refused("NOT_ALLOWED", `mutation { signUp(nickname: "Guest") { userErrors { code } } }`, nil)
		equal(t, "members", c.number("SELECT count(*) FROM members"), 0)
		equal(t, "server", c.stranger().OK(about, nil).String(), `{"guests":false,"loginUrl":"https://example.org/login?app=jogak"}`)
		login, err := url.Parse(c.stranger().OK(about, vars{"next": "/join/ABC?a=1&app=2"}).Str("loginUrl"))
		testkit.Must(t, err)
		equal(t, "query", login.Query().Get("app")+" "+login.Query().Get("next"), "jogak /join/ABC?a=1&app=2")

		mina := c.member("mina")
		for _, next := range []string{"https://example.com", "//example.com", `/\example.com`, "/\t/example.com", "javascript:alert(1)", "join/ABC", " /join"} {
			c.stranger().Refused("INVALID_INPUT", about, vars{"next": next})
			mina.Refused("INVALID_INPUT", ownSignInLink, vars{"next": next})
			c.key.Refused("INVALID_INPUT", platformSignInLink, vars{"id": "mina", "next": next})
		}
	}, func(c *server.Config) {
		c.Accounts.NoGuests, c.Accounts.LoginURL = true, "https://example.org/login?app=jogak"
	})
}
