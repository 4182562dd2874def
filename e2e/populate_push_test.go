package e2e

import "github.com/jogak-game/jogak/tools/testkit"

// addPushSettings leaves the server's key and a device's choices. It has no subscription, so nothing is ever posted.
func (h *household) addPushSettings() {
	listener := testkit.SignUp(h.t, h.url, "Listener")
	listener.OK(`mutation { updatePushSettings(settings: {kinds: [MESSAGE, DAILY], dailyHour: 19, timeZone: "Asia/Seoul", language: "ko"}) { userErrors { code } } }`, nil)
	h.Tokens["Listener"] = listener.Token
	h.read("Listener", `{ server { pushKey } }`)
	h.read("Listener", `{ pushSettings { endpoints kinds dailyHour timeZone language } }`)
}
