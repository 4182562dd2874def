// Package engine runs a database on embedded SQLite or on PostgreSQL: it opens and migrates it, bounds
// each call, watches its health and its space, and carries hints between nodes. It knows none of
// Jogak's tables: the little that it needs of them comes in a Schema.
package engine

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/lib/pq"
	"github.com/uptrace/bun"
	"golang.org/x/time/rate"
)

// Config says where a database is, and what it contains.
type Config struct {
	// DatabaseURL selects PostgreSQL. When it is empty, SQLite is opened in DataDir.
	DatabaseURL string
	DataDir     string
	// MaxBytes caps the database's size. 0 is no cap.
	MaxBytes int64
	Schema   Schema
}

// Schema is what the engine has to be told about the tables.
type Schema struct {
	Migrations Migrations
	// MarkerTable is a table of the first migration. A database that has it is already in use.
	MarkerTable string
	// ProbeWrite is a statement that writes a row and leaves it as it was.
	ProbeWrite string
	// SizeOnPostgres is a query for the bytes in use. SQLite counts its pages instead.
	SizeOnPostgres string
}

// DB is an open database.
type DB struct {
	// Reads and Writes are one pool on PostgreSQL. On SQLite, writes queue for a single connection.
	// Once a node is serving, use them only inside Call.
	Reads, Writes *bun.DB
	Hints         *Hints
	News          *News
	Space         *Space

	config   Config
	location string
	// probes is a separate pool, so that a busy PostgreSQL is not taken for a dead one. It is nil on SQLite.
	probes   *bun.DB
	listener *pq.Listener
	// reserve is nil on PostgreSQL.
	reserve     *reserve
	wipes       wipeState
	sweepWanted chan struct{}

	down       atomic.Bool
	suspect    chan struct{}
	pingProbes *rate.Limiter

	life    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
	closers []func() error
}

func newDB(config Config) *DB {
	db := &DB{
		config: config, Hints: newHints(), suspect: make(chan struct{}, 1), sweepWanted: make(chan struct{}, 1),
		pingProbes: rate.NewLimiter(pingProbesPerSecond, 1),
	}
	db.News, db.Space = &News{hints: db.Hints}, &Space{db: db}
	db.life, db.stop = context.WithCancel(context.Background())
	return db
}

// Open connects and migrates.
func Open(ctx context.Context, config Config) (_ *DB, err error) {
	db := newDB(config)
	if db.IsPostgres() {
		err = db.openPostgres(ctx, config.DatabaseURL)
	} else {
		err = db.openSQLite(ctx, config.DataDir)
	}
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	db.workers.Go(db.watchHealth)
	return db, nil
}

// Close stops the workers, waits for them, and closes the connections.
func (db *DB) Close() error {
	db.stop()
	db.workers.Wait()
	var errs []error
	for _, closeOne := range db.closers {
		errs = append(errs, closeOne())
	}
	db.closers = nil
	return errors.Join(errs...)
}

// Go starts a worker, which must return when Life ends.
func (db *DB) Go(worker func()) { db.workers.Go(worker) }

// Life is a context that ends when Close is called.
func (db *DB) Life() context.Context { return db.life }

// Location says where the data is, without any password.
func (db *DB) Location() string { return db.location }

// IsPostgres reports which engine this is.
func (db *DB) IsPostgres() bool { return db.config.DatabaseURL != "" }

// ByDialect chooses between two ways of writing some SQL.
func (db *DB) ByDialect(postgres, sqlite string) string {
	if db.IsPostgres() {
		return postgres
	}
	return sqlite
}

// SweepWanted is ready after a transaction that wants a sweep, or when the disk has filled.
func (db *DB) SweepWanted() <-chan struct{} { return db.sweepWanted }
