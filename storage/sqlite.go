package storage

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"sync/atomic"
	"time"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/sqlitedialect"

	"github.com/jogak-game/jogak/model"
)

const (
	sqliteReaders        = 4
	sqlitePatienceMillis = 3000
	// On macOS, a commit without fullfsync reaches only the drive's cache.
	sqliteOptions = "&_txlock=immediate&_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=foreign_keys(1)"
	// The writer's cache holds the last pages of about a thousand rooms' logs.
	sqliteWriterOptions = "&_pragma=cache_size(-8000)&_pragma=secure_delete(1)&_pragma=wal_autocheckpoint(%d)"
)

func (s *Store) openSQLite(ctx context.Context, dir string) (err error) {
	if s.location, err = filepath.Abs(filepath.Join(dir, sqliteFile)); err != nil {
		return err
	}
	unlock, err := lockDataDir(dir)
	if err != nil {
		return err
	}
	defer func() { s.closers = append(s.closers, unlock) }()

	if err := prepareFiles(dir, sqliteFile, reserveFile); err != nil {
		return err
	}
	if s.reserve, err = openReserve(filepath.Dir(s.location)); err != nil {
		return fmt.Errorf("can't reserve space in the data folder: %w", err)
	}
	s.closers = append(s.closers, s.reserve.file.Close)
	if err := upgradeSQLite(ctx, s.location, s.reserve); err != nil {
		return fmt.Errorf("can't open %s: %w", s.location, err)
	}
	if s.writes, err = connectSQLite(s.location, 1, fmt.Sprintf(sqliteWriterOptions, s.reserve.walPages())); err != nil {
		return err
	}
	s.closers = append(s.closers, s.writes.Close)
	s.logInserts = make([]atomic.Pointer[sql.Stmt], maxPreparedRows)
	if s.reads, err = connectSQLite(s.location, sqliteReaders, ""); err != nil {
		return err
	}
	s.closers = append(s.closers, s.reads.Close)
	// Holding the lock shows that whoever had these leases is no longer running.
	now := model.TimeOf(time.Now())
	if _, err = s.writes.ExecContext(ctx, "UPDATE nodes SET expires_at = ?0 WHERE expires_at > ?0", now); err != nil {
		return fmt.Errorf("can't write to %s: %w", s.location, err)
	}
	return s.reserve.refill()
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
