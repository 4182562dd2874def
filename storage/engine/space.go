package engine

import (
	"context"
	"sync/atomic"

	"golang.org/x/sync/singleflight"

	"github.com/jogak-game/jogak/model"
)

const sizeLock = migrationLock + 1

// ErrStorageFull refuses what would take the database past its cap.
var ErrStorageFull = model.Errorf(model.StorageFull,
	"The server's storage is full. Delete a room, keepsake, solo game or album's photo, or ask its owner to raise --max-storage.")

const sizeOnSQLite = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"

// Space keeps the database within its cap and its disk.
type Space struct {
	db *DB
	// unmeasured is how many more bytes of changes this node may write before it measures the database again.
	unmeasured atomic.Int64
	measuring  singleflight.Group
}

// Size is how many bytes the database contains. It falls as soon as what was deleted is swept.
func (sp *Space) Size(ctx context.Context) (int64, error) {
	return SelectOne[int64](ctx, sp.db, nil, sp.sizeQuery())
}

func (sp *Space) sizeQuery() string {
	return sp.db.ByDialect(sp.db.config.Schema.SizeOnPostgres, sizeOnSQLite)
}

// gamesShare is the part of the cap that new things (photos, jigsaws and keepsakes) may not fill, so
// that the games that have begun can go on.
func (sp *Space) gamesShare() int64 { return sp.db.config.MaxBytes / 20 }

// CheckForNewThings refuses early, before a photo is decoded or a jigsaw is cut, when nothing new could be stored.
func (sp *Space) CheckForNewThings(ctx context.Context) error {
	maxBytes := sp.db.config.MaxBytes
	if err := sp.db.reserve.checkSpace(); err != nil || maxBytes == 0 {
		return err
	}
	size, err := sp.Size(ctx)
	if err == nil && size >= maxBytes-sp.gamesShare() {
		return ErrStorageFull
	}
	return err
}

// CheckForChange comes before a move, a message or any other small change that adds bytes. Measuring
// is too slow for each of them, so one measurement allows a small part of the space that it finds.
func (sp *Space) CheckForChange(ctx context.Context, bytes int64) error {
	maxBytes := sp.db.config.MaxBytes
	if err := sp.db.reserve.checkSpace(); err != nil || maxBytes == 0 || sp.unmeasured.Add(-bytes) >= 0 {
		return err
	}
	size, err, _ := sp.measuring.Do("", func() (any, error) { return sp.Size(context.WithoutCancel(ctx)) })
	if err != nil {
		return err
	}
	free := maxBytes - size.(int64) - bytes
	if free < 0 {
		return ErrStorageFull
	}
	// The allowance comes out of the games' share, so no new thing can take it meanwhile.
	sp.unmeasured.Store(min(free, sp.gamesShare()) / 8)
	return nil
}

// CheckDisk refuses to add even a small row while the disk is full.
func (tx *Tx) CheckDisk() error { return tx.db.reserve.checkSpace() }

// CheckDiskFor refuses a large value for which the disk has no space.
func (tx *Tx) CheckDiskFor(bytes int) error { return tx.db.reserve.checkSpaceForBlob(bytes) }

// CheckCapFor refuses a new thing that would take the database into the games' share of its cap.
func (tx *Tx) CheckCapFor(ctx context.Context, bytes int) error {
	space, maxBytes := tx.db.Space, tx.db.config.MaxBytes
	if maxBytes == 0 {
		return nil
	}
	// New things are judged one at a time, at whichever node, as they are by SQLite's one writer.
	if tx.IsPostgres() {
		if _, err := tx.Run(ctx, "SELECT pg_advisory_xact_lock(?)", sizeLock); err != nil {
			return err
		}
	}
	var size int64
	err := tx.NewRaw(space.sizeQuery()).Scan(ctx, &size)
	if err == nil && size+int64(bytes) > maxBytes-space.gamesShare() {
		return ErrStorageFull
	}
	return err
}
