package storage

import (
	"bufio"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/uptrace/bun"
)

const (
	// PostgreSQL says nothing for as long as one table takes to load.
	transferTimeout  = 24 * time.Hour
	transferSettings = sessionSettings + "SET statement_timeout = 0; SET idle_in_transaction_session_timeout = 0;"
)

const whichDatabase = "give the server's --data-dir or --database-url"

// Transfer says what a backup or a restore has copied.
type Transfer struct {
	BackupHeader
	// Location is where the database is.
	Location string
	Contents Contents
}

// Backup writes all that a database held at one instant. It only reads, so nodes may be running, and
// the database may be an earlier release's. An empty one is refused, as being most likely the wrong one.
func Backup(ctx context.Context, config Config, file io.Writer, release string, progress Progress) (done Transfer, err error) {
	done.Location, err = readDatabase(ctx, config, func(ctx context.Context, tx bun.Tx) (err error) {
		var tables []table
		if done.BackupHeader, tables, err = describeDatabase(ctx, tx, release); err != nil {
			return err
		}
		if done.Contents, err = countContents(ctx, tx); err != nil {
			return err
		}
		if done.Contents == (Contents{}) {
			return fmt.Errorf("it has %s; %s", done.Contents, whichDatabase)
		}
		return writeBackup(ctx, tx, done.BackupHeader, tables, file, progress)
	})
	if err != nil {
		return done, fmt.Errorf("can't back up %s: %w", done.Location, err)
	}
	return done, nil
}

func connectToTransfer(databaseURL string) (db *bun.DB, location string, err error) {
	config, _, err := readPostgresURL(databaseURL)
	if err != nil {
		return nil, "", err
	}
	db, err = connectPostgres(config, transferTimeout, transferSettings)
	return db, postgresLocation(config), err
}

func describeDatabase(ctx context.Context, tx bun.Tx, release string) (header BackupHeader, tables []table, err error) {
	header = BackupHeader{Format: backupFormat, Release: release, MadeAt: time.Now().UTC().Truncate(time.Second)}
	if header.Migrations, err = recordedMigrations(ctx, tx); err != nil {
		return header, nil, err
	}
	if len(header.Migrations) == 0 {
		return header, nil, errors.New("no Jogak has used it; " + whichDatabase)
	}
	migrations, known := migrationsNamed(header.Migrations)
	if !known {
		return header, nil, errors.New("a newer Jogak has migrated it; back it up with that version or a later one")
	}
	// The image key is drawn at a database's first start, and never again.
	var imageKey string
	if err := tx.NewRaw("SELECT value FROM secrets WHERE name = 'image-key'").Scan(ctx, &imageKey); orMissing(err, nil) != nil {
		return header, nil, err
	}
	header.DatabaseID = fmt.Sprintf("%.16x", sha256.Sum256([]byte(imageKey)))
	tables, err = tablesAfter(ctx, migrations)
	return header, tables, err
}

func writeBackup(ctx context.Context, tx bun.Tx, header BackupHeader, tables []table, file io.Writer, progress Progress) error {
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
