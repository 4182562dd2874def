package storage

import (
	"context"
	"database/sql"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/storage/engine"
)

const maxBatch = 512

type logAppend struct {
	row logRow
	// abandoned is closed when the caller has stopped waiting.
	abandoned <-chan struct{}
	done      chan error
}

func (l *Log) appendInGroup(ctx context.Context, row logRow) error {
	if l.db.IsDown() {
		return ErrUnavailable
	}
	a := &logAppend{row: row, abandoned: ctx.Done(), done: make(chan error, 1)}
	for queue := l.appends; ; queue = nil {
		select {
		case queue <- a:
		case err := <-a.done:
			return err
		case <-ctx.Done():
			return l.db.Classify(ctx.Err())
		case <-l.db.Life().Done():
			return ErrUnavailable
		}
	}
}

// writeLog commits whatever rows are waiting, from all rooms, in one statement.
func (l *Log) writeLog() {
	for {
		var batch []*logAppend
		select {
		case <-l.db.Life().Done():
			return
		case first := <-l.appends:
			batch = append(batch, first)
		}
		// Moves that are ready to run get to join this commit. On an idle node it costs no time.
		runtime.Gosched()
		for len(l.appends) > 0 && len(batch) < maxBatch {
			batch = append(batch, <-l.appends)
		}
		batch = slices.DeleteFunc(batch, (*logAppend).isAbandoned)
		// Every node takes its rows' keys in the same order, so two batches can't deadlock.
		slices.SortFunc(batch, func(a, b *logAppend) int { return strings.Compare(a.row.RoomID, b.row.RoomID) })
		l.writeBatch(batch)
	}
}

func (a *logAppend) isAbandoned() bool {
	select {
	case <-a.abandoned:
		return true
	default:
		return false
	}
}

func (l *Log) writeBatch(batch []*logAppend) {
	if len(batch) == 0 {
		return
	}
	rows := make([]logRow, len(batch))
	for i, a := range batch {
		rows[i] = a.row
	}
	started := time.Now()
	_, err := engine.Call(l.db.Life(), l.db, func(ctx context.Context) (sql.Result, error) { return l.insertLogRows(ctx, rows) })
	metrics.CommitSeconds.Observe(time.Since(started).Seconds())
	for i, a := range batch {
		if engine.IsViolation(err) && len(batch) > 1 {
			// One room's conflict or deletion must fail no other.
			l.writeBatch(batch[i : i+1])
		} else {
			a.done <- err
		}
	}
}
