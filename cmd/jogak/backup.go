package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/storage/backup"
)

// standardStream as a file's name is standard output or input, by which a backup leaves or enters a container.
const standardStream = "-"

var errInterrupted = errors.New("interrupted; nothing was written")

func backUp(ctx context.Context, db storage.Config, name string) (err error) {
	var done backup.Transfer
	write := func(file io.Writer) (backup.Transfer, error) {
		return backup.Write(ctx, db, file, version, showProgress(os.Stderr))
	}
	report := os.Stdout
	if name == standardStream {
		name, report = "standard output", os.Stderr
		done, err = write(os.Stdout)
	} else {
		done, err = saveBackup(name, write)
		err = orInterrupted(ctx, err)
	}
	if err != nil {
		return err
	}
	fmt.Fprintf(report, "Backed up %s, which has %s, to %s. It contains sign-ins too, so keep it private.\n", done.Location, done.Contents, name)
	return nil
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
	done, err := backup.Restore(ctx, db, file, showProgress(os.Stderr))
	if err != nil {
		return orInterrupted(ctx, fmt.Errorf("can't restore %s: %w", file.Name(), err))
	}
	fmt.Printf("Restored the backup of %s into %s, which now has %s.\n", done.MadeAt.Local().Format("2006-01-02 15:04 MST"), done.Location, done.Contents)
	return nil
}

func orInterrupted(ctx context.Context, err error) error {
	if err != nil && ctx.Err() != nil {
		return errInterrupted
	}
	return err
}

// showProgress prints a line every second, and so nothing for short work.
func showProgress(out io.Writer) backup.Progress {
	last := time.Now()
	return func(table string, done, rows int64) {
		if time.Since(last) >= time.Second {
			last = time.Now()
			fmt.Fprintf(out, "%s: %s of %s\n", table, humanize.Comma(done), humanize.Comma(rows))
		}
	}
}
