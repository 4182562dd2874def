package engine

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"log/slog"
	"net"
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
	migrationLock    = int64(0x6a6f67616b) // "jogak"
)

// These run on each new connection. As startup parameters, PgBouncer would refuse them.
const (
	// sessionSettings are defaults that an administrator may have changed. bun writes arguments into
	// the SQL and leaves backslashes as they are, and a statement after a lock must see what the
	// lock's last owner wrote.
	sessionSettings = "SET standard_conforming_strings = on; SET default_transaction_isolation = 'read committed';"
	// endAbandonedTransactions has PostgreSQL end the transaction of a node that has frozen or been
	// cut off. Its rows would block their rooms at every node, and with them each batch that they are in.
	endAbandonedTransactions = "SET idle_in_transaction_session_timeout = '3s';"
)

// readPostgresURL returns a URL's settings, and the URL as the driver takes it.
func readPostgresURL(typed string) (config pq.Config, databaseURL string, err error) {
	if databaseURL, err = forDriver(typed); err == nil {
		config, err = pq.NewConfig(databaseURL)
	}
	if err != nil {
		return config, "", fmt.Errorf("can't read the database URL: %w", err)
	}
	return config, databaseURL, nil
}

func postgresLocation(config pq.Config) string {
	return fmt.Sprintf("PostgreSQL database %q at %s:%d", config.Database, config.Host, config.Port)
}

func (db *DB) openPostgres(ctx context.Context, databaseURL string) error {
	config, databaseURL, err := readPostgresURL(databaseURL)
	if err != nil {
		return err
	}
	db.location = postgresLocation(config)
	settings := sessionSettings
	if _, given := config.Runtime["idle_in_transaction_session_timeout"]; !given {
		settings += endAbandonedTransactions
	}
	for _, pool := range []**bun.DB{&db.Reads, &db.probes} {
		if *pool, err = connectPostgres(config, ioTimeout, settings); err != nil {
			return err
		}
		db.closers = append(db.closers, (*pool).Close)
	}
	db.Writes = db.Reads
	if err := db.probes.PingContext(ctx); err != nil {
		return fmt.Errorf("can't reach %s: %w", db.location, err)
	}
	if err := checkEncoding(ctx, db.probes, db.config.Schema); err != nil {
		return fmt.Errorf("can't use %s: %w", db.location, err)
	}
	if err := migratePostgres(ctx, config, db.config.Schema.Migrations); err != nil {
		return fmt.Errorf("can't migrate %s: %w", db.location, err)
	}
	if err := db.relayHints(ctx, databaseURL); err != nil {
		return fmt.Errorf("can't LISTEN on %s: %w", db.location, err)
	}
	return nil
}

// checkEncoding refuses to set up in a database that can't store every nickname. One that is
// already in use gets a warning, since refusing it would lock its rooms away.
func checkEncoding(ctx context.Context, db bun.IConn, schema Schema) error {
	const advice = "make one with: CREATE DATABASE jogak ENCODING 'UTF8' LOCALE 'C' TEMPLATE template0"
	var encoding string
	var inUse bool
	err := db.QueryRowContext(ctx, "SELECT current_setting('server_encoding'), to_regclass(?) IS NOT NULL", schema.MarkerTable).Scan(&encoding, &inUse)
	switch {
	case err != nil || encoding == "UTF8":
		return err
	case inUse:
		slog.Warn("database is not UTF-8", "encoding", encoding, "advice", "restore a backup into one that is; "+advice)
		return nil
	}
	return fmt.Errorf("its encoding is %s and must be UTF8; %s", encoding, advice)
}

func connectPostgres(config pq.Config, timeout time.Duration, settings string) (*bun.DB, error) {
	connector, err := pq.NewConnectorConfig(config)
	if err != nil {
		return nil, err
	}
	connector.Dialer(deadlineDialer(timeout))
	db := sql.OpenDB(settingConnector{Connector: connector, settings: settings})
	db.SetMaxOpenConns(poolSize)
	db.SetMaxIdleConns(poolSize)
	db.SetConnMaxIdleTime(5 * time.Minute)
	return bun.NewDB(db, pgdialect.New()), nil
}

// settingConnector runs SET statements on each connection that it makes.
type settingConnector struct {
	driver.Connector
	settings string
}

func (c settingConnector) Connect(ctx context.Context) (driver.Conn, error) {
	conn, err := c.Connector.Connect(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.(driver.ExecerContext).ExecContext(ctx, c.settings, nil); err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

// migratePostgres makes nodes take turns with an advisory lock, which PostgreSQL frees if its owner dies.
func migratePostgres(ctx context.Context, config pq.Config, migrations Migrations) error {
	db, err := connectPostgres(config, migrationTimeout, sessionSettings)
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
	return migrations.run(ctx, db)
}

// deadlineDialer makes connections on which no read or write takes longer than its duration.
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
