package engine

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// The files of a data folder.
const (
	sqliteFile    = "jogak.db"
	walFile       = sqliteFile + "-wal"
	restoringFile = sqliteFile + ".restoring"
	lockFile      = "jogak.lock"
	reserveFile   = "jogak.reserve"
)

var dataFiles = []string{sqliteFile, walFile, sqliteFile + "-shm", restoringFile, lockFile, reserveFile}

// lockDataDir makes the folder if need be, and keeps any other Jogak from writing in it.
func lockDataDir(dir string) (unlock func() error, err error) {
	if err := makeDir(filepath.Clean(dir)); err != nil {
		return nil, fmt.Errorf("can't make the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(dir, lockFile))
	if mine, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("can't lock the data folder: %w", err)
	} else if !mine {
		return nil, fmt.Errorf("another Jogak is using the data folder %s", dir)
	}
	return lock.Unlock, nil
}

// makeDir makes a private folder, and any that are missing above it.
func makeDir(dir string) error {
	parent := filepath.Dir(dir)
	if _, err := os.Stat(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := makeDir(parent); err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	keepPrivate(parent, filepath.Base(dir), 0o700)
	return nil
}

// prepareFiles makes the named files if they are missing, and leaves all of a data folder's files to its
// owner alone. SQLite gives those that it adds the mode of the database and, when run by root, its owner.
func prepareFiles(dir string, names ...string) error {
	for _, name := range names {
		// Closing a file that exists would drop any locks that SQLite has on it in this process.
		file, err := os.OpenFile(filepath.Join(dir, name), os.O_CREATE|os.O_EXCL, 0o600)
		if err == nil {
			err = file.Close()
		}
		if err != nil && !errors.Is(err, fs.ErrExist) {
			return fmt.Errorf("can't write in the data folder: %w", err)
		}
	}
	for _, name := range dataFiles {
		keepPrivate(dir, name, 0o600)
	}
	return nil
}

// keepPrivate sets the mode of what a folder has under a name, if anything, and gives it to the folder's owner if
// root made it. It follows no link out of the folder. A failure stops nothing, since some filesystems have no modes.
func keepPrivate(dir, name string, mode fs.FileMode) {
	folder, err := os.OpenRoot(dir)
	if err == nil {
		defer folder.Close()
		err = errors.Join(folder.Chmod(name, mode), handOverFromRoot(folder, name))
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		slog.Warn("a file can't be made private", "file", filepath.Join(dir, name), "error", err)
	}
}
