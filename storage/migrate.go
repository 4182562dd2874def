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

// A migration and its record are one transaction, so it runs exactly once. Only 0001 has to be
// repeatable: 0.1.0 recorded it afterwards, and may have been killed in between.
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

// runMigrations keeps its records in bun's table, where every release looks for migrations that
// it does not know. It does not use bun's Migrate, which writes each record after the commit.
func runMigrations(ctx context.Context, db *bun.DB) error {
	migrator := migrate.NewMigrator(db, knownMigrations())
	if err := migrator.Init(ctx); err != nil {
		return err
	}
	unknown, err := migrator.MissingMigrations(ctx)
	if err != nil {
		return err
	}
	if len(unknown) > 0 {
		return fmt.Errorf("a newer Jogak has migrated it (to %s); run that version or a later one", unknown[0].Name)
	}
	all, err := migrator.MigrationsWithStatus(ctx)
	if err != nil {
		return err
	}
	for _, migration := range all.Unapplied() {
		migration.GroupID = all.LastGroupID() + 1
		err := db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error { return runMigration(ctx, tx, migration) })
		if err != nil {
			return fmt.Errorf("migration %s: %w", migration.Name, err)
		}
	}
	return nil
}

// migrateFromNothing runs some migrations in an empty database, all in the caller's transaction.
func migrateFromNothing(ctx context.Context, tx bun.Tx, migrations []migrate.Migration) error {
	if _, err := tx.NewCreateTable().Model((*migrate.Migration)(nil)).ModelTableExpr(migrationRecords).Exec(ctx); err != nil {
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
