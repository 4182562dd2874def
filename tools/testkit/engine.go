package testkit

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

var cleanups struct {
	sync.Mutex
	all []func()
}

func atExit(cleanup func()) {
	cleanups.Lock()
	defer cleanups.Unlock()
	cleanups.all = append(cleanups.all, cleanup)
}

// Main is the TestMain of a package that uses PostgreSQL or the binary.
func Main(m *testing.M) {
	m.Run()
	for _, cleanup := range cleanups.all {
		cleanup()
	}
}

func needPostgres(t testing.TB, err error) {
	t.Helper()
	if errors.Is(err, ErrNoPostgres) {
		need.Skip(t, err.Error())
	}
	Must(t, err)
}

var sharedPostgres = sync.OnceValues(func() (string, error) {
	if given := os.Getenv("JOGAK_TEST_DATABASE_URL"); given != "" {
		return given, nil
	}
	// No test crashes this server, so it need not flush or log for recovery. Autovacuum would start
	// a process for each of its hundreds of databases every minute.
	p, err := StartPostgres("fsync=off", "full_page_writes=off", "wal_level=minimal", "max_wal_senders=0", "autovacuum=off")
	if err != nil {
		return "", err
	}
	atExit(p.Close)
	return p.URL, nil
})

// OwnPostgres starts a server for one test to crash.
func OwnPostgres(t testing.TB) *Postgres {
	t.Helper()
	p, err := StartPostgres()
	needPostgres(t, err)
	t.Cleanup(p.Close)
	return p
}

// NewPostgres makes an empty PostgreSQL database for a test.
func NewPostgres(t testing.TB) storage.Config {
	t.Helper()
	adminURL, err := sharedPostgres()
	needPostgres(t, err)
	databaseURL, drop, err := CreateDatabase(adminURL)
	Must(t, err)
	t.Cleanup(func() {
		// Dropping takes a checkpoint, which a throwaway server can do without.
		if os.Getenv("JOGAK_TEST_DATABASE_URL") != "" {
			Must(t, drop())
		}
	})
	return storage.Config{DatabaseURL: databaseURL}
}

// NewSQLite makes an empty data folder for a test.
func NewSQLite(t testing.TB) storage.Config { return storage.Config{DataDir: t.TempDir()} }

// OnBothEngines runs a test on an empty database of each kind.
func OnBothEngines(t *testing.T, test func(t *testing.T, db storage.Config)) {
	t.Run("sqlite", func(t *testing.T) { test(t, NewSQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, NewPostgres(t)) })
}

// SQL opens a database directly, to look at its rows. Both engines take $1 placeholders.
func SQL(t testing.TB, config storage.Config) *sql.DB {
	t.Helper()
	driver, source := "postgres", config.DatabaseURL
	if source == "" {
		driver, source = "sqlite", filepath.Join(config.DataDir, "jogak.db")+"?_pragma=busy_timeout(10000)&_pragma=foreign_keys(1)"
	}
	db, err := sql.Open(driver, source)
	Must(t, err)
	t.Cleanup(func() { db.Close() })
	return db
}

// Must ends the test at an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
