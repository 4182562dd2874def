// Package e2e tests the real binary from outside: whole games, start-up, crashes and several nodes.
package e2e

import (
	"testing"

	"github.com/jogak-game/jogak/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }
