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
	"strings"
	"time"

	"github.com/lib/pq"
	"github.com/uptrace/bun"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/model"
)

const (
	// CallTimeout is the longest that a caller waits for the database.
	CallTimeout = 4 * time.Second

	// A slow call starts a probe. These two add up to less than CallTimeout, so that by the time
	// the call fails, the requests that are queued behind it can fail at once.
	slowCall      = time.Second
	probeTimeout  = 2500 * time.Millisecond
	probeInterval = 200 * time.Millisecond

	pingProbesPerSecond = 1
)

// ErrUnavailable says that the database did not answer. A write may or may not have been made.
var ErrUnavailable = model.Errorf(model.Unavailable, "The database is not answering. Try again.")

// call runs fn against the database. While the database is known to be down it fails at once, so
// that requests queued behind each other don't each wait out the timeout.
func call[T any](ctx context.Context, s *Store, fn func(context.Context) (T, error)) (T, error) {
	if s.down.Load() {
		return *new(T), ErrUnavailable
	}
	slow := time.AfterFunc(slowCall, func() { nudge(s.suspect) })
	defer slow.Stop()
	result, err := within(ctx, CallTimeout, fn)
	// SQLite has undone what did not fit, so it can be tried again.
	for isDiskFull(err) && s.reserve.spend() {
		nudge(s.sweepWanted)
		result, err = within(ctx, CallTimeout, fn)
	}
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
	if isDiskFull(err) {
		return ErrDiskFull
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
		inClass := func(class string) bool { return strings.HasPrefix(string(e.Code), class) }
		return slices.ContainsFunc([]string{"08", "25", "40", "53", "57", "58"}, inClass)
	}
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return slices.Contains([]int{sqlite3.SQLITE_BUSY, sqlite3.SQLITE_INTERRUPT, sqlite3.SQLITE_IOERR}, e.Code()&0xff)
	}
	_, network := errors.AsType[net.Error](err)
	return network || slices.ContainsFunc(
		[]error{driver.ErrBadConn, sql.ErrConnDone, sql.ErrTxDone, io.EOF, io.ErrUnexpectedEOF},
		func(target error) bool { return errors.Is(err, target) })
}

// isDiskFull reports whether SQLite found no space for the database, its log or the log's index.
func isDiskFull(err error) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && (e.Code() == sqlite3.SQLITE_FULL || e.Code() == sqlite3.SQLITE_IOERR_SHMSIZE)
}

// isForeignKeyViolation is for PostgreSQL, where another transaction can add a reference while a delete runs.
func isForeignKeyViolation(err error) bool {
	e, ok := errors.AsType[*pq.Error](err)
	return ok && e.Code == "23503"
}

// isViolation reports whether a row broke a primary, unique or foreign key.
func isViolation(err error) bool {
	if e, ok := errors.AsType[*pq.Error](err); ok {
		return e.Code == "23505" || isForeignKeyViolation(err)
	}
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&0xff == sqlite3.SQLITE_CONSTRAINT
}

// Ping reports whether the database can be used. It probes, since a node with no players has no
// failed write to learn from. Anyone may ask, so between probes it only reads.
func (s *Store) Ping(ctx context.Context) error {
	check := s.readNothing
	if s.pingProbes.Allow() {
		check = s.probe
	}
	_, err := call(ctx, s, check)
	return err
}

func (s *Store) readNothing(ctx context.Context) (sql.Result, error) {
	return s.reads.ExecContext(ctx, "SELECT 1")
}

// watchHealth probes the database after a slow or failed call, until it answers.
func (s *Store) watchHealth() {
	metrics.DatabaseUp.Set(1)
	for {
		select {
		case <-s.life.Done():
			return
		case <-s.suspect:
		}
		_, err := within(s.life, probeTimeout, s.probe)
		if s.life.Err() != nil {
			return
		}
		if err != nil || s.down.Load() {
			s.dropIdleConnections()
		}
		switch wasDown := s.down.Swap(err != nil); {
		case err != nil && !wasDown:
			slog.Error("database is down", "error", err)
			metrics.DatabaseUp.Set(0)
		case err == nil && wasDown:
			slog.Info("database is back")
			metrics.DatabaseUp.Set(1)
			s.hints.wakeAll()
		}
		if err != nil {
			time.AfterFunc(probeInterval, func() { nudge(s.suspect) })
		}
	}
}

// probe writes, on PostgreSQL, because a server that is read-only or can't flush still answers reads.
func (s *Store) probe(ctx context.Context) (sql.Result, error) {
	if s.probes == nil {
		return s.readNothing(ctx)
	}
	return s.probes.ExecContext(ctx, "UPDATE secrets SET value = value WHERE name = 'image-key'")
}

// dropIdleConnections saves each of them costing a caller its timeout: after a failover they
// lead nowhere, or to a server that is no longer the primary.
func (s *Store) dropIdleConnections() {
	if s.probes == nil {
		return
	}
	for _, pool := range []*bun.DB{s.probes, s.reads} {
		pool.SetMaxIdleConns(0)
		pool.SetMaxIdleConns(poolSize)
	}
}
