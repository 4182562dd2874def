package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// manual is the pages that are for a host.
func manual(t *testing.T) (text string) {
	t.Helper()
	for _, name := range []string{"hosting.md", "operations.md", "folder.md"} {
		page, err := os.ReadFile(filepath.Join("..", "docs", name))
		testkit.Must(t, err)
		text += string(page)
	}
	return text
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

// runInShell runs a script in a folder, with jogak first on its PATH.
func runInShell(t *testing.T, script, dir string, db storage.Config) {
	t.Helper()
	programs := t.TempDir()
	testkit.Must(t, os.Symlink(testkit.Binary(t), filepath.Join(programs, "jogak")))
	shell := exec.Command("sh", "-euc", script)
	shell.Dir, shell.Env = dir, append(os.Environ(), "PATH="+programs+":"+os.Getenv("PATH"), "JOGAK_DATA_DIR="+db.DataDir, "JOGAK_DATABASE_URL="+db.DatabaseURL)
	if output, err := shell.CombinedOutput(); err != nil {
		t.Fatalf("%s: %v\n%s", script, err, output)
	}
}
