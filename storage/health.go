package storage

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"runtime/debug"
	"slices"
	"time"

	"github.com/lib/pq"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/jogak-game/jogak/model"
)

const (
	// CallTimeout is the longest that a caller waits for the database.
	CallTimeout = 4 * time.Second

	probeTimeout  = time.Second
	probeInterval = 200 * time.Millisecond
)

// ErrUnavailable says that the database did not answer. A write may or may not have been made.
var ErrUnavailable = model.Errorf(model.Unavailable, "The database is not answering. Try again.")

// call runs fn against the database. While the database is known to be down it fails at once, so
// that requests queued behind each other don't each wait out the timeout.
func call[T any](ctx context.Context, s *Store, fn func(context.Context) (T, error)) (T, error) {
	if s.down.Load() {
		return *new(T), ErrUnavailable
	}
	result, err := within(ctx, CallTimeout, fn)
	return result, s.classify(err)
}

// within returns when the time is up even if fn does not: lib/pq ignores the context while it
// waits for a hung server. The connection's own deadline ends fn a little later.
func within[T any](ctx context.Context, limit time.Duration, fn func(context.Context) (T, error)) (T, error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	var result T
	done := make(chan error, 1)
	go func() {
		var err error
		defer func() {
			if cause := recover(); cause != nil {
				err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
			}
			done <- err
		}()
		result, err = fn(ctx)
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return *new(T), ctx.Err()
	}
}

func (s *Store) classify(err error) error {
	if errors.Is(err, context.Canceled) {
		return ErrUnavailable
	}
	if err != nil && isOutage(err) {
		slog.Warn("database call failed", "error", err)
		nudge(s.suspect)
		return ErrUnavailable
	}
	return err
}

func isOutage(err error) bool {
	if e, ok := errors.AsType[*pq.Error](err); ok {
		// Connection, transaction state (a read-only standby), rollback, resources, shutdown, I/O.
		return slices.Contains([]string{"08", "25", "40", "53", "57", "58"}, string(e.Code[:2]))
	}
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return slices.Contains([]int{sqlite3.SQLITE_BUSY, sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_FULL}, e.Code()&0xff)
	}
	_, network := errors.AsType[net.Error](err)
	return network || slices.ContainsFunc(
		[]error{driver.ErrBadConn, sql.ErrConnDone, sql.ErrTxDone, io.EOF, io.ErrUnexpectedEOF},
		func(target error) bool { return errors.Is(err, target) })
}

// isViolation reports whether a row broke a primary, unique or foreign key.
func isViolation(err error) bool {
	if e, ok := errors.AsType[*pq.Error](err); ok {
		return e.Code == "23505" || e.Code == "23503"
	}
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&0xff == sqlite3.SQLITE_CONSTRAINT
}

// Ping reports whether the database answers.
func (s *Store) Ping(ctx context.Context) error {
	_, err := call(ctx, s, s.ping)
	return err
}

func (s *Store) ping(ctx context.Context) (sql.Result, error) {
	return s.reads.ExecContext(ctx, "SELECT 1")
}

// watchHealth probes the database after a failed call, until it answers.
func (s *Store) watchHealth() {
	for {
		select {
		case <-s.life.Done():
			return
		case <-s.suspect:
		}
		// A hung database takes a whole probe to show, and callers behind the failed one can't wait.
		slow := time.AfterFunc(probeTimeout/2, func() { s.down.Store(true); nudge(s.suspect) })
		_, err := within(s.life, probeTimeout, s.ping)
		slow.Stop()
		if wasDown := s.down.Swap(err != nil); err != nil {
			time.AfterFunc(probeInterval, func() { nudge(s.suspect) })
		} else if wasDown {
			slog.Info("database is back")
			s.hints.wakeAll()
		}
	}
}
