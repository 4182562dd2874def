package storage

import (
	"context"

	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect"

	"github.com/jogak-game/jogak/model"
)

const sizeLock = migrationLock + 1

// ErrStorageFull refuses what would take the database past its cap.
var ErrStorageFull = model.Errorf(model.StorageFull,
	"The server's storage is full. Delete a room, keepsake or solo game, or ask its owner to raise --max-storage.")

// Size is how many bytes the database holds. It falls as soon as what was deleted is swept.
func (s *Store) Size(ctx context.Context) (int64, error) {
	return call(ctx, s, func(ctx context.Context) (int64, error) { return measure(ctx, s.reads) })
}

const (
	sizeOnSQLite = "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
	// PostgreSQL's files don't shrink, so the tables that can be large count by their content, whose
	// length it knows without unpacking it. 150 is about what a row and its index take besides.
	sizeOnPostgres = `SELECT (
		(SELECT coalesce(sum(octet_length(jpeg) + octet_length(thumbnail)), 0) FROM photos)
		+ (SELECT coalesce(sum(octet_length(cut)), 0) FROM cuts)
		+ (SELECT coalesce(sum(octet_length(state)), 0) FROM snapshots)
		+ (SELECT coalesce(sum(octet_length(replay)), 0) FROM replays)
		+ (SELECT coalesce(sum(octet_length(replay) + octet_length(state)), 0) FROM keepsakes)
		+ (SELECT coalesce(sum(octet_length(entry) + 150), 0) FROM room_log)
		+ (SELECT coalesce(sum(octet_length(text) + 150), 0) FROM messages)
		+ (SELECT coalesce(sum(pg_total_relation_size(oid)), 0) FROM pg_class
			WHERE relkind = 'r' AND relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = 'photos'::regclass)
				AND relname NOT IN ('photos', 'cuts', 'snapshots', 'replays', 'keepsakes', 'room_log', 'messages')))::bigint`
)

func measure(ctx context.Context, db bun.IDB) (size int64, err error) {
	query := sizeOnSQLite
	if db.Dialect().Name() == dialect.PG {
		query = sizeOnPostgres
	}
	err = db.NewRaw(query).Scan(ctx, &size)
	return size, err
}

// forNewThings is the part of the cap that photos, jigsaws and keepsakes may fill. The rest lets
// the games that have begun go on.
func forNewThings(maxBytes int64) int64 { return maxBytes - maxBytes/20 }

// CheckRoomForNewThings spares a photo its decoding, and a jigsaw its cutting, when nothing new could be stored.
func (s *Store) CheckRoomForNewThings(ctx context.Context) error {
	if err := s.reserve.checkSpace(); err != nil || s.maxBytes == 0 {
		return err
	}
	size, err := s.Size(ctx)
	if err == nil && size >= forNewThings(s.maxBytes) {
		return ErrStorageFull
	}
	return err
}

// checkRoomForNewThing comes before one is saved. needed is a query for the bytes that it will add.
func (tx *txn) checkRoomForNewThing(ctx context.Context, needed string, args ...any) error {
	if tx.maxBytes == 0 {
		return nil
	}
	// They are judged one at a time, at whichever node, as they are by SQLite's one writer.
	if tx.isPostgres() {
		if _, err := tx.exec(ctx, "SELECT pg_advisory_xact_lock(?)", sizeLock); err != nil {
			return err
		}
	}
	var bytes int64
	if err := tx.NewRaw(needed, args...).Scan(ctx, &bytes); err != nil {
		return err
	}
	size, err := measure(ctx, tx.Tx)
	if err == nil && size+bytes > forNewThings(tx.maxBytes) {
		return ErrStorageFull
	}
	return err
}

// checkRoomForChange comes before a move, a message or any other change that adds to a room. Measuring
// is too slow for each of them, so one measurement allows a small part of the space that it finds.
func (s *Store) checkRoomForChange(ctx context.Context, bytes int64) error {
	if err := s.reserve.checkSpace(); err != nil || s.maxBytes == 0 || s.unmeasured.Add(-bytes) >= 0 {
		return err
	}
	size, err, _ := s.measuring.Do("", func() (any, error) { return s.Size(context.WithoutCancel(ctx)) })
	if err != nil {
		return err
	}
	free := s.maxBytes - size.(int64) - bytes
	if free < 0 {
		return ErrStorageFull
	}
	// New things stop a twentieth short of the cap, so they can't take this part meanwhile.
	s.unmeasured.Store(min(free, s.maxBytes/20) / 8)
	return nil
}
