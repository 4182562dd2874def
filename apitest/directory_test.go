package apitest

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"github.com/jogak-game/jogak/tools/testkit"
)

const searchMembers = `query($search: String) { members(search: $search) { nodes { id nickname externalId } } }`

func TestTheDirectoryFindsAnyPartOfANickname(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		var profiles []vars
		for i, nickname := range []string{"김민수", norm.NFD.String("박민지"), "ㅋㅋ루", "Élodie", "STRASSE", "Big Al", "100%", "a_b", "axb", `c\d`, "O'Neil?"} {
			profiles = append(profiles, vars{"externalId": fmt.Sprint(i), "nickname": nickname, "email": "private@example.org"})
		}
		c.key.OK(upsertMembers, vars{"members": profiles})
		viewer := c.memberWith(vars{"externalId": "viewer", "nickname": "숨은 민", "listed": false})
		const everybody = `100%, a_b, axb, Big Al, c\d, O'Neil?, STRASSE, Élodie, ㅋㅋ루, 김민수, 박민지`
		for search, want := range map[string]string{
			"": everybody, "  ": everybody,
			"민": "김민수, 박민지", "김": "김민수", "민지": "박민지", norm.NFD.String("민수"): "김민수", " 민수\u3000": "김민수", "ㅋ": "ㅋㅋ루",
			"éLO": "Élodie", norm.NFD.String("É"): "Élodie", "DIE": "Élodie", "straße": "STRASSE", "g a": "Big Al", "ＢＩＧ": "Big Al",
			"%": "100%", "_": "a_b", "a%b": "", `\`: `c\d`, "'": "O'Neil?", "?": "O'Neil?", "?1": "", "private": "", "숨은": "",
		} {
			found := viewer.OK(searchMembers, vars{"search": search}).List("nodes")
			equal(t, fmt.Sprintf("search for %q", search), joinedAt(found, "nickname"), want)
			equal(t, "others' external ids", strings.Trim(joinedAt(found, "externalId"), ", "), "")
		}
		viewer.Refused("INVALID_INPUT", searchMembers, vars{"search": "a\x00"})
		viewer.Refused("INVALID_INPUT", searchMembers, vars{"search": strings.Repeat("a", 1001)})
		c.stranger().Refused("UNAUTHENTICATED", searchMembers, nil)
	})
}

func TestGuestsSeeOnlyListedGuests(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, aunt, uncle := c.member("mina"), testkit.SignUp(t, c.URL, "Aunt"), testkit.SignUp(t, c.URL, "Uncle")
		c.stranger().OK(`mutation { signUp(nickname: "Shy", listed: false) { userErrors { code } } }`, nil)
		sees := func(viewer *testkit.Client, want string) {
			t.Helper()
			equal(t, "directory", joinedAt(viewer.OK(searchMembers, nil).List("nodes"), "nickname"), want)
		}
		sees(aunt, "Aunt, Uncle")
		sees(mina, "Aunt, Mina, Uncle")
		uncle.OK(`mutation { updateProfile(nickname: " Abe ") { userErrors { code } } }`, nil)
		sees(aunt, "Abe, Aunt")
		uncle.OK(`mutation { updateProfile(listed: false) { userErrors { code } } }`, nil)
		sees(mina, "Aunt, Mina")
	})
}
