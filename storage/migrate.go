package storage

import (
	"context"
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"
	"github.com/uptrace/bun/migrate"
)

// A migration runs in one transaction and is marked as applied after that, so a crash between
// the two runs it again: write it so that it can be repeated.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrations are written once for both engines, with these words for what differs.
var dialectWords = map[dialect.Name]*strings.Replacer{
	dialect.PG:     strings.NewReplacer("{key}", `TEXT COLLATE "C"`, "{bytes}", "BYTEA", "{clustered}", ""),
	dialect.SQLite: strings.NewReplacer("{key}", "TEXT", "{bytes}", "BLOB", "{clustered}", "WITHOUT ROWID"),
}

func runMigrations(ctx context.Context, db *bun.DB) error {
	files, err := fs.ReadDir(migrationFiles, "migrations")
	if err != nil {
		return err
	}
	migrations := migrate.NewMigrations()
	for _, file := range files {
		script, err := migrationFiles.ReadFile("migrations/" + file.Name())
		if err != nil {
			return err
		}
		number, _, _ := strings.Cut(file.Name(), "_")
		migrations.Add(migrate.Migration{Name: number, Up: func(ctx context.Context, _ *migrate.Migrator, _ *migrate.Migration) error {
			return db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error {
				_, err := tx.Tx.ExecContext(ctx, dialectWords[db.Dialect().Name()].Replace(string(script)))
				return err
			})
		}})
	}
	migrator := migrate.NewMigrator(db, migrations, migrate.WithMarkAppliedOnSuccess(true))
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
	_, err = migrator.Migrate(ctx)
	return err
}
