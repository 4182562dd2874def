package storage

import (
	"context"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/jogak-game/jogak/model"
)

const sizeLock = migrationLock + 1

// ErrStorageFull refuses a photo that would take the database past its cap.
var ErrStorageFull = model.Errorf(model.StorageFull,
	"The server has no room for more photos. Delete a room, keepsake or solo game, or ask its owner to raise --max-storage.")

// Size is how many bytes the database holds. It falls as soon as a deleted photo is swept.
func (s *Store) Size(ctx context.Context) (int64, error) {
	return call(ctx, s, func(ctx context.Context) (int64, error) { return measure(ctx, s.reads) })
}

func measure(ctx context.Context, db bun.IDB) (size int64, err error) {
	query := "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
	if db.Dialect().Name() == dialect.PG {
		// PostgreSQL's files don't shrink, so photos count by their content, whose length it knows without reading it.
		query = `SELECT (SELECT coalesce(sum(octet_length(jpeg) + octet_length(thumbnail)), 0) FROM photos)
			+ (SELECT coalesce(sum(pg_total_relation_size(oid)), 0)::bigint FROM pg_class
				WHERE relkind = 'r' AND relname <> 'photos' AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'photos'::regclass))`
	}
	err = db.NewRaw(query).Scan(ctx, &size)
	return size, err
}

// CheckRoomForPhotos spares an upload its decoding when no photo could fit.
func (s *Store) CheckRoomForPhotos(ctx context.Context) error {
	if s.maxBytes == 0 {
		return nil
	}
	size, err := s.Size(ctx)
	if err == nil && size >= s.maxBytes {
		return ErrStorageFull
	}
	return err
}

// checkRoomFor comes before a photo is saved. One that is stored already needs no room.
func (tx *txn) checkRoomFor(ctx context.Context, photoID string, bytes int) error {
	if tx.maxBytes == 0 {
		return nil
	}
	// Photos are judged one at a time, at whichever node, as they are by SQLite's one writer.
	if tx.isPostgres() {
		if _, err := tx.exec(ctx, "SELECT pg_advisory_xact_lock(?)", sizeLock); err != nil {
			return err
		}
	}
	var stored bool
	if err := tx.NewRaw("SELECT EXISTS (SELECT 1 FROM photos WHERE id = ?)", photoID).Scan(ctx, &stored); err != nil || stored {
		return err
	}
	size, err := measure(ctx, tx.Tx)
	if err == nil && size+int64(bytes) > tx.maxBytes {
		return ErrStorageFull
	}
	return err
}
