package engine

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/dustin/go-humanize"
	"github.com/uptrace/bun"
)

const (
	// With auto_vacuum=FULL, each commit cuts off the pages that it has freed. Cutting them off later, by
	// incremental_vacuum, searches the list of all free pages once for each of them.
	autoVacuumNone, autoVacuumFull = 0, 1

	upgradeCache = 1 << 20
	// FAST spares a migration that drops a table from zeroing it. Its pages are cut off or overwritten anyway.
	upgradeOptions = "&_pragma=secure_delete(FAST)&_pragma=cache_size(-%d)"
	// upgradeSlack is for the first pages of new tables, and for figures that are printed rounded.
	upgradeSlack = 1 << 20
)

var errNoSpace = errors.New("too little free space")

// upgrade brings a SQLite file up to date. If the server could not then start and take changes for lack
// of space, it leaves the file as the earlier release can open it.
type upgrade struct {
	db      *bun.DB
	path    string
	reserve *reserve
	// size is the database's, and free what its disk had, before any migration.
	size, free int64
	// needs is the most that any upgrade could take, until the migrations have run and shown what they do take.
	needs int64
}

func upgradeSQLite(ctx context.Context, path string, reserve *reserve, migrations Migrations) error {
	db, err := connectSQLite(path, 1, fmt.Sprintf(upgradeOptions, upgradeCache>>10))
	if err != nil {
		return err
	}
	defer db.Close()
	pending, err := migrations.pending(ctx, db)
	if err != nil {
		return err
	}
	u := upgrade{db: db, path: path, reserve: reserve}
	if err = db.NewRaw(sizeOnSQLite).Scan(ctx, &u.size); err != nil {
		return err
	}
	if u.free, _, err = diskSpace(filepath.Dir(path)); err != nil {
		return err
	}
	// A table that is rewritten is once in the write-ahead log, and once more in the file.
	u.needs = 2*u.size + u.size/50 + upgradeCache + reserve.lacks() + 2*upgradeSlack

	err = u.makeShrinkable(ctx)
	if len(pending) == 0 {
		if err != nil {
			slog.Warn("the database can't be compacted", "error", u.explain(err))
		}
		return nil
	}
	if err == nil {
		err = db.RunInTx(ctx, nil, func(ctx context.Context, tx bun.Tx) error { return u.migrate(ctx, tx, pending) })
	}
	return migrations.notUpgraded(pending, u.explain(err))
}

// makeShrinkable turns auto_vacuum on, which changes no row. A file that was made without it, as 0.1.0's
// were, has to be rebuilt, and that also drops whatever was deleted in it.
func (u *upgrade) makeShrinkable(ctx context.Context) error {
	var mode int
	if err := u.db.QueryRowContext(ctx, "PRAGMA auto_vacuum").Scan(&mode); err != nil || mode == autoVacuumFull {
		return err
	}
	statements := "PRAGMA auto_vacuum = FULL;"
	if mode == autoVacuumNone {
		if u.free < u.needs-upgradeSlack {
			return errNoSpace
		}
		statements += "VACUUM; PRAGMA wal_checkpoint(TRUNCATE);"
	}
	_, err := u.db.ExecContext(ctx, statements)
	return err
}

// migrate runs the migrations, and lets them be committed only if there is space for all that follows.
func (u *upgrade) migrate(ctx context.Context, tx bun.Tx, pending Migrations) error {
	if err := pending.Apply(ctx, tx); err != nil {
		return err
	}
	var used, unused int64
	err := tx.QueryRowContext(ctx, `SELECT (page_count - freelist_count) * page_size, freelist_count * page_size
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&used, &unused)
	if err != nil {
		return err
	}
	file, err := os.Stat(u.path)
	if err != nil {
		return err
	}
	left, _, err := diskSpace(filepath.Dir(u.path))
	if err != nil {
		return err
	}
	// The commit logs the cache, and the pages that it moves into unused ones. Then the file grows to take the log.
	toCome := min(upgradeCache, used) + unused + max(used-file.Size(), 0) + u.reserve.lacks()
	if left < toCome {
		needs := u.free - left + toCome
		u.needs = needs + needs/20 + upgradeSlack
		return errNoSpace
	}
	return nil
}

// explain adds the figures to a lack of space. SQLite does not say which of its two folders was full.
func (u *upgrade) explain(err error) error {
	if !errors.Is(err, errNoSpace) && !isDiskFull(err) {
		return err
	}
	want := func(dir string, needs, free int64) string {
		return fmt.Sprintf("up to %s free in %s, which has %s", humanize.Bytes(uint64(needs)), dir, humanize.Bytes(uint64(free)))
	}
	wants := want(filepath.Dir(u.path), u.needs, u.free)
	temporary, needs := sqliteTempDir(), u.size+upgradeSlack
	if free, _, err := diskSpace(temporary); err == nil && free < needs {
		wants += ", and " + want("the temporary folder (TMPDIR) "+temporary, needs, free)
	}
	return fmt.Errorf("%w; it needs %s", errNoSpace, wants)
}

// sqliteTempDir is where SQLite sorts and rebuilds: see section 5 of https://www.sqlite.org/tempfiles.html.
func sqliteTempDir() string {
	for _, dir := range []string{os.Getenv("SQLITE_TMPDIR"), os.Getenv("TMPDIR"), "/var/tmp", "/usr/tmp"} {
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			return dir
		}
	}
	return os.TempDir()
}
