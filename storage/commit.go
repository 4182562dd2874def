package storage

import (
	"cmp"
	"context"
	"errors"
	"time"

	"database/sql"
	"sync/atomic"

	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Log appends to rooms' logs and reads them back.
type Log struct {
	db        *engine.DB
	appends   chan *logAppend
	snapshots snapshotQueue
	results   ResultUses
	// logInserts[n] adds n+1 rows to the log. PostgreSQL has none, because a pooler may give each
	// transaction another connection.
	logInserts []atomic.Pointer[sql.Stmt]
	lastAppend atomic.Pointer[time.Time]
}

// startLog starts the writers, which run until the database is closed.
func startLog(db *engine.DB, results ResultUses) *Log {
	l := &Log{db: db, appends: make(chan *logAppend, maxBatch), snapshots: newSnapshotQueue(), results: results}
	if !db.IsPostgres() {
		l.logInserts = make([]atomic.Pointer[sql.Stmt], maxPreparedRows)
	}
	db.Go(l.writeLog)
	db.Go(l.writeSnapshots)
	return l
}

// ErrConflict says that somebody else wrote that version first, or that the room is gone.
var ErrConflict = errors.New("another change came first")

// Commit is one change to a room.
type Commit struct {
	Before *model.Room
	model.Change
	// CommandID is random. By it a node knows its own row when the answer to its commit was lost.
	CommandID int64
	// With, if set, writes what the change stores beside the log.
	With Attachment
}

// Attachment writes to other tables in the transaction of a room's change. The log's row is
// written first, so attachments to one room never run at the same time.
type Attachment func(ctx context.Context, tx *engine.Tx, room *model.Room) error

// InOrder joins attachments, any of which may be nil.
func InOrder(attachments ...Attachment) Attachment {
	return func(ctx context.Context, tx *engine.Tx, room *model.Room) error {
		for _, one := range attachments {
			if one == nil {
				continue
			}
			if err := one(ctx, tx, room); err != nil {
				return err
			}
		}
		return nil
	}
}

// Append makes a change durable. One that touches only the log shares a commit with other rooms'.
func (l *Log) Append(ctx context.Context, c Commit) error {
	l.lastAppend.Store(new(time.Now()))
	if c.NeedsSpace() {
		if err := l.db.Space.CheckForChange(ctx, int64(c.Room.Written-c.Before.Written)); err != nil {
			return err
		}
	}
	row, err := logRowOf(c)
	if err != nil {
		return err
	}
	if c.With == nil && c.Message == nil && c.Keepsake == nil && c.Replay == nil && c.Finishes == nil && !needsProjection(c.Before, c.Room) {
		err = l.appendInGroup(ctx, row)
	} else {
		started := time.Now()
		err = l.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
			if err := appendAlone(ctx, tx, c, row); err != nil {
				return err
			}
			if err := saveJigsawBestTime(ctx, tx, c); err != nil {
				return err
			}
			return l.results.save(ctx, tx, c.Finishes)
		})
		metrics.CommitSeconds.Observe(time.Since(started).Seconds())
	}
	// Whatever the answer: the row may be there from a first sending whose answer was lost.
	l.db.Hints.TellOthers(LogTopic(c.Room.ID))
	if engine.IsViolation(err) {
		return ErrConflict
	}
	if err == nil {
		l.snapshots.offer(c.Before, c.Room)
		hintNews(l.db.Hints, c.Change)
	}
	return err
}

// IdleFor returns how long ago this node last added to any room's log.
func (l *Log) IdleFor() time.Duration {
	return time.Since(*cmp.Or(l.lastAppend.Load(), new(time.Time)))
}

func appendAlone(ctx context.Context, tx *engine.Tx, c Commit, row logRow) error {
	if c.Room.Version == 1 {
		if _, err := tx.NewInsert().Model(new(roomRowOf(c.Room))).Value("expires_at", "?", row.ExpiresAt).Exec(ctx); err != nil {
			return err
		}
	}
	if _, err := tx.NewInsert().Model(&row).Exec(ctx); err != nil {
		return err
	}
	if err := saveBesideLog(ctx, tx, c); err != nil {
		return err
	}
	if err := project(ctx, tx, c.Before, c.Room); err != nil || !c.ListsRoom(c.Before) {
		return err
	}
	return checkRoomQuota(ctx, tx, c.Asker(), c.Room)
}

func saveBesideLog(ctx context.Context, tx *engine.Tx, c Commit) (err error) {
	switch {
	case c.Message != nil:
		err = saveMessage(ctx, tx, c.Message)
	case c.Keepsake != nil:
		err = saveKeepsake(ctx, tx, c.Keepsake, c.Asker())
	case c.Replay != nil:
		err = saveReplay(ctx, tx, c.Room, c.Replay)
	case c.Cut != nil:
		err = saveCut(ctx, tx, c.Room.ID, c.Cut)
	}
	if err != nil || c.With == nil {
		return err
	}
	return c.With(ctx, tx, c.Room)
}
