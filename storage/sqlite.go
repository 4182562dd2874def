package storage

import (
	"context"
	"database/sql"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/sqlitedialect"

	"github.com/jogak-game/jogak/model"
)

const (
	sqliteReaders = 4
	sqliteOptions = "_txlock=immediate&_pragma=busy_timeout(3000)&_pragma=journal_mode(WAL)" +
		"&_pragma=synchronous(FULL)&_pragma=foreign_keys(1)"
	// The writer's cache holds the last pages of about a thousand rooms' logs.
	sqliteWriterOptions = "&_pragma=cache_size(-8000)"
)

func (s *Store) openSQLite(ctx context.Context, dir string) (err error) {
	if s.location, err = filepath.Abs(filepath.Join(dir, "jogak.db")); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return fmt.Errorf("can't make the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(dir, "jogak.lock"))
	if mine, err := lock.TryLock(); err != nil {
		return fmt.Errorf("can't lock the data folder: %w", err)
	} else if !mine {
		return fmt.Errorf("another Jogak is using the data folder %s", dir)
	}
	defer func() { s.closers = append(s.closers, lock.Unlock) }()

	if s.writes, err = s.connectSQLite(1, sqliteOptions+sqliteWriterOptions); err != nil {
		return err
	}
	if s.reads, err = s.connectSQLite(sqliteReaders, sqliteOptions); err != nil {
		return err
	}
	if err := runMigrations(ctx, s.writes); err != nil {
		return fmt.Errorf("can't open %s: %w", s.location, err)
	}
	// Holding the lock shows that whoever had these leases is no longer running.
	now := model.TimeOf(time.Now())
	_, err = s.writes.ExecContext(ctx, "UPDATE nodes SET expires_at = ?0 WHERE expires_at > ?0", now)
	return err
}

func (s *Store) connectSQLite(connections int, options string) (*bun.DB, error) {
	file := url.URL{Scheme: "file", OmitHost: true, Path: filepath.ToSlash(s.location), RawQuery: options}
	db, err := sql.Open("sqlite", file.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	s.closers = append(s.closers, db.Close)
	return bun.NewDB(db, sqlitedialect.New()), nil
}
