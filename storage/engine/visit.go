package engine

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/uptrace/bun"
)

// Visit opens a server's database for one of the operator's commands, whether or not the server is
// running. It makes and migrates nothing, and neither hears nor tells the nodes.
func Visit(ctx context.Context, config Config) (_ *DB, err error) {
	db := newDB(config)
	if config.DatabaseURL != "" {
		db.Writes, db.location, err = connectToTransfer(config.DatabaseURL)
	} else {
		db.Writes, db.location, err = visitSQLite(config.DataDir)
	}
	if err != nil {
		return nil, err
	}
	db.Reads, db.closers = db.Writes, []func() error{db.Writes.Close}
	if err := checkMigrated(ctx, db.Reads, config.Schema.Migrations); err != nil {
		return nil, errors.Join(fmt.Errorf("can't use %s: %w", db.location, err), db.Close())
	}
	return db, nil
}

// visitSQLite may be run as root: SQLite gives the files that it makes beside a database to that database's owner.
func visitSQLite(dir string) (db *bun.DB, location string, err error) {
	if location, err = filepath.Abs(filepath.Join(dir, sqliteFile)); err != nil {
		return nil, "", err
	}
	if _, err := os.Stat(location); err != nil {
		return nil, "", fmt.Errorf("can't find the database; %s: %w", WhichDatabase, err)
	}
	db, err = connectSQLite(location, 1, "&mode=rw&_pragma=secure_delete(1)")
	return db, location, err
}

func checkMigrated(ctx context.Context, db bun.IDB, migrations Migrations) error {
	switch pending, err := migrations.pending(ctx, db); {
	case err != nil:
		return err
	case len(pending) == len(migrations):
		return errors.New("no Jogak has used it; " + WhichDatabase)
	case len(pending) > 0:
		return errors.New("it is an earlier Jogak's; start this version on it first")
	}
	return nil
}

const (
	// PostgreSQL sends nothing while it loads a table, so a read may have to wait that long.
	transferTimeout  = 24 * time.Hour
	transferSettings = sessionSettings + "SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0;"
)

// WhichDatabase is advice for an operator whose command has found the wrong database, or none.
const WhichDatabase = "give the server's --data-dir or --database-url"

// connectToTransfer opens PostgreSQL with limits that allow for copying a whole database.
func connectToTransfer(databaseURL string) (db *bun.DB, location string, err error) {
	config, _, err := readPostgresURL(databaseURL)
	if err != nil {
		return nil, "", err
	}
	db, err = connectPostgres(config, transferTimeout, transferSettings)
	return db, postgresLocation(config), err
}
