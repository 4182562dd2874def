package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/jogak-game/jogak/storage/backup"
)

// unfinishedName matches the name that a backup has while it is written, and captures the one that it is to have.
var unfinishedName = regexp.MustCompile(`^(.+)\.\d+\.unfinished$`)

// saveBackup makes a file that only its owner can read, and that has its name only once it is whole and on
// disk. It replaces nothing but an earlier backup of the same database.
func saveBackup(name string, write func(io.Writer) (backup.Transfer, error)) (done backup.Transfer, err error) {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	earlier, err := headerOf(name)
	if errors.Is(err, fs.ErrPermission) {
		return done, fmt.Errorf("can't write %s: %w", name, errors.Unwrap(err))
	} else if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return done, fmt.Errorf("%s already exists, and is not a Jogak backup; give another name", name)
	}
	removeLeftovers(name)
	file, release, err := createUnfinished(name)
	if err != nil {
		return done, fmt.Errorf("can't write %s: %w", name, cmp.Or(errors.Unwrap(err), err))
	}
	defer release()
	defer os.Remove(file.Name())
	done, err = write(file)
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return done, err
	}
	if earlier.DatabaseID != "" && earlier.DatabaseID != done.DatabaseID {
		return done, fmt.Errorf("%s is the backup of another database than %s, which has %s; give the server's --data-dir or --database-url, or another name",
			name, done.Location, done.Contents)
	}
	if err := os.Rename(file.Name(), name); err != nil {
		return done, err
	}
	syncFolder(filepath.Dir(name))
	return done, nil
}

// headerOf reads only a plain file, since opening a pipe would wait for a writer.
func headerOf(name string) (header backup.Header, _ error) {
	if info, err := os.Lstat(name); err != nil {
		return header, err
	} else if !info.Mode().IsRegular() {
		return header, fs.ErrInvalid
	}
	file, err := os.Open(name)
	if err != nil {
		return header, err
	}
	defer file.Close()
	return backup.ReadHeader(file)
}

// createUnfinished makes a file that no other backup takes for a leftover, until it is released or the process ends.
func createUnfinished(name string) (file *os.File, release func(), err error) {
	for {
		if file, err = os.CreateTemp(filepath.Dir(name), filepath.Base(name)+".*.unfinished"); err != nil {
			return nil, nil, err
		}
		release = lockFile(file)
		// Another backup may have removed it just before it was locked.
		if _, err := os.Stat(file.Name()); !errors.Is(err, fs.ErrNotExist) {
			return file, release, nil
		}
		release()
		file.Close()
	}
}

// removeLeftovers removes what killed backups have left beside a name, also under others, such as yesterday's date.
// What can't be removed is no reason to go without a backup.
func removeLeftovers(name string) {
	entries, _ := os.ReadDir(filepath.Dir(name))
	for _, entry := range entries {
		match := unfinishedName.FindStringSubmatch(entry.Name())
		if match == nil {
			continue
		}
		path := filepath.Join(filepath.Dir(name), entry.Name())
		info, err := entry.Info()
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if _, err := headerOf(path); err == nil || info.Size() == 0 || match[1] == filepath.Base(name) {
			removeUnlessHeld(path)
		}
	}
}

// syncFolder puts a new name on disk. Where a folder can't be flushed, as on Windows, that is left to the system.
func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync()
		folder.Close()
	}
}
