package engine

import (
	"context"
	"database/sql"
	"errors"

	"github.com/uptrace/bun"
)

// Tx is a transaction, and the hints to send once it has committed.
type Tx struct {
	bun.Tx
	// WantsSweep says that it has deleted something that only a sweep can finish removing.
	WantsSweep bool
	topics     []Topic
	db         *DB
}

// IsPostgres reports whether other transactions can run beside this one.
func (tx *Tx) IsPostgres() bool { return tx.db.IsPostgres() }

// Announce hints on the topics, at every node, when the transaction has committed.
func (tx *Tx) Announce(topics ...Topic) { tx.topics = append(tx.topics, topics...) }

// Bound returns the plain transaction, which takes $1 placeholders and sends its arguments apart from
// the SQL. bun writes them into the SQL, which is slow for large ones.
func (tx *Tx) Bound() *sql.Tx { return tx.Tx.Tx }

// Run runs a statement and reports whether it changed any row.
func (tx *Tx) Run(ctx context.Context, query string, args ...any) (changed bool, err error) {
	result, err := tx.ExecContext(ctx, query, args...)
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// Write runs fn in a transaction. Even a single statement gets one: outside a transaction,
// database/sql sends a statement again when its connection drops.
func Write[T any](ctx context.Context, db *DB, fn func(context.Context, *Tx) (T, error)) (T, error) {
	return Call(ctx, db, func(ctx context.Context) (result T, err error) {
		tx := &Tx{db: db}
		err = db.Writes.RunInTx(ctx, nil, func(ctx context.Context, inner bun.Tx) (err error) {
			tx.Tx = inner
			result, err = fn(ctx, tx)
			return err
		})
		// A commit whose answer was lost may have been made.
		if err == nil || isOutage(err) {
			db.Hints.Hear(tx.topics...)
			db.Hints.TellOthers(tx.topics...)
		}
		if err == nil && tx.WantsSweep {
			db.wipes.clean.Store(false)
			nudge(db.sweepWanted)
		}
		return result, err
	})
}

// Change is Write for a transaction with no result.
func (db *DB) Change(ctx context.Context, fn func(context.Context, *Tx) error) error {
	_, err := Write(ctx, db, func(ctx context.Context, tx *Tx) (struct{}, error) { return struct{}{}, fn(ctx, tx) })
	return err
}

// InSteps runs statements as one transaction, again and again until they change nothing. It is for
// deleting an amount that has no bound, which in one transaction could time out or overrun a full disk.
func (db *DB) InSteps(ctx context.Context, statements []string, args ...any) error {
	for {
		more, err := Write(ctx, db, func(ctx context.Context, tx *Tx) (more bool, _ error) {
			for _, statement := range statements {
				changed, err := tx.Run(ctx, statement, args...)
				if err != nil {
					return false, err
				}
				more = more || changed
			}
			return more, nil
		})
		if err != nil || !more {
			return err
		}
		db.wipes.clean.Store(false)
	}
}

// SelectAll scans every row of a query.
func SelectAll[T any](ctx context.Context, db *DB, query string, args ...any) ([]T, error) {
	return Call(ctx, db, func(ctx context.Context) (rows []T, err error) {
		err = db.Reads.NewRaw(query, args...).Scan(ctx, &rows)
		return rows, err
	})
}

// SelectOne scans the first row of a query, or returns missing.
func SelectOne[T any](ctx context.Context, db *DB, missing error, query string, args ...any) (T, error) {
	return Call(ctx, db, func(ctx context.Context) (row T, err error) {
		err = db.Reads.NewRaw(query, args...).Scan(ctx, &row)
		return row, OrMissing(err, missing)
	})
}

// OrMissing returns missing in place of the error for a query that found no row.
func OrMissing(err, missing error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return missing
	}
	return err
}

// nudge wakes the reader of a channel that has a buffer of one, and never blocks.
func nudge(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
