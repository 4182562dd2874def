package engine

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/sqlitedialect"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// reading is work on one instant of a database.
type reading func(context.Context, bun.Tx) error

func (read reading) in(ctx context.Context, db *bun.DB) error {
	defer db.Close()
	return db.RunInTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true}, read)
}

// ReadInstant runs read on the database as it is at one instant. It changes nothing, and does not wait for a running server.
// It returns where the database is.
func ReadInstant(ctx context.Context, config Config, read reading) (location string, err error) {
	if config.DatabaseURL != "" {
		db, location, err := connectToTransfer(config.DatabaseURL)
		if err != nil {
			return "the database", err
		}
		return location, read.in(ctx, db)
	}
	if location, err = filepath.Abs(filepath.Join(config.DataDir, sqliteFile)); err != nil {
		return config.DataDir, err
	}
	if _, err := os.Stat(location); errors.Is(err, fs.ErrNotExist) {
		return location, errors.New("there is no such file; " + WhichDatabase)
	} else if err != nil {
		return location, err
	}
	db, err := openToRead(ctx, location, "")
	if isReadOnlyFolder(err) {
		return location, readUnlocked(ctx, location, read)
	} else if err != nil {
		return location, err
	}
	return location, read.in(ctx, db)
}

func openToRead(ctx context.Context, path, options string) (*bun.DB, error) {
	db, err := sql.Open("sqlite", fmt.Sprintf("file:%s?mode=ro&_pragma=busy_timeout(%d)%s", url.PathEscape(path), sqlitePatienceMillis, options))
	if err != nil {
		return nil, err
	}
	// SQLite opens the write-ahead log at the first read.
	if _, err := db.ExecContext(ctx, "PRAGMA schema_version"); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return bun.NewDB(db, sqlitedialect.New()), nil
}

// isReadOnlyFolder reports whether SQLite could not make the files by which readers and a writer take turns.
func isReadOnlyFolder(err error) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	return ok && (e.Code()&0xff == sqlite3.SQLITE_CANTOPEN || e.Code()&0xff == sqlite3.SQLITE_READONLY)
}

// readUnlocked reads without those files. The data folder's own lock keeps a server from starting meanwhile,
// by a way into the folder that is not read-only.
func readUnlocked(ctx context.Context, path string, read reading) error {
	// SQLite's error is the same for a file that this user may not read.
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	file.Close()
	dir := filepath.Dir(path)
	lock := flock.New(filepath.Join(dir, lockFile), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	if free, err := lock.TryRLock(); err == nil && !free {
		return errors.New("a Jogak is using it, and this user can't open its files; back up as the server's user, or as root")
	}
	// In exclusive mode SQLite keeps the log's index in memory. An immutable file's log is not read at all.
	options := "&vfs=" + unlockedVFS + "&_pragma=locking_mode(EXCLUSIVE)"
	if _, err := os.Stat(filepath.Join(dir, walFile)); errors.Is(err, fs.ErrNotExist) {
		options = "&immutable=1"
	}
	db, err := openToRead(ctx, path, options)
	if err != nil {
		return err
	}
	return read.in(ctx, db)
}
