package storage

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/uptrace/bun"
)

// Visit opens a server's database for one of the operator's commands, whether or not the server is
// running. It makes and migrates nothing, and starts no writer, so it is not for rooms.
func Visit(ctx context.Context, config Config) (_ *Store, err error) {
	s := &Store{hints: newHints()}
	s.life, s.stop = context.WithCancel(context.Background())
	if config.DatabaseURL != "" {
		s.writes, s.location, err = connectToTransfer(config.DatabaseURL)
	} else {
		s.writes, s.location, err = visitSQLite(config.DataDir)
	}
	if err != nil {
		return nil, err
	}
	s.reads, s.closers = s.writes, []func() error{s.writes.Close}
	if err := checkMigrated(ctx, s.reads); err != nil {
		return nil, errors.Join(fmt.Errorf("can't use %s: %w", s.location, err), s.Close())
	}
	return s, nil
}

// visitSQLite may be run as root: SQLite gives the files that it makes beside a database to that database's owner.
func visitSQLite(dir string) (db *bun.DB, location string, err error) {
	if location, err = filepath.Abs(filepath.Join(dir, sqliteFile)); err != nil {
		return nil, "", err
	}
	if _, err := os.Stat(location); err != nil {
		return nil, "", fmt.Errorf("can't find the database; %s: %w", whichDatabase, err)
	}
	db, err = connectSQLite(location, 1, "&mode=rw&_pragma=secure_delete(1)")
	return db, location, err
}

func checkMigrated(ctx context.Context, db bun.IDB) error {
	switch pending, err := pendingMigrations(ctx, db); {
	case err != nil:
		return err
	case len(pending) == len(knownMigrations().Sorted()):
		return errors.New("no Jogak has used it; " + whichDatabase)
	case len(pending) > 0:
		return errors.New("it is an earlier Jogak's; start this version on it first")
	}
	return nil
}
