package model_test

import (
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	. "github.com/jogak-game/jogak/model"
)

var peekGrant = Grant{Capacity: PlayerGrant, OwnerID: "room", Viewer: "ann", PhotoID: "photo", Thumbnail: true, Until: noon}

func TestAGrantNeedsTheServersSignature(t *testing.T) {
	signed := path.Base(links.Photo(peekGrant))
	equal(t, grantIn(t, &signed), peekGrant)
	for i := range signed {
		other := map[bool]string{true: "B", false: "A"}[signed[i] == 'A']
		for _, altered := range []string{signed[:i], signed[:i] + other + signed[i+1:]} {
			if _, ok := links.ParseGrant(altered); ok {
				t.Fatalf("%s passes for %s", altered, signed)
			}
		}
	}
	_, ok := Links{Key: []byte("another key")}.ParseGrant(signed)
	equal(t, ok, false)
}

func TestLinksToPagesAndImages(t *testing.T) {
	equal(t, links.Invitation("id"), "https://jogak.example/invitation/id")
	equal(t, links.SignIn("CODE", ""), "https://jogak.example/signin/CODE")
	equal(t, links.SignIn("CODE", "/a?b=c&d"), "https://jogak.example/signin/CODE?next=%2Fa%3Fb%3Dc%26d")
	equal(t, strings.HasPrefix(Links{Images: "https://jogak.example"}.Photo(peekGrant), "https://jogak.example/images/photo/"), true)
}

var (
	localPaths = []string{"", "/", "/join/ACDE3467?x=1#y", "/방"}
	otherPaths = []string{"join", "https://other.example", "//other.example", `/\other.example`, "/\t/other.example", "/a\r\nb", " /a", "/" + strings.Repeat("a", 2000)}
)

func TestNextStaysOnThisServer(t *testing.T) {
	for _, next := range localPaths {
		code(t, CheckPath(next), "")
	}
	for _, next := range otherPaths {
		code(t, CheckPath(next), InvalidInput)
	}
}

func FuzzCheckPath(f *testing.F) {
	for _, next := range slices.Concat(localPaths, otherPaths) {
		f.Add(next)
	}
	asBrowsersRead := strings.NewReplacer(`\`, "/", "\t", "", "\r", "", "\n", "")
	f.Fuzz(func(t *testing.T, next string) {
		if u, err := url.Parse(asBrowsersRead.Replace(next)); CheckPath(next) == nil && err == nil && (u.Scheme != "" || u.Host != "") {
			t.Fatalf("%q leads to %s", next, u)
		}
	})
}

func FuzzParseGrant(f *testing.F) {
	f.Add(path.Base(links.Photo(peekGrant)))
	f.Add("AAAA")
	f.Fuzz(func(t *testing.T, signed string) {
		if grant, ok := links.ParseGrant(signed); ok {
			equal(t, grant, peekGrant)
		}
	})
}
