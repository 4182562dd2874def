package storage

import (
	"context"
	"database/sql"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/jogak-game/jogak/lib/metrics"
)

const maxBatch = 512

type logAppend struct {
	row logRow
	// abandoned is closed when the caller has stopped waiting.
	abandoned <-chan struct{}
	done      chan error
}

func (s *Store) appendInGroup(ctx context.Context, row logRow) error {
	if s.down.Load() {
		return ErrUnavailable
	}
	a := &logAppend{row: row, abandoned: ctx.Done(), done: make(chan error, 1)}
	for queue := s.appends; ; queue = nil {
		select {
		case queue <- a:
		case err := <-a.done:
			return err
		case <-ctx.Done():
			return s.classify(ctx.Err())
		case <-s.life.Done():
			return ErrUnavailable
		}
	}
}

// writeLog commits whatever rows are waiting, from all rooms, in one statement.
func (s *Store) writeLog() {
	for {
		var batch []*logAppend
		select {
		case <-s.life.Done():
			return
		case first := <-s.appends:
			batch = append(batch, first)
		}
		// Moves that are ready to run get to join this commit. On an idle node it costs no time.
		runtime.Gosched()
		for len(s.appends) > 0 && len(batch) < maxBatch {
			batch = append(batch, <-s.appends)
		}
		batch = slices.DeleteFunc(batch, (*logAppend).isAbandoned)
		// Every node takes its rows' keys in the same order, so two batches can't deadlock.
		slices.SortFunc(batch, func(a, b *logAppend) int { return strings.Compare(a.row.RoomID, b.row.RoomID) })
		s.writeBatch(batch)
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

func (s *Store) writeBatch(batch []*logAppend) {
	if len(batch) == 0 {
		return
	}
	rows := make([]logRow, len(batch))
	for i, a := range batch {
		rows[i] = a.row
	}
	started := time.Now()
	_, err := call(s.life, s, func(ctx context.Context) (sql.Result, error) { return s.insertLogRows(ctx, rows) })
	metrics.CommitSeconds.Observe(time.Since(started).Seconds())
	for i, a := range batch {
		if isViolation(err) && len(batch) > 1 {
			// One room's conflict or deletion must fail no other.
			s.writeBatch(batch[i : i+1])
		} else {
			a.done <- err
		}
	}
}
