package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/sqlitedialect"
)

// Fill runs load on a database that must be empty, and keeps all that it writes or nothing. It returns
// where the database is.
func Fill(ctx context.Context, config Config, load func(context.Context, bun.Tx) error) (location string, err error) {
	if config.DatabaseURL != "" {
		return fillPostgres(ctx, config, load)
	}
	return fillSQLite(ctx, config.DataDir, load)
}

// fillPostgres loads in one transaction. A node that starts meanwhile waits for it.
func fillPostgres(ctx context.Context, config Config, load func(context.Context, bun.Tx) error) (location string, err error) {
	db, location, err := connectToTransfer(config.DatabaseURL)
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
		if err := checkEncoding(ctx, tx, config.Schema); err != nil {
			return fmt.Errorf("can't use %s: %w", location, err)
		}
		return load(ctx, tx)
	})
}

// fillSQLite builds the database under another name, and gives it its own once it is whole.
func fillSQLite(ctx context.Context, dir string, load func(context.Context, bun.Tx) error) (location string, err error) {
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
