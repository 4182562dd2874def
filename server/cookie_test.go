package server_test

import (
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	neturl "net/url"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

// jarBrowser keeps cookies as RFC 6265 says, so for a host and not for a port.
type jarBrowser struct {
	t   *testing.T
	jar http.CookieJar
}

func newJarBrowser(t *testing.T) jarBrowser {
	jar, err := cookiejar.New(nil)
	testkit.Must(t, err)
	return jarBrowser{t, jar}
}

func (b jarBrowser) post(url, query string) (data testkit.JSON) {
	b.t.Helper()
	request, err := http.NewRequest(http.MethodPost, url+"/graphql", strings.NewReader(jsonOf(vars{"query": query})))
	testkit.Must(b.t, err)
	request.Header = http.Header{"Content-Type": {"application/json"}, "Origin": {url}}
	response, err := (&http.Client{Jar: b.jar}).Do(request)
	testkit.Must(b.t, err)
	defer response.Body.Close()
	testkit.Must(b.t, json.NewDecoder(response.Body).Decode(&data.Value))
	return data.At("data")
}

func (b jarBrowser) signUp(url, nickname string) {
	b.post(url, `mutation { signUp(nickname: "`+nickname+`") { token } }`)
}

func (b jarBrowser) viewer(url string) string {
	b.t.Helper()
	if data := b.post(url, `{ viewer { nickname } }`); !data.IsNull("viewer") {
		return data.Str("viewer.nickname")
	}
	return "nobody"
}

func (b jarBrowser) site(url string) *neturl.URL {
	site, err := neturl.Parse(url)
	testkit.Must(b.t, err)
	return site
}

// hold sets the one cookie that release 0.1.0 set.
func (b jarBrowser) hold(url, token string) {
	b.jar.SetCookies(b.site(url), []*http.Cookie{{Name: "jogak_session", Value: token, Path: "/"}})
}

const signOutQuery = `mutation { signOut { userErrors { code } } }`

func TestTwoServersOnOneHostKeepTheirOwnSessions(t *testing.T) {
	t.Parallel()
	first, second, b := serve(t).URL, serve(t).URL, newJarBrowser(t)
	b.signUp(first, "Mina")
	b.signUp(second, "Jun")
	equal(t, "viewers", b.viewer(first)+" "+b.viewer(second), "Mina Jun")

	var cookies []string
	for _, cookie := range b.jar.Cookies(b.site(second)) {
		cookies = append(cookies, cookie.String())
	}
	page := &testkit.Client{T: t, URL: second, Header: http.Header{"Cookie": {strings.Join(cookies, "; ")}}}
	equal(t, "on a socket", page.Dial().Send(`{ viewer { nickname } }`, nil).Next().Str("nickname"), "Jun")

	b.post(first, signOutQuery)
	equal(t, "after signing out of one", b.viewer(first)+" "+b.viewer(second), "nobody Jun")
	b.post(second, signOutQuery)
	equal(t, "cookies left", len(b.jar.Cookies(b.site(first))), 0)
}

func TestTheFirstReleasesCookieOutlivesItsNeighbours(t *testing.T) {
	t.Parallel()
	first, second, b := serve(t).URL, serve(t).URL, newJarBrowser(t)
	b.hold(first, testkit.SignUp(t, first, "Mina").Token)
	b.signUp(second, "Jun")
	b.post(second, signOutQuery)
	equal(t, "after a visit next door", b.viewer(first), "Mina")

	b.hold(first, "a token of a neighbour that still runs 0.1.0")
	equal(t, "once it is overwritten", b.viewer(first), "Mina")
	b.hold(first, testkit.SignUp(t, first, "Ari").Token)
	equal(t, "when a program sets it", b.viewer(first), "Ari")
	b.signUp(first, "Bo")
	equal(t, "after signing up again", b.viewer(first), "Bo")
}

func TestASessionSurvivesAMoveToAnotherPort(t *testing.T) {
	t.Parallel()
	config, b := server.Config{Storage: testkit.NewSQLite(t)}, newJarBrowser(t)
	before := testkit.Serve(t, config)
	b.hold(before.URL, "a neighbour's token")
	b.signUp(before.URL, "Mina")
	before.Stop()
	equal(t, "viewer", b.viewer(testkit.Serve(t, config).URL), "Mina")
}

func TestUseRenewsTheCookie(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	token := testkit.SignUp(t, url, "Mina").Token
	cookie := "jogak_session=" + token
	setBy := func(query string, headers ...string) []string {
		return post(t, url, query, headers...).header.Values("Set-Cookie")
	}
	renewed := setBy(`{ serverTime }`, "Cookie", cookie)
	equal(t, "cookies", len(renewed), 2)
	for _, one := range renewed {
		_, rest, _ := strings.Cut(one, "=")
		equal(t, "cookie", rest, token+"; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax")
	}
	equal(t, "for a bearer", len(setBy(`{ serverTime }`, "Authorization", "Bearer "+token)), 0)
	equal(t, "for a stale cookie", len(setBy(`{ serverTime }`, "Cookie", "jogak_session=stale")), 0)

	// A program reads the first cookie, whatever it sent.
	for _, sent := range []string{cookie, "jogak_session=stale"} {
		signedUp := post(t, url, signUp, "Cookie", sent)
		set := signedUp.header.Values("Set-Cookie")
		equal(t, "cookies at a sign-up", len(set), 2)
		equal(t, "the first", strings.HasPrefix(set[0], "jogak_session="+signedUp.Str("data.signUp.token")+";"), true)
	}
}
