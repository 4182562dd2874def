// Package storage keeps everything in PostgreSQL or in embedded SQLite, through the same queries.
// Each exported method is one transaction, and gives up within CallTimeout.
package storage

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/lib/pq"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"
	"golang.org/x/sync/singleflight"
	"golang.org/x/time/rate"

	"github.com/jogak-game/jogak/model"
)

// Config says where the data is.
type Config struct {
	// DatabaseURL selects PostgreSQL. When it is empty, SQLite is opened in DataDir.
	DatabaseURL string
	DataDir     string
	// MaxBytes caps the database's Size. 0 is no cap.
	MaxBytes int64
	// JigsawLifetime is how long a jigsaw that nobody touches is kept. 0 is for good.
	JigsawLifetime time.Duration
}

// Store is an open database.
type Store struct {
	// On PostgreSQL these are one pool. On SQLite, writes queue for a single connection.
	reads, writes *bun.DB
	// probes is a pool apart, so that a busy PostgreSQL is not taken for a dead one. It is nil on SQLite.
	probes   *bun.DB
	listener *pq.Listener
	location string
	imageKey []byte
	maxBytes int64
	// unmeasured is how many more bytes of changes this node may write before it measures the database again.
	unmeasured atomic.Int64
	measuring  singleflight.Group

	jigsawLifetime model.JigsawLifetime
	// reserve is nil on PostgreSQL.
	reserve *reserve
	wipes   wipeState
	// logInserts[n] adds n+1 rows to the log. PostgreSQL has none, because a pooler may give each
	// transaction another connection.
	logInserts []atomic.Pointer[sql.Stmt]

	appends     chan *logAppend
	snapshots   snapshotQueue
	hints       hints
	sweepWanted chan struct{}

	down       atomic.Bool
	suspect    chan struct{}
	pingProbes *rate.Limiter

	life    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
	closers []func() error
}

// Open connects, migrates, and starts the store's writers.
func Open(ctx context.Context, config Config) (*Store, error) {
	s := &Store{
		appends: make(chan *logAppend, maxBatch), suspect: make(chan struct{}, 1), sweepWanted: make(chan struct{}, 1),
		snapshots: newSnapshotQueue(), hints: newHints(), pingProbes: rate.NewLimiter(pingProbesPerSecond, 1), maxBytes: config.MaxBytes,
	}
	s.life, s.stop = context.WithCancel(context.Background())
	var err error
	if config.DatabaseURL != "" {
		err = s.openPostgres(ctx, config.DatabaseURL)
	} else {
		err = s.openSQLite(ctx, config.DataDir)
	}
	if err == nil {
		err = s.loadImageKey(ctx)
	}
	if err == nil {
		err = s.setJigsawLifetime(ctx, config.JigsawLifetime)
	}
	if err != nil {
		return nil, errors.Join(err, s.Close())
	}
	s.workers.Go(s.writeLog)
	s.workers.Go(s.writeSnapshots)
	s.workers.Go(s.watchHealth)
	return s, nil
}

// Close stops the writers and lets go of the database.
func (s *Store) Close() error {
	s.stop()
	s.workers.Wait()
	var errs []error
	for _, closeOne := range s.closers {
		errs = append(errs, closeOne())
	}
	s.closers = nil
	return errors.Join(errs...)
}

// Location says where the data is, without any password.
func (s *Store) Location() string { return s.location }

// ImageKey signs image URLs. Every node has the same one.
func (s *Store) ImageKey() []byte { return s.imageKey }

func (s *Store) loadImageKey(ctx context.Context) error {
	var key string
	err := s.writes.NewRaw(`
		INSERT INTO secrets (name, value) VALUES ('image-key', ?)
		ON CONFLICT (name) DO UPDATE SET value = secrets.value RETURNING value`, rand.Text()).Scan(ctx, &key)
	if err != nil {
		return fmt.Errorf("can't write to %s: %w", s.location, err)
	}
	s.imageKey = []byte(key)
	return nil
}

func (s *Store) byDialect(postgres, sqlite string) string {
	if s.reads.Dialect().Name() == dialect.PG {
		return postgres
	}
	return sqlite
}

// txn is a transaction, and the hints to send once it has committed.
type txn struct {
	bun.Tx
	topics []Topic
	// wantsSweep says that it has left rows, or perhaps a photo, for the sweep to remove.
	wantsSweep bool
	reserve    *reserve
	maxBytes   int64
}

func (tx *txn) isPostgres() bool { return tx.Dialect().Name() == dialect.PG }

func (tx *txn) announce(topics ...Topic) { tx.topics = append(tx.topics, topics...) }

// bound is the transaction without bun, which writes arguments into the SQL. It takes $1 placeholders.
func (tx *txn) bound() *sql.Tx { return tx.Tx.Tx }

// exec runs a statement and reports whether it changed any row.
func (tx *txn) exec(ctx context.Context, query string, args ...any) (changed bool, err error) {
	result, err := tx.ExecContext(ctx, query, args...)
	if err != nil {
		return false, err
	}
	rows, err := result.RowsAffected()
	return rows > 0, err
}

// write runs fn in a transaction. Even a single statement gets one: outside a transaction,
// database/sql sends a statement again when its connection drops.
func write[T any](ctx context.Context, s *Store, fn func(context.Context, *txn) (T, error)) (T, error) {
	return call(ctx, s, func(ctx context.Context) (result T, err error) {
		tx := &txn{reserve: s.reserve, maxBytes: s.maxBytes}
		err = s.writes.RunInTx(ctx, nil, func(ctx context.Context, inner bun.Tx) (err error) {
			tx.Tx = inner
			result, err = fn(ctx, tx)
			return err
		})
		// A commit whose answer was lost may have been made.
		if err == nil || isOutage(err) {
			s.announce(tx.topics...)
		}
		if err == nil && tx.wantsSweep {
			s.wipes.clean.Store(false)
			nudge(s.sweepWanted)
		}
		return result, err
	})
}

// change is write for a transaction with no result.
func (s *Store) change(ctx context.Context, fn func(context.Context, *txn) error) error {
	_, err := write(ctx, s, func(ctx context.Context, tx *txn) (struct{}, error) { return struct{}{}, fn(ctx, tx) })
	return err
}

// inSteps runs statements as one transaction, again and again until they change nothing. It is for
// deleting an amount that has no bound, which in one transaction could time out or overrun a full disk.
func (s *Store) inSteps(ctx context.Context, statements []string, args ...any) error {
	for {
		more, err := write(ctx, s, func(ctx context.Context, tx *txn) (more bool, _ error) {
			for _, statement := range statements {
				changed, err := tx.exec(ctx, statement, args...)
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
		s.wipes.clean.Store(false)
	}
}

// selectAll scans every row of a query.
func selectAll[T any](ctx context.Context, s *Store, query string, args ...any) ([]T, error) {
	return call(ctx, s, func(ctx context.Context) (rows []T, err error) {
		err = s.reads.NewRaw(query, args...).Scan(ctx, &rows)
		return rows, err
	})
}

// selectOne scans the first row of a query, or returns missing.
func selectOne[T any](ctx context.Context, s *Store, missing error, query string, args ...any) (T, error) {
	return call(ctx, s, func(ctx context.Context) (row T, err error) {
		err = s.reads.NewRaw(query, args...).Scan(ctx, &row)
		return row, orMissing(err, missing)
	})
}

func orMissing(err, missing error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return missing
	}
	return err
}

// nudge wakes the reader of a channel that has room for one.
func nudge(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
