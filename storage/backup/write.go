// Package backup copies a whole database to a file and back, between either engine and from any
// earlier release. It learns the tables from the migrations, so a new table needs no change here.
package backup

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

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/storage/engine"
)

// Transfer says what a backup or a restore has copied.
type Transfer struct {
	Header
	// Location is where the database is.
	Location string
	Contents storage.Contents
}

// Write writes all that a database contains at one instant. It only reads, so nodes may be running, and
// the database may be an earlier release's. An empty one is refused, as being most likely the wrong one.
func Write(ctx context.Context, config storage.Config, file io.Writer, release string, progress Progress) (done Transfer, err error) {
	done.Location, err = engine.ReadInstant(ctx, config.Engine(), func(ctx context.Context, tx bun.Tx) (err error) {
		var tables []table
		if done.Header, tables, err = describeDatabase(ctx, tx, config.Engine().Schema.Migrations, release); err != nil {
			return err
		}
		if done.Contents, err = storage.CountContents(ctx, tx); err != nil {
			return err
		}
		if done.Contents == (storage.Contents{}) {
			return fmt.Errorf("it has %s; %s", done.Contents, engine.WhichDatabase)
		}
		return writeBackup(ctx, tx, done.Header, tables, file, progress)
	})
	if err != nil {
		return done, fmt.Errorf("can't back up %s: %w", done.Location, err)
	}
	return done, nil
}

func describeDatabase(ctx context.Context, tx bun.Tx, all engine.Migrations, release string) (header Header, tables []table, err error) {
	header = Header{Format: format, Release: release, MadeAt: time.Now().UTC().Truncate(time.Second)}
	if header.Migrations, err = engine.RecordedMigrations(ctx, tx); err != nil {
		return header, nil, err
	}
	if len(header.Migrations) == 0 {
		return header, nil, errors.New("no Jogak has used it; " + engine.WhichDatabase)
	}
	migrations, known := all.Named(header.Migrations)
	if !known {
		return header, nil, errors.New("a newer Jogak has migrated it; back it up with that version or a later one")
	}
	// The image key is drawn at a database's first start and never changes, so its hash identifies the database.
	imageKey, err := storage.ReadSecret(ctx, tx, storage.ImageKey)
	if err != nil {
		return header, nil, err
	}
	header.DatabaseID = fmt.Sprintf("%.16x", sha256.Sum256([]byte(imageKey)))
	tables, err = tablesAfter(ctx, migrations)
	return header, tables, err
}

func writeBackup(ctx context.Context, tx bun.Tx, header Header, tables []table, file io.Writer, progress Progress) error {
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
