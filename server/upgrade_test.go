package server_test

import (
	"net/http"
	"testing"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestOnlyAnAddressWhoseUpgradeWasDroppedIsToldThatSocketsAreBlocked(t *testing.T) {
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t), Proxies: 1}).URL
	isBlocked := func(address string) string {
		answer := call(t, http.MethodGet, url+"/graphql?query={server{socketsBlocked}}", nil, "X-Forwarded-For", address)
		return jsonOf(answer.Value)
	}
	const yes, no = `{"data":{"server":{"socketsBlocked":true}}}`, `{"data":{"server":{"socketsBlocked":false}}}`
	equal(t, "before any socket", isBlocked("192.0.2.1"), no)

	handshake := call(t, http.MethodGet, url+"/graphql", nil, "X-Forwarded-For", "192.0.2.1", "Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA==")
	equal(t, "the handshake's status", handshake.status, http.StatusBadRequest)
	refused(t, handshake.JSON, "INVALID_INPUT", "Allow WebSockets in the proxy")
	equal(t, "its address", isBlocked("192.0.2.1"), yes)
	equal(t, "another address", isBlocked("192.0.2.2"), no)
}
