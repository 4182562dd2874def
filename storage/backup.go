package storage

import (
	"bufio"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/sqlitedialect"
)

const (
	// PostgreSQL says nothing for as long as one table takes to load.
	transferTimeout  = 24 * time.Hour
	transferSettings = sessionSettings + "SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0;"
)

// Backup writes all that a database held at one instant. It only reads, so nodes may be running, and
// the database may be an earlier release's. It returns where the database is.
func Backup(ctx context.Context, config Config, file io.Writer, release string, progress Progress) (location string, err error) {
	db, location, err := connectToRead(config)
	if err != nil {
		return location, err
	}
	defer db.Close()
	err = db.RunInTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, func(ctx context.Context, tx bun.Tx) error {
		return writeBackup(ctx, tx, file, release, progress)
	})
	if err != nil {
		return location, fmt.Errorf("can't back up %s: %w", location, err)
	}
	return location, nil
}

func connectToRead(config Config) (db *bun.DB, location string, err error) {
	if config.DatabaseURL != "" {
		return connectToTransfer(config.DatabaseURL)
	}
	if location, err = filepath.Abs(filepath.Join(config.DataDir, sqliteFile)); err != nil {
		return nil, location, err
	}
	if _, err := os.Stat(location); err != nil {
		return nil, location, fmt.Errorf("can't find the database; give the server's --data-dir or --database-url: %w", err)
	}
	file, err := sql.Open("sqlite", fmt.Sprintf("file:%s?mode=ro&_pragma=busy_timeout(%d)", url.PathEscape(location), sqlitePatienceMillis))
	if err != nil {
		return nil, location, err
	}
	return bun.NewDB(file, sqlitedialect.New()), location, nil
}

func connectToTransfer(databaseURL string) (db *bun.DB, location string, err error) {
	config, _, err := readPostgresURL(databaseURL)
	if err != nil {
		return nil, "", err
	}
	db, err = connectPostgres(config, transferTimeout, transferSettings)
	return db, postgresLocation(config), err
}

func writeBackup(ctx context.Context, tx bun.Tx, file io.Writer, release string, progress Progress) (err error) {
	header := BackupHeader{Format: backupFormat, Release: release, MadeAt: time.Now().UTC().Truncate(time.Second)}
	if header.Migrations, err = recordedMigrations(ctx, tx); err != nil {
		return err
	}
	if len(header.Migrations) == 0 {
		return errors.New("no Jogak has used it")
	}
	migrations, known := migrationsNamed(header.Migrations)
	if !known {
		return errors.New("a newer Jogak has migrated it; back it up with that version or a later one")
	}
	tables, err := tablesAfter(ctx, migrations)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 1<<16)
	packer := gzip.NewWriter(buffered)
	lines := json.NewEncoder(packer)
	if err := lines.Encode(header); err != nil {
		return err
	}
	for _, t := range tables {
		if err := writeTable(ctx, tx, t, lines, progress); err != nil {
			return fmt.Errorf("%s: %w", t.name, err)
		}
	}
	if err := packer.Close(); err != nil {
		return err
	}
	return buffered.Flush()
}

func writeTable(ctx context.Context, tx bun.Tx, t table, lines *json.Encoder, progress Progress) error {
	header := tableHeader{Table: t.name, Columns: t.columns}
	if err := tx.NewRaw("SELECT count(*) FROM ?", bun.Ident(t.name)).Scan(ctx, &header.Rows); err != nil {
		return err
	}
	if err := lines.Encode(header); err != nil {
		return err
	}
	// Both drivers fetch a row only when it is asked for.
	rows, err := tx.QueryContext(ctx, "SELECT ? FROM ?", bun.Safe(t.columnList()), bun.Ident(t.name))
	if err != nil {
		return err
	}
	defer rows.Close()
	values, targets := make([]any, len(t.columns)), make([]any, len(t.columns))
	for i := range values {
		targets[i] = &values[i]
	}
	for done := int64(1); rows.Next(); done++ {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		for i, kind := range t.kinds {
			values[i] = kind.toFile(values[i])
		}
		if err := lines.Encode(values); err != nil {
			return err
		}
		progress(t.name, done, header.Rows)
	}
	return rows.Err()
}
