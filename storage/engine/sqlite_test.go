package engine

import (
	"os"
	"path/filepath"
	"testing"
)

func TestSQLiteOpensAnyPathAndFlushesInFull(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "조각 100%")
	if err := os.Mkdir(dir, 0o700); err != nil {
		t.Fatal(err)
	}
	// Two slashes start a UNC path on Windows, and elsewhere are the same as one.
	for _, path := range []string{"/" + filepath.Join(dir, "unc.db"), filepath.Join(dir, "a?b#c&d.db")} {
		db, err := connectSQLite(path, 1, "")
		if err != nil {
			t.Fatal(err)
		}
		var full bool
		if err := db.QueryRowContext(t.Context(), "PRAGMA fullfsync").Scan(&full); err != nil || !full {
			t.Errorf("%s: fullfsync is %v, %v", path, full, err)
		}
		if _, err := os.Stat(path); err != nil {
			t.Error(err)
		}
		if err := db.Close(); err != nil {
			t.Error(err)
		}
	}
}
