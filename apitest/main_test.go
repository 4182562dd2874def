// Package apitest tests the GraphQL API as clients use it, over real HTTP and WebSockets, against
// nodes that run in the test's process, where the race detector sees them.
package apitest

import (
	"testing"

	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

type vars = testkit.Vars

// onBothEngines runs a test against a node with default settings on each kind of database.
func onBothEngines(t *testing.T, test func(t *testing.T, url string)) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		t.Parallel()
		test(t, testkit.Serve(t, server.Config{Storage: db}).URL)
	})
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
