package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/jogak-game/jogak/storage/backup"
	"github.com/jogak-game/jogak/tools/testkit"
)

func aBackup(t *testing.T) []byte {
	t.Helper()
	content, err := os.ReadFile("../../e2e/testdata/releases/0.2.0/sqlite.backup")
	testkit.Must(t, err)
	return content
}

func TestABackupThatFailsLeavesTheEarlierOne(t *testing.T) {
	name, earlier := filepath.Join(t.TempDir(), "family.backup"), aBackup(t)
	testkit.Must(t, os.WriteFile(name, earlier, 0o600))
	_, err := saveBackup(name, func(file io.Writer) (backup.Transfer, error) {
		_, err := file.Write(earlier[:100])
		return backup.Transfer{}, errors.Join(err, io.ErrShortWrite)
	})
	now, _ := os.ReadFile(name)
	if left, _ := filepath.Glob(name + "*"); !errors.Is(err, io.ErrShortWrite) || !slices.Equal(now, earlier) || len(left) != 1 {
		t.Errorf("got %v, and %v with %d of %d bytes", err, left, len(now), len(earlier))
	}
}

func TestABackupRemovesLeftoversAndSparesOneThatIsRunning(t *testing.T) {
	dir, whole := t.TempDir(), aBackup(t)
	name := filepath.Join(dir, "family.backup")
	_, err := saveBackup(name, func(running io.Writer) (backup.Transfer, error) {
		for leftover, content := range map[string][]byte{
			"family.backup.1.unfinished": make([]byte, 100),
			"monday.backup.2.unfinished": whole[:len(whole)/2],
			"sunday.backup.3.unfinished": nil,
			"novel.4.unfinished":         []byte("It was a dark night"),
		} {
			testkit.Must(t, os.WriteFile(filepath.Join(dir, leftover), content, 0o600))
		}
		return saveBackup(name, func(next io.Writer) (backup.Transfer, error) {
			_, err := io.MultiWriter(running, next).Write(whole)
			return backup.Transfer{}, err
		})
	})
	testkit.Must(t, err)
	if left, _ := filepath.Glob(filepath.Join(dir, "*")); !slices.Equal(left, []string{name, filepath.Join(dir, "novel.4.unfinished")}) {
		t.Errorf("the folder has %v", left)
	}
}
