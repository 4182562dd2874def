package storage

import (
	"context"
	"database/sql"
	"errors"
)

const (
	// A checkpoint holds up every write while it waits for readers, and a backup may read for minutes.
	checkpointPatienceMillis = 50
	checkpointTries          = 5
)

// scrub leaves nothing of deleted rows in SQLite's files, and gives their space back. Deleting overwrites
// a row with zeros and cuts off the pages that it frees, but only in the write-ahead log.
func (s *Store) scrub(ctx context.Context) error {
	if s.reserve == nil {
		return nil
	}
	return errors.Join(s.wipe(ctx), s.emptyWAL(ctx), s.reserve.refill())
}

// emptyWAL copies the write-ahead log into the database and truncates it. If a reader is in the
// way throughout, that is left to the next sweep.
func (s *Store) emptyWAL(ctx context.Context) (err error) {
	for tries, busy := 0, true; err == nil && busy && tries < checkpointTries; tries++ {
		busy, err = call(ctx, s, s.checkpoint)
	}
	return err
}

func (s *Store) checkpoint(ctx context.Context) (busy bool, err error) {
	conn, err := s.writes.Conn(ctx)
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
