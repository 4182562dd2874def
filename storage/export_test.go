package storage

import (
	"context"
	"database/sql"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

const MaxPreparedRows = maxPreparedRows

// StopListening makes a store deaf to other nodes, and leaves no goroutine waiting on the network,
// which would keep fake time from passing.
func (s *Store) StopListening() error { return s.db.StopListening() }

// Setting returns one of PostgreSQL's settings, as the store's own connections have it.
func (s *Store) Setting(name string) (value string, err error) {
	err = s.db.Reads.QueryRow("SELECT current_setting(?)", name).Scan(&value)
	return value, err
}

// MigratePostgres makes the tables, with none of Open's checks.
func MigratePostgres(ctx context.Context, db *sql.DB) error {
	return bun.NewDB(db, pgdialect.New()).RunInTx(ctx, nil, schema.Migrations.Apply)
}

// AppendAsOneBatch commits log rows in one statement, as the writer does with those that it finds waiting.
func (s *Store) AppendAsOneBatch(ctx context.Context, commits []Commit) error {
	rows, err := convert(commits, logRowOf)
	if err == nil {
		_, err = s.Log.insertLogRows(ctx, rows)
	}
	return err
}
