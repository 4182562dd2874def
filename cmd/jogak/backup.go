package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/jogak-game/jogak/storage"
)

// standardStream as a file's name is standard output or input, by which a backup leaves or enters a container.
const standardStream = "-"

var errInterrupted = errors.New("interrupted; nothing was written")

func backUp(ctx context.Context, db storage.Config, name string) (err error) {
	var location string
	write := func(file io.Writer) (err error) {
		location, err = storage.Backup(ctx, db, file, version, showProgress(os.Stderr))
		return err
	}
	if name == standardStream {
		return write(os.Stdout)
	}
	if err := writeNewFile(name, write); err != nil {
		return orInterrupted(ctx, err)
	}
	fmt.Printf("Backed up %s to %s. It holds photos and sign-ins, so keep it private.\n", location, name)
	return nil
}

// writeNewFile makes a file that only its owner can read, and that has its name only once it is whole and on disk.
func writeNewFile(name string, write func(io.Writer) error) error {
	if _, err := os.Lstat(name); err == nil {
		return fmt.Errorf("%s already exists; give the name of a new file", name)
	}
	file, err := os.CreateTemp(filepath.Dir(name), filepath.Base(name)+".*.unfinished")
	if err != nil {
		return fmt.Errorf("can't write %s: %w", name, errors.Unwrap(err))
	}
	defer os.Remove(file.Name())
	if err := cmp.Or(write(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return os.Rename(file.Name(), name)
}

func restore(ctx context.Context, db storage.Config, name string) (err error) {
	file := os.Stdin
	if name != standardStream {
		if file, err = os.Open(name); err != nil {
			return err
		}
		defer file.Close()
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return fmt.Errorf("%s is a folder; give the file that jogak backup wrote", name)
	}
	header, location, err := storage.Restore(ctx, db, file, showProgress(os.Stderr))
	if err != nil {
		return orInterrupted(ctx, fmt.Errorf("can't restore %s: %w", file.Name(), err))
	}
	fmt.Printf("Restored the backup of %s into %s.\n", header.MadeAt.Local().Format("2006-01-02 15:04 MST"), location)
	return nil
}

func orInterrupted(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

// showProgress prints a line every second, and so nothing for short work.
func showProgress(out io.Writer) storage.Progress {
	last := time.Now()
	return func(table string, done, rows int64) {
		if time.Since(last) >= time.Second {
			last = time.Now()
			fmt.Fprintf(out, "%s: %s of %s\n", table, humanize.Comma(done), humanize.Comma(rows))
		}
	}
}
