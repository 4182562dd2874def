package e2e

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/internal/testkit"
)

// logHas checks that the log has these messages, and that each of its lines is a JSON record.
func logHas(t *testing.T, server *testkit.Process, wanted ...string) {
	t.Helper()
	var messages []string
	for line := range strings.Lines(server.Log()) {
		var record struct{ Time, Level, Msg string }
		if err := json.Unmarshal([]byte(line), &record); err != nil || record.Time == "" || record.Level == "" {
			t.Errorf("not a log record: %s", line)
		}
		if record.Level == "ERROR" && !slices.Contains(wanted, record.Msg) {
			t.Errorf("logged: %s", line)
		}
		messages = append(messages, record.Msg)
	}
	for _, want := range wanted {
		if !slices.Contains(messages, want) {
			t.Errorf("no %q among the log's messages: %q", want, messages)
		}
	}
}
