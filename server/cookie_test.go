package server_test

import (
	"encoding/json"
	"net/http"
	"net/http/cookiejar"
	neturl "net/url"
	"regexp"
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

// setPlain sets the one cookie that release 0.1.0 set.
func (b jarBrowser) setPlain(url, token string) {
	b.jar.SetCookies(b.site(url), []*http.Cookie{{Name: "jogak_session", Value: token, Path: "/"}})
}

var ownCookie = regexp.MustCompile(`^jogak_session_[0-9a-f]{8}`)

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
	b.setPlain(first, testkit.SignUp(t, first, "Mina").Token)
	b.signUp(second, "Jun")
	b.post(second, signOutQuery)
	equal(t, "after a visit next door", b.viewer(first), "Mina")

	b.setPlain(first, "a token of a neighbour that still runs 0.1.0")
	equal(t, "once it is overwritten", b.viewer(first), "Mina")
	b.setPlain(first, testkit.SignUp(t, first, "Ari").Token)
	equal(t, "with a good token in each cookie", b.viewer(first), "Mina")
	b.signUp(first, "Bo")
	equal(t, "after signing up again", b.viewer(first), "Bo")
}

func TestThePlainCookieNeverSignsABrowserBackIn(t *testing.T) {
	t.Parallel()
	url := serve(t).URL
	for name, before := range map[string]func(b jarBrowser, token string){
		"it is the only one": func(b jarBrowser, token string) { b.setPlain(url, token) },
		"both have one token": func(b jarBrowser, token string) {
			b.setPlain(url, token)
			b.viewer(url)
		},
		"somebody else signed up later": func(b jarBrowser, token string) {
			b.setPlain(url, token)
			b.signUp(url, "Jun")
		},
		"somebody else signed up earlier": func(b jarBrowser, token string) {
			b.signUp(url, "Jun")
			b.setPlain(url, token)
		},
	} {
		b := newJarBrowser(t)
		before(b, testkit.SignUp(t, url, "Mina").Token)
		b.post(url, signOutQuery)
		equal(t, "cookies left when "+name, len(b.jar.Cookies(b.site(url))), 0)
		equal(t, "viewer when "+name, b.viewer(url), "nobody")
	}
}

func TestASessionSurvivesAMoveToAnotherPort(t *testing.T) {
	t.Parallel()
	config, b := server.Config{Storage: testkit.NewSQLite(t)}, newJarBrowser(t)
	before := testkit.Serve(t, config)
	b.setPlain(before.URL, "a neighbour's token")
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
	equal(t, "cookies", len(renewed), 1)
	own, rest, _ := strings.Cut(renewed[0], "=")
	equal(t, own+" is the server's own", ownCookie.MatchString(own), true)
	equal(t, "cookie", rest, token+"; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax")
	equal(t, "for its own cookie", strings.Join(setBy(`{ serverTime }`, "Cookie", own+"="+token), "\n"), renewed[0])
	equal(t, "for a bearer", len(setBy(`{ serverTime }`, "Authorization", "Bearer "+token)), 0)
	equal(t, "for a stale cookie", len(setBy(`{ serverTime }`, "Cookie", "jogak_session=stale")), 0)

	// The new token comes first, and takes the place of the renewal.
	for sent, cookies := range map[string]int{own + "=" + token: 1, cookie: 2, "jogak_session=stale": 1} {
		signedUp := post(t, url, signUp, "Cookie", sent)
		set := signedUp.header.Values("Set-Cookie")
		equal(t, "cookies at a sign-up", len(set), cookies)
		equal(t, "the first", strings.HasPrefix(set[0], own+"="+signedUp.Str("data.signUp.token")+";"), true)
	}
}
