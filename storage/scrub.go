package storage

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"

	"github.com/uptrace/bun"
)

const (
	// pagesPerShrink keeps a step short, and its writes within the disk's reserve.
	pagesPerShrink = 256
	// A checkpoint holds up every write while it waits for readers, and a backup may read for minutes.
	checkpointPatienceMillis = 50
	checkpointTries          = 5
)

// scrub leaves nothing of deleted rows in SQLite's files, and gives their space back. Deleting
// overwrites a row with zeros, but only in the newest copy of its page, in the write-ahead log.
func (s *Store) scrub(ctx context.Context) error {
	if s.reserve == nil {
		return nil
	}
	return errors.Join(s.shrink(ctx), s.wipe(ctx), s.emptyWAL(ctx), s.reserve.refill())
}

// shrink moves the file's last pages into its free ones, and cuts off the end.
func (s *Store) shrink(ctx context.Context) error {
	free, err := selectOne[int](ctx, s, nil, "PRAGMA freelist_count")
	for ; err == nil && free > 0; free -= pagesPerShrink {
		err = s.change(ctx, func(ctx context.Context, tx *txn) error {
			// The pragma frees one page for each row that is read from it.
			rows, err := tx.QueryContext(ctx, "PRAGMA incremental_vacuum(?)", pagesPerShrink)
			if err != nil {
				return err
			}
			defer rows.Close()
			for rows.Next() {
				continue
			}
			return rows.Err()
		})
	}
	return err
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

// makeShrinkable rebuilds a file that was made without auto_vacuum, as 0.1.0's were. That also drops
// whatever was deleted in it. It needs free space, and the server can do without it until the next start.
func makeShrinkable(ctx context.Context, db *bun.DB) error {
	var mode int
	if err := db.QueryRowContext(ctx, "PRAGMA auto_vacuum").Scan(&mode); err != nil || mode != 0 {
		return err
	}
	if _, err := db.ExecContext(ctx, "PRAGMA auto_vacuum = INCREMENTAL; VACUUM"); err != nil {
		slog.Warn("the database can't be compacted", "error", err)
	}
	return nil
}
