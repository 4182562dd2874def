package engine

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

// Call runs fn against the database. While the database is known to be down it fails at once, so
// that requests queued behind each other don't each wait out the timeout.
func Call[T any](ctx context.Context, db *DB, fn func(context.Context) (T, error)) (T, error) {
	if db.down.Load() {
		return *new(T), ErrUnavailable
	}
	slow := time.AfterFunc(slowCall, func() { nudge(db.suspect) })
	defer slow.Stop()
	result, err := within(ctx, CallTimeout, fn)
	// SQLite has undone what did not fit, so it can be tried again.
	for isDiskFull(err) && db.reserve.spend() {
		nudge(db.sweepWanted)
		result, err = within(ctx, CallTimeout, fn)
	}
	return result, db.Classify(err)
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

// IsDown reports whether the database is known not to answer.
func (db *DB) IsDown() bool { return db.down.Load() }

// Classify turns an outage or a full disk into the error that a client is given.
func (db *DB) Classify(err error) error {
	if errors.Is(err, context.Canceled) {
		return ErrUnavailable
	}
	if isDiskFull(err) {
		return ErrDiskFull
	}
	if err != nil && isOutage(err) {
		slog.Warn("database call failed", "error", err)
		nudge(db.suspect)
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

// IsForeignKeyViolation is for PostgreSQL, where another transaction can add a reference while a delete runs.
func IsForeignKeyViolation(err error) bool {
	e, ok := errors.AsType[*pq.Error](err)
	return ok && e.Code == "23503"
}

// IsViolation reports whether a row broke a primary, unique or foreign key.
func IsViolation(err error) bool {
	if e, ok := errors.AsType[*pq.Error](err); ok {
		return e.Code == "23505" || IsForeignKeyViolation(err)
	}
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && e.Code()&0xff == sqlite3.SQLITE_CONSTRAINT
}

// Ping reports whether the database can be used. It tries a write, since a node with no players makes none
// that could fail. Anyone may ask, so it writes at most once a second, and otherwise only reads.
func (db *DB) Ping(ctx context.Context) error {
	check := db.readNothing
	if db.pingProbes.Allow() {
		check = db.probe
	}
	_, err := Call(ctx, db, check)
	return err
}

func (db *DB) readNothing(ctx context.Context) (sql.Result, error) {
	return db.Reads.ExecContext(ctx, "SELECT 1")
}

// watchHealth probes the database after a slow or failed call, until it answers.
func (db *DB) watchHealth() {
	metrics.DatabaseUp.Set(1)
	for {
		select {
		case <-db.life.Done():
			return
		case <-db.suspect:
		}
		_, err := within(db.life, probeTimeout, db.probe)
		if db.life.Err() != nil {
			return
		}
		if err != nil || db.down.Load() {
			db.dropIdleConnections()
		}
		switch wasDown := db.down.Swap(err != nil); {
		case err != nil && !wasDown:
			slog.Error("database is down", "error", err)
			metrics.DatabaseUp.Set(0)
		case err == nil && wasDown:
			slog.Info("database is back")
			metrics.DatabaseUp.Set(1)
			db.Hints.wakeAll()
		}
		if err != nil {
			time.AfterFunc(probeInterval, func() { nudge(db.suspect) })
		}
	}
}

// probe writes, on PostgreSQL, because a server that is read-only or can't flush still answers reads.
func (db *DB) probe(ctx context.Context) (sql.Result, error) {
	if db.probes == nil {
		return db.readNothing(ctx)
	}
	return db.probes.ExecContext(ctx, db.config.Schema.ProbeWrite)
}

// dropIdleConnections closes connections that after a failover lead nowhere, or to a server that is no
// longer the primary. Each of them would otherwise make a caller wait out the timeout.
func (db *DB) dropIdleConnections() {
	if db.probes == nil {
		return
	}
	for _, pool := range []*bun.DB{db.probes, db.Reads} {
		pool.SetMaxIdleConns(0)
		pool.SetMaxIdleConns(poolSize)
	}
}
