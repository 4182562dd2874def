package engine

import (
	"context"
	"database/sql"
	"errors"
)

const (
	// A checkpoint delays every write while it waits for readers, and a backup may read for minutes.
	checkpointPatienceMillis = 50
	checkpointTries          = 5
)

// Scrub leaves nothing of deleted rows in SQLite's files, and gives their space back. Deleting overwrites
// a row with zeros and cuts off the pages that it frees, but only in the write-ahead log.
func (db *DB) Scrub(ctx context.Context) error {
	if db.reserve == nil {
		return nil
	}
	return errors.Join(db.wipe(ctx), db.emptyWAL(ctx), db.reserve.refill())
}

// emptyWAL copies the write-ahead log into the database and truncates it. If a reader is in the
// way throughout, that is left to the next sweep.
func (db *DB) emptyWAL(ctx context.Context) (err error) {
	for tries, busy := 0, true; err == nil && busy && tries < checkpointTries; tries++ {
		busy, err = Call(ctx, db, db.checkpoint)
	}
	return err
}

func (db *DB) checkpoint(ctx context.Context) (busy bool, err error) {
	conn, err := db.Writes.Conn(ctx)
	if err != nil {
		return false, err
	}
	defer conn.Close()
	waitFor := func(millis int) error {
		_, err := conn.ExecContext(context.WithoutCancel(ctx), "PRAGMA busy_timeout = ?", millis)
		return err
	}
	if err := waitFor(checkpointPatienceMillis); err != nil {
		return false, err
	}
	err = conn.QueryRowContext(ctx, "PRAGMA wal_checkpoint(TRUNCATE)").Scan(&busy, new(sql.NullInt64), new(sql.NullInt64))
	return busy, errors.Join(err, waitFor(sqlitePatienceMillis))
}

// CheckpointAside copies SQLite's write-ahead log into the database, while writes go on. Otherwise the
// write that fills the log does that, and all others wait for it.
func (db *DB) CheckpointAside(ctx context.Context) error {
	if db.IsPostgres() {
		return nil
	}
	_, err := Call(ctx, db, func(ctx context.Context) (sql.Result, error) {
		return db.Reads.ExecContext(ctx, "PRAGMA wal_checkpoint(PASSIVE)")
	})
	return err
}
