package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/sqlitedialect"
)

// Restore loads a backup into an empty database: all of it, or nothing. The tables are as they were
// when it was made, and the next Open migrates them.
func Restore(ctx context.Context, config Config, file io.Reader, progress Progress) (done Transfer, err error) {
	backup, err := openBackup(file)
	if err != nil {
		return done, err
	}
	migrations, known := migrationsNamed(backup.Migrations)
	if !known || backup.Format > backupFormat {
		return done, backup.explain(fmt.Errorf("it is from a newer Jogak, %s; restore it with that version or a later one", backup.Release))
	}
	done.BackupHeader = backup.BackupHeader
	load := func(ctx context.Context, tx bun.Tx) error {
		err := loadBackup(ctx, tx, backup, migrations, progress)
		if err == nil {
			done.Contents, err = countContents(ctx, tx)
		}
		if err != nil && ctx.Err() == nil {
			return backup.explain(err)
		}
		return err
	}
	if config.DatabaseURL != "" {
		done.Location, err = restorePostgres(ctx, config.DatabaseURL, load)
	} else {
		done.Location, err = restoreSQLite(ctx, config.DataDir, load)
	}
	return done, err
}

// restorePostgres loads in one transaction. A node that starts meanwhile waits for it.
func restorePostgres(ctx context.Context, databaseURL string, load func(context.Context, bun.Tx) error) (location string, err error) {
	db, location, err := connectToTransfer(databaseURL)
	if err != nil {
		return location, err
	}
	defer db.Close()
	if err := db.PingContext(ctx); err != nil {
		return location, fmt.Errorf("can't reach %s: %w", location, err)
	}
	return location, db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
		if _, err := tx.ExecContext(ctx, "SELECT pg_advisory_xact_lock(?)", migrationLock); err != nil {
			return err
		}
		var hasTables bool
		if err := tx.NewRaw("SELECT EXISTS (SELECT 1 FROM pg_tables WHERE schemaname = current_schema())").Scan(ctx, &hasTables); err != nil {
			return err
		}
		if hasTables {
			return fmt.Errorf("%s is not empty; restore into a new database, before any Jogak starts on it", location)
		}
		if err := checkEncoding(ctx, tx); err != nil {
			return fmt.Errorf("can't use %s: %w", location, err)
		}
		return load(ctx, tx)
	})
}

// restoreSQLite builds the database under another name, and gives it its own once it is whole.
func restoreSQLite(ctx context.Context, dir string, load func(context.Context, bun.Tx) error) (location string, err error) {
	if location, err = filepath.Abs(filepath.Join(dir, sqliteFile)); err != nil {
		return location, err
	}
	unlock, err := lockDataDir(dir)
	if err != nil {
		return location, err
	}
	defer func() { err = errors.Join(err, unlock()) }()
	// SQLite would apply another database's write-ahead log to the new one.
	for _, name := range []string{location, filepath.Join(filepath.Dir(location), walFile)} {
		if info, err := os.Stat(name); err == nil && info.Size() > 0 {
			return location, fmt.Errorf("the data folder is not empty: it has %s; move the folder aside, or give a new one with --data-dir", name)
		}
	}
	unfinished := filepath.Join(filepath.Dir(location), restoringFile)
	// A restore that was killed may have left one.
	if err := os.Remove(unfinished); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return location, err
	}
	defer os.Remove(unfinished)
	if err := prepareFiles(dir, restoringFile); err != nil {
		return location, err
	}
	file, err := sql.Open("sqlite", "file:"+url.PathEscape(unfinished)+
		"?_pragma=auto_vacuum(FULL)&_pragma=journal_mode(MEMORY)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=foreign_keys(1)")
	if err != nil {
		return location, err
	}
	if err := errors.Join(bun.NewDB(file, sqlitedialect.New()).RunInTx(ctx, nil, load), file.Close()); err != nil {
		return location, err
	}
	return location, os.Rename(unfinished, location)
}
