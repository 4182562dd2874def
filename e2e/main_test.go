// Package e2e tests the real binary from outside: whole games, start-up, crashes and several nodes.
package e2e

import (
	"flag"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestMain(m *testing.M) {
	// The parallel tests mostly wait for timeouts, so they need no core each. -parallel still overrides this.
	_ = flag.Set("test.parallel", "4")
	testkit.Main(m)
}
