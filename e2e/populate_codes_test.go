package e2e

import (
	"fmt"

	"github.com/jogak-game/jogak/tools/testkit"
)

// addCodes leaves a recovery code, a seat that has been claimed in mid-round and is on offer again, and a waiting television.
func (h *household) addCodes() {
	h.Things["recovery code"] = h.member("Joon").OK(`mutation { createRecoveryCode { code userErrors { code } } }`, nil).Str("code")

	table := h.seat("claimed").Start()
	offer := func() string {
		return table.Host().OK(fmt.Sprintf(`mutation { createSeatLink(roomId: %q, playerId: %q) { link { code } userErrors { code } } }`, table.ID, table.Players[1].ID), nil).Str("link.code")
	}
	claim(h.member("할머니 👵"), offer())
	h.Things["seat code"] = offer()

	h.Things["TV code"] = h.member("").OK(`mutation { createTvCode { tv { code } userErrors { code } } }`, nil).Str("tv.code")
}

// useCodes uses what addCodes left.
func (h *household) useCodes() {
	joon := h.member("")
	joon.Token = joon.OK(fmt.Sprintf(`mutation { signIn(code: %q) { token userErrors { code } } }`, h.Things["recovery code"]), nil).Str("token")
	claim(joon, h.Things["seat code"])
	h.member("Mina").OK(fmt.Sprintf(`mutation { showOnTv(roomId: %q, code: %q) { userErrors { code } } }`, h.Things["claimed"], h.Things["TV code"]), nil)
}

func claim(c *testkit.Client, code string) {
	c.T.Helper()
	c.OK(fmt.Sprintf(`mutation { claimSeat(code: %q) { userErrors { code } } }`, code), nil)
}
