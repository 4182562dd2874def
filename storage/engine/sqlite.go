package engine

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/sqlitedialect"
)

const (
	sqliteReaders        = 4
	sqlitePatienceMillis = 3000
	// On macOS, a commit without fullfsync reaches only the drive's cache.
	sqliteOptions = "&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=foreign_keys(1)"
	// The writer's cache has space for the last pages of about a thousand rooms' logs. What it keeps in order to
	// undo a statement of many rows stays in memory, and is not written to a temporary file.
	sqliteWriterOptions = "&_pragma=cache_size(-8000)&_pragma=temp_store(memory)&_pragma=secure_delete(1)&_pragma=wal_autocheckpoint(%d)"
)

func (db *DB) openSQLite(ctx context.Context, dir string) (err error) {
	if db.location, err = filepath.Abs(filepath.Join(dir, sqliteFile)); err != nil {
		return err
	}
	unlock, err := lockDataDir(dir)
	if err != nil {
		return err
	}
	defer func() { db.closers = append(db.closers, unlock) }()

	if err := prepareFiles(dir, sqliteFile, reserveFile); err != nil {
		return err
	}
	if db.reserve, err = openReserve(filepath.Dir(db.location)); err != nil {
		return fmt.Errorf("can't reserve space in the data folder: %w", err)
	}
	db.closers = append(db.closers, db.reserve.file.Close)
	if err := upgradeSQLite(ctx, db.location, db.reserve, db.config.Schema.Migrations); err != nil {
		return fmt.Errorf("can't open %s: %w", db.location, err)
	}
	if db.Writes, err = connectSQLite(db.location, 1, fmt.Sprintf(sqliteWriterOptions, db.reserve.walPages())); err != nil {
		return err
	}
	db.closers = append(db.closers, db.Writes.Close)
	if db.Reads, err = connectSQLite(db.location, sqliteReaders, ""); err != nil {
		return err
	}
	db.closers = append(db.closers, db.Reads.Close)
	return db.reserve.refill()
}

func connectSQLite(path string, connections int, options string) (*bun.DB, error) {
	// With its slashes escaped too, no part of a path is taken for a host, as a UNC folder's server would be.
	name := fmt.Sprintf("file:%s?_pragma=busy_timeout(%d)%s%s", url.PathEscape(path), sqlitePatienceMillis, sqliteOptions, options)
	db, err := sql.Open("sqlite", name)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return bun.NewDB(db, sqlitedialect.New()), nil
}
