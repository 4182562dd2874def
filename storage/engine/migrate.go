package engine

import (
	"context"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"
	"github.com/uptrace/bun/migrate"
)

// Migrations are written once for both engines, with these words for what differs. What stands
// between {postgres} and {/postgres}, or {sqlite} and {/sqlite}, is a comment to the other engine.
var dialectWords = map[dialect.Name]*strings.Replacer{
	dialect.PG: strings.NewReplacer("{key}", `TEXT COLLATE "C"`, "{bytes}", "BYTEA", "{clustered}", "",
		"{postgres}", "", "{/postgres}", "", "{sqlite}", "/*", "{/sqlite}", "*/"),
	dialect.SQLite: strings.NewReplacer("{key}", "TEXT", "{bytes}", "BLOB", "{clustered}", "WITHOUT ROWID",
		"{postgres}", "/*", "{/postgres}", "*/", "{sqlite}", "", "{/sqlite}", ""),
}

// MigrationRecords is the table that lists the migrations that a database has had.
const MigrationRecords = "bun_migrations"

// Migration is one file of SQL, named like 0001_tables.sql.
type Migration struct{ number, script string }

// Migrations are in the order in which they run.
type Migrations []Migration

// MustReadMigrations reads the files of an embedded folder.
func MustReadMigrations(files fs.FS, dir string) (all Migrations) {
	entries, err := fs.ReadDir(files, dir)
	if err != nil {
		panic(err)
	}
	for _, entry := range entries {
		script, err := fs.ReadFile(files, path.Join(dir, entry.Name()))
		if err != nil {
			panic(err)
		}
		number, _, _ := strings.Cut(entry.Name(), "_")
		all = append(all, Migration{number: number, script: string(script)})
	}
	return all
}

// Named returns the migrations that have these numbers, and reports whether it found them all.
func (ms Migrations) Named(numbers []string) (found Migrations, all bool) {
	found = slices.DeleteFunc(slices.Clone(ms), func(m Migration) bool { return !slices.Contains(numbers, m.number) })
	return found, len(found) == len(numbers)
}

// RecordedMigrations returns the numbers of those that a database has had.
func RecordedMigrations(ctx context.Context, db bun.IDB) (names []string, err error) {
	query := "SELECT count(*) > 0 FROM sqlite_schema WHERE name = ?"
	if db.Dialect().Name() == dialect.PG {
		query = "SELECT to_regclass(?) IS NOT NULL"
	}
	var hasRecords bool
	if err = db.NewRaw(query, MigrationRecords).Scan(ctx, &hasRecords); hasRecords {
		err = db.NewRaw("SELECT name FROM ? ORDER BY name", bun.Ident(MigrationRecords)).Scan(ctx, &names)
	}
	return names, err
}

// pending returns those that a database has yet to have.
func (ms Migrations) pending(ctx context.Context, db bun.IDB) (Migrations, error) {
	recorded, err := RecordedMigrations(ctx, db)
	if err != nil {
		return nil, err
	}
	if _, known := ms.Named(recorded); !known {
		return nil, fmt.Errorf("a newer Jogak has migrated it (to %s); run that version or a later one", slices.Max(recorded))
	}
	return slices.DeleteFunc(slices.Clone(ms), func(m Migration) bool { return slices.Contains(recorded, m.number) }), nil
}

// run brings a database up to date. All the migrations and their records are one transaction, so each
// runs exactly once, and a failure leaves the earlier release's database.
func (ms Migrations) run(ctx context.Context, db *bun.DB) error {
	pending, err := ms.pending(ctx, db)
	if len(pending) == 0 {
		return err
	}
	return ms.notUpgraded(pending, db.RunInTx(ctx, nil, pending.Apply))
}

// notUpgraded adds to a failure that the earlier release can still be run, unless the database was new.
func (ms Migrations) notUpgraded(pending Migrations, err error) error {
	if err == nil || len(pending) == len(ms) {
		return err
	}
	return fmt.Errorf("it was not upgraded, so the earlier release still opens it: %w", err)
}

// Apply runs the migrations and records them in bun's table, where every release looks for migrations
// that it does not know. It does not use bun's Migrate, which writes each record after the commit.
func (ms Migrations) Apply(ctx context.Context, tx bun.Tx) error {
	if _, err := tx.NewCreateTable().Model((*migrate.Migration)(nil)).ModelTableExpr(MigrationRecords).IfNotExists().Exec(ctx); err != nil {
		return err
	}
	for _, m := range ms {
		if err := m.apply(ctx, tx); err != nil {
			return fmt.Errorf("migration %s: %w", m.number, err)
		}
	}
	return nil
}

func (m Migration) apply(ctx context.Context, tx bun.Tx) error {
	if _, err := tx.Tx.ExecContext(ctx, dialectWords[tx.Dialect().Name()].Replace(m.script)); err != nil {
		return err
	}
	_, err := tx.NewInsert().Model(&migrate.Migration{Name: m.number, GroupID: 1}).ModelTableExpr(MigrationRecords).Exec(ctx)
	return err
}
