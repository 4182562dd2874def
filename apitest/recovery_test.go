package apitest

import (
	"strings"
	"testing"

	"golang.org/x/text/width"

	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	createRecoveryCode = `mutation { createRecoveryCode { code url qr userErrors { code } } }`
	signInToRecover    = `mutation($code: String!) { signIn(code: $code) { token member { id } userErrors { code } } }`
)

func TestARecoveryCodeSignsInHoweverItIsTypedUntilItIsReplaced(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		owner := testkit.SignUp(t, c.URL, "Grandmother")
		room := openRoom(owner, "Beach day")
		hasCode := func() bool { return !owner.OK(`{ recoveryCodeCreatedAt }`, nil).IsNull("") }
		equal(t, "has a code at first", hasCode(), false)
		made := owner.OK(createRecoveryCode, nil)
		code := made.Str("code")
		equal(t, "has one now", hasCode(), true)
		equal(t, "url", made.Str("url"), c.URL+"/recover#"+code)
		mustContain(t, "qr", made.Str("qr"), "data:image/png;base64,")
		equal(t, "tables with the code", c.tablesWith(code), "")

		for _, typed := range []string{
			code, " " + strings.ToLower(code[:4]+"-"+code[4:8]+" "+code[8:12]+" – "+code[12:]) + "\n", width.Widen.String(code), "Mine is " + made.Str("url") + ".",
		} {
			phone := c.stranger()
			phone.Token = phone.OK(signInToRecover, vars{"code": typed}).Str("token")
			equal(t, "rooms by "+typed, phone.OK(`{ rooms { nodes { id } } }`, nil).Str("nodes.0.id"), room.RoomID)
		}

		newer := owner.OK(createRecoveryCode, nil).Str("code")
		c.stranger().Refused("NOT_FOUND", signInToRecover, vars{"code": code})
		c.member("mina").Refused("NOT_ALLOWED", createRecoveryCode, nil)

		testkit.SignUp(t, c.URL, "Idle")
		c.sweepAfter(1000 * oneDay)
		equal(t, "members after the sweep", strings.Join(c.rowsOf("SELECT nickname FROM members ORDER BY nickname"), " "), "Grandmother Mina")
		equal(t, "who signs in then", c.stranger().OK(signInToRecover, vars{"code": newer}).Str("member.id"), owner.MemberID)
	})
}

func TestADraftOfARecoveryCodeChangesNothingUntilItsOwnerTakesIt(t *testing.T) {
	const draftRecoveryCode = `mutation { draftRecoveryCode { code draft userErrors { code } } }`
	inCommunity(t, func(t *testing.T, c *community) {
		owner, other := testkit.SignUp(t, c.URL, "Grandmother"), testkit.SignUp(t, c.URL, "Other")
		works := func(code string) bool { return !c.stranger().Do(signInToRecover, vars{"code": code}).Failed() }
		c.member("mina").Refused("NOT_ALLOWED", draftRecoveryCode, nil)
		old := owner.OK(createRecoveryCode, nil).Str("code")

		for _, field := range []string{"createRecoveryCode", "signOutOthers"} {
			take := `mutation($draft: String) { ` + field + `(draft: $draft) { code userErrors { code } } }`
			drafted := owner.OK(draftRecoveryCode, nil)
			code, draft := drafted.Str("code"), drafted.Str("draft")
			other.Refused("INVALID_INPUT", take, vars{"draft": draft})
			for _, wrong := range []string{"", code, strings.Replace(draft, code, strings.Repeat("A", len(code)), 1)} {
				owner.Refused("INVALID_INPUT", take, vars{"draft": wrong})
			}
			equal(t, "the old and the new code before "+field, [2]bool{works(old), works(code)}, [2]bool{true, false})
			for range 2 {
				equal(t, "the code of "+field, owner.OK(take, vars{"draft": draft}).Str("code"), code)
			}
			equal(t, "the old and the new code after "+field, [2]bool{works(old), works(code)}, [2]bool{false, true})
			old = code
		}
	})
}
