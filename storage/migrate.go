package storage

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"
	"github.com/uptrace/bun/migrate"
)

// All the migrations of an upgrade and their records are one transaction, so each runs exactly once, and
// a failure leaves the earlier release's database. Only 0001 has to be repeatable: 0.1.0 recorded it
// afterwards, and may have been killed in between.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrations are written once for both engines, with these words for what differs. What stands
// between {postgres} and {/postgres}, or {sqlite} and {/sqlite}, is a comment to the other engine.
var dialectWords = map[dialect.Name]*strings.Replacer{
	dialect.PG: strings.NewReplacer("{key}", `TEXT COLLATE "C"`, "{bytes}", "BYTEA", "{clustered}", "",
		"{postgres}", "", "{/postgres}", "", "{sqlite}", "/*", "{/sqlite}", "*/"),
	dialect.SQLite: strings.NewReplacer("{key}", "TEXT", "{bytes}", "BLOB", "{clustered}", "WITHOUT ROWID",
		"{postgres}", "/*", "{/postgres}", "*/", "{sqlite}", "", "{/sqlite}", ""),
}

const migrationRecords = "bun_migrations"

func knownMigrations() *migrate.Migrations {
	files, _ := fs.ReadDir(migrationFiles, "migrations") // It is embedded.
	known := migrate.NewMigrations()
	for _, file := range files {
		number, title, _ := strings.Cut(file.Name(), "_")
		known.Add(migrate.Migration{Name: number, Comment: title})
	}
	return known
}

// migrationsNamed also reports whether this release knows them all.
func migrationsNamed(names []string) (found []migrate.Migration, all bool) {
	found = slices.DeleteFunc(knownMigrations().Sorted(), func(m migrate.Migration) bool { return !slices.Contains(names, m.Name) })
	return found, len(found) == len(names)
}

// recordedMigrations returns the names of those that a database has had.
func recordedMigrations(ctx context.Context, db bun.IDB) (names []string, err error) {
	query := "SELECT count(*) > 0 FROM sqlite_schema WHERE name = ?"
	if db.Dialect().Name() == dialect.PG {
		query = "SELECT to_regclass(?) IS NOT NULL"
	}
	var hasRecords bool
	if err = db.NewRaw(query, migrationRecords).Scan(ctx, &hasRecords); hasRecords {
		err = db.NewRaw("SELECT name FROM ? ORDER BY name", bun.Ident(migrationRecords)).Scan(ctx, &names)
	}
	return names, err
}

// pendingMigrations returns those that a database has yet to have.
func pendingMigrations(ctx context.Context, db bun.IDB) ([]migrate.Migration, error) {
	recorded, err := recordedMigrations(ctx, db)
	if err != nil {
		return nil, err
	}
	if _, known := migrationsNamed(recorded); !known {
		return nil, fmt.Errorf("a newer Jogak has migrated it (to %s); run that version or a later one", slices.Max(recorded))
	}
	return slices.DeleteFunc(knownMigrations().Sorted(), func(m migrate.Migration) bool { return slices.Contains(recorded, m.Name) }), nil
}

// runMigrations brings a database up to date.
func runMigrations(ctx context.Context, db *bun.DB) error {
	pending, err := pendingMigrations(ctx, db)
	if len(pending) == 0 {
		return err
	}
	return notUpgraded(pending, db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error { return applyMigrations(ctx, tx, pending) }))
}

// notUpgraded adds the way back to a failure of migrations, unless the database was new.
func notUpgraded(pending []migrate.Migration, err error) error {
	if err == nil || len(pending) == len(knownMigrations().Sorted()) {
		return err
	}
	return fmt.Errorf("it was not upgraded, so the earlier release still opens it: %w", err)
}

// applyMigrations keeps its records in bun's table, where every release looks for migrations that
// it does not know. It does not use bun's Migrate, which writes each record after the commit.
func applyMigrations(ctx context.Context, tx bun.Tx, migrations []migrate.Migration) error {
	if _, err := tx.NewCreateTable().Model((*migrate.Migration)(nil)).ModelTableExpr(migrationRecords).IfNotExists().Exec(ctx); err != nil {
		return err
	}
	for _, migration := range migrations {
		migration.GroupID = 1
		if err := runMigration(ctx, tx, migration); err != nil {
			return fmt.Errorf("migration %s: %w", migration.Name, err)
		}
	}
	return nil
}

func runMigration(ctx context.Context, tx bun.Tx, migration migrate.Migration) error {
	script, err := migrationFiles.ReadFile("migrations/" + migration.Name + "_" + migration.Comment)
	if err != nil {
		return err
	}
	if _, err := tx.Tx.ExecContext(ctx, dialectWords[tx.Dialect().Name()].Replace(string(script))); err != nil {
		return err
	}
	_, err = tx.NewInsert().Model(&migration).ModelTableExpr(migrationRecords).Exec(ctx)
	return err
}
