package storage

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"time"

	"github.com/lib/pq"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"
)

const (
	poolSize = 16
	// ioTimeout frees a connection whose caller has given up on it.
	ioTimeout = CallTimeout + time.Second
	// migrationTimeout is long because a node may be waiting for another's migration.
	migrationTimeout = 10 * time.Minute
	migrationLock    = 0x6a6f67616b // "jogak"
	// abandonedAfter has PostgreSQL end the transaction of a node that has frozen or been cut off.
	// Its rows would block their rooms at every node, and with them each batch that they are in.
	abandonedAfter = "3s"
)

func (s *Store) openPostgres(ctx context.Context, databaseURL string) error {
	config, err := pq.NewConfig(databaseURL)
	if err != nil {
		// A URL error quotes the URL, password and all.
		if quoted, ok := errors.AsType[*url.Error](err); ok {
			err = quoted.Err
		}
		return fmt.Errorf("can't read the database URL: %w", err)
	}
	s.location = fmt.Sprintf("PostgreSQL database %q at %s:%d", config.Database, config.Host, config.Port)
	serving := config
	serving.Runtime = map[string]string{"idle_in_transaction_session_timeout": abandonedAfter}
	maps.Copy(serving.Runtime, config.Runtime)
	for _, pool := range []**bun.DB{&s.reads, &s.probes} {
		if *pool, err = connectPostgres(serving, ioTimeout); err != nil {
			return err
		}
		s.closers = append(s.closers, (*pool).Close)
	}
	s.writes = s.reads
	if err := s.probes.PingContext(ctx); err != nil {
		return fmt.Errorf("can't reach %s: %w", s.location, err)
	}
	if err := migratePostgres(ctx, config); err != nil {
		return fmt.Errorf("can't migrate %s: %w", s.location, err)
	}
	if err := s.relayHints(ctx, databaseURL); err != nil {
		return fmt.Errorf("can't LISTEN on %s: %w", s.location, err)
	}
	return nil
}

func connectPostgres(config pq.Config, timeout time.Duration) (*bun.DB, error) {
	connector, err := pq.NewConnectorConfig(config)
	if err != nil {
		return nil, err
	}
	connector.Dialer(deadlineDialer(timeout))
	db := sql.OpenDB(connector)
	db.SetMaxOpenConns(poolSize)
	db.SetMaxIdleConns(poolSize)
	db.SetConnMaxIdleTime(5 * time.Minute)
	return bun.NewDB(db, pgdialect.New()), nil
}

// migratePostgres holds an advisory lock, which unlike bun's lock row goes with its connection.
func migratePostgres(ctx context.Context, config pq.Config) error {
	db, err := connectPostgres(config, migrationTimeout)
	if err != nil {
		return err
	}
	defer db.Close()
	lock, err := db.Conn(ctx)
	if err != nil {
		return err
	}
	defer lock.Close()
	if _, err := lock.ExecContext(ctx, "SELECT pg_advisory_lock(?)", migrationLock); err != nil {
		return err
	}
	return runMigrations(ctx, db)
}

// deadlineDialer makes connections on which no read or write takes longer than this.
type deadlineDialer time.Duration

func (d deadlineDialer) Dial(network, address string) (net.Conn, error) {
	return d.DialTimeout(network, address, ioTimeout)
}

func (d deadlineDialer) DialTimeout(network, address string, timeout time.Duration) (net.Conn, error) {
	conn, err := net.DialTimeout(network, address, timeout)
	if err != nil {
		return nil, err
	}
	return deadlineConn{Conn: conn, timeout: time.Duration(d)}, nil
}

type deadlineConn struct {
	net.Conn
	timeout time.Duration
}

func (c deadlineConn) Read(b []byte) (int, error) {
	if err := c.SetReadDeadline(time.Now().Add(c.timeout)); err != nil {
		return 0, err
	}
	return c.Conn.Read(b)
}

func (c deadlineConn) Write(b []byte) (int, error) {
	if err := c.SetWriteDeadline(time.Now().Add(c.timeout)); err != nil {
		return 0, err
	}
	return c.Conn.Write(b)
}
