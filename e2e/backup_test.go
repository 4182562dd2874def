package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/internal/testkit"
	"github.com/jogak-game/jogak/storage"
)

func manual(t *testing.T) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "docs", "operations.md"))
	testkit.Must(t, err)
	return string(text)
}

// fromTheManual returns the code block that starts with a comment.
func fromTheManual(t *testing.T, comment string) string {
	t.Helper()
	_, rest, found := strings.Cut(manual(t), "\n# "+comment+"\n")
	if !found {
		t.Fatalf("the manual has no block %q", comment)
	}
	block, _, _ := strings.Cut(rest, "```")
	return block
}

func runFromTheManual(t *testing.T, comment, dir string, db storage.Config) {
	t.Helper()
	shell := exec.Command("sh", "-euc", fromTheManual(t, comment))
	shell.Dir, shell.Env = dir, append(os.Environ(), "JOGAK_DATA_DIR="+db.DataDir, "JOGAK_DATABASE_URL="+db.DatabaseURL)
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", comment, err, output)
	}
}

func TestABackupMadeDuringPlayIsRestored(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		engine, program, restored := "SQLite", "sqlite3", storage.Config{DataDir: filepath.Join(t.TempDir(), "new folder")}
		if db.DatabaseURL != "" {
			engine, program, restored = "PostgreSQL", "pg_dump", testkit.NewPostgres(t)
		}
		testkit.NeedPrograms(t, program)
		h, server := populate(t, db)
		rooms := newLedgers(t, 1, server.URL)
		busy := rooms[0].table
		rooms.playOn(server.URL)
		before, folder := rooms[0].version, t.TempDir()

		stopped := rooms.play(untilTheFault)
		runFromTheManual(t, "Back up "+engine, folder, db)
		stop(t, server)
		stopped()
		runFromTheManual(t, "Restore "+engine, folder, restored)

		rooms[0].moveTo([]string{h.carryOn(t, restored).URL})
		if room := busy.Host().Room(); room.Int("version") < before {
			t.Errorf("version %d was answered before the backup, and it has %s", before, room)
		}
		if room := busy.Finish().Host().Room(); !room.Bool("result.complete") {
			t.Errorf("the round that was in play did not finish: %s", room)
		}
	})
}
