package backup

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/storage/engine"
)

// Restore loads a backup into an empty database: all of it, or nothing. The tables are as they were
// when it was made, and the next start migrates them.
func Restore(ctx context.Context, config storage.Config, file io.Reader, progress Progress) (done Transfer, err error) {
	r, err := openBackup(file)
	if err != nil {
		return done, err
	}
	migrations, known := config.Engine().Schema.Migrations.Named(r.Migrations)
	if !known || r.Format > format {
		return done, r.explain(fmt.Errorf("it is from a newer Jogak, %s; restore it with that version or a later one", r.Release))
	}
	done.Header = r.Header
	load := func(ctx context.Context, tx bun.Tx) error {
		err := loadBackup(ctx, tx, r, migrations, progress)
		if err == nil {
			done.Contents, err = storage.CountContents(ctx, tx)
		}
		if err != nil && ctx.Err() == nil {
			return r.explain(err)
		}
		return err
	}
	done.Location, err = engine.Fill(ctx, config.Engine(), load)
	return done, err
}

// loadBackup makes the backup's tables in an empty database, and fills them.
func loadBackup(ctx context.Context, tx bun.Tx, r *reader, migrations engine.Migrations, progress Progress) error {
	tables, err := tablesAfter(ctx, migrations)
	if err != nil {
		return err
	}
	if err := migrations.Apply(ctx, tx); err != nil {
		return err
	}
	// Triggers would refuse some rows, such as the log of a room that has since been deleted.
	before, after, err := triggerSwitches(ctx, tx, tables)
	if err != nil {
		return err
	}
	// A migration may give a table its first rows, and the backup has those too.
	for _, t := range slices.Backward(tables) {
		before = append(before, fmt.Sprintf("DELETE FROM %q", t.name))
	}
	if _, err := tx.Tx.ExecContext(ctx, strings.Join(before, ";")); err != nil {
		return err
	}
	for len(tables) > 0 {
		var header tableHeader
		if r.lines.Decode(&header) != nil {
			return errDamaged
		}
		i := slices.IndexFunc(tables, func(t table) bool { return t.name == header.Table && slices.Equal(t.columns, header.Columns) })
		if i < 0 {
			return errDamaged
		}
		if err := loadTable(ctx, tx, r, tables[i], header.Rows, progress); err != nil {
			return fmt.Errorf("%s: %w", header.Table, err)
		}
		tables = slices.Delete(tables, i, i+1)
	}
	for _, statement := range after {
		if _, err := tx.Tx.ExecContext(ctx, statement); err != nil {
			return err
		}
	}
	return r.end()
}

// triggerSwitches returns the statements that turn the tables' triggers off and on. Foreign keys stay on.
func triggerSwitches(ctx context.Context, tx bun.Tx, tables []table) (off, on []string, err error) {
	if tx.Dialect().Name() == dialect.SQLite {
		err = tx.NewRaw(`SELECT format('DROP TRIGGER "%w"', name), sql FROM sqlite_schema WHERE type = 'trigger'`).Scan(ctx, &off, &on)
		return off, on, err
	}
	for _, t := range tables {
		off = append(off, fmt.Sprintf("ALTER TABLE %q DISABLE TRIGGER USER", t.name))
		on = append(on, fmt.Sprintf("ALTER TABLE %q ENABLE TRIGGER USER", t.name))
	}
	return off, on, nil
}

func loadTable(ctx context.Context, tx bun.Tx, r *reader, t table, rows int64, progress Progress) error {
	isPostgres := tx.Dialect().Name() == dialect.PG
	statement := fmt.Sprintf("INSERT INTO %q (%s) VALUES (?%s)", t.name, t.columnList(), strings.Repeat(", ?", len(t.columns)-1))
	if isPostgres {
		statement = fmt.Sprintf("COPY %q (%s) FROM STDIN", t.name, t.columnList())
	}
	add, err := tx.PrepareContext(ctx, statement)
	if err != nil {
		return err
	}
	defer add.Close()
	for done := range rows {
		values, err := r.row(t)
		if err != nil {
			return err
		}
		if _, err := add.ExecContext(ctx, values...); err != nil {
			return err
		}
		progress(t.name, done+1, rows)
	}
	if isPostgres {
		// With no values, lib/pq ends the COPY and reports how it went.
		_, err = add.ExecContext(ctx)
	}
	return err
}
