package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Sweeper removes what is deleted or has expired.
type Sweeper struct {
	db  *engine.DB
	log *Log
}

// nodeMemory is how long a dead node's lease is kept. The lease tells when its players were last seen, and
// without it they count as never seen. So it is kept for longer than any absence that a rule asks about.
const nodeMemory = model.LongHostPatience + 24*time.Hour

// chore is one kind of row to remove. In its SQL, ?0 is the time, ?1 is nodeMemory before that, and
// ?2 is the keys of a batch.
type chore struct {
	table, key, condition string
	// batch keeps a transaction short, and its writes within the disk's reserve.
	batch int
	// statements run as one transaction, again and again until they change nothing. With none, the
	// batch is deleted, and whatever depends on a row goes with it by its foreign key.
	statements []string
}

const roomHasExpired = "NOT r.deleted AND NOT " + roomLasts

// Each chore may leave work for those after it.
var chores = []chore{
	{table: "rooms AS r", key: "id", batch: 100, condition: roomHasExpired,
		statements: []string{"UPDATE rooms AS r SET deleted = true WHERE id IN (?2) AND " + roomHasExpired}},
	{table: "rooms", key: "id", batch: 1, condition: "deleted", statements: []string{
		deleteOldest("messages", 100),
		deleteOldest("room_log", 1000),
		`DELETE FROM rooms WHERE id = ?2
			AND NOT EXISTS (SELECT 1 FROM messages WHERE room_id = ?2) AND NOT EXISTS (SELECT 1 FROM room_log WHERE room_id = ?2)`,
	}},
	{table: "albums", key: "id", batch: 1, condition: "deleted AND is_folder", statements: []string{
		"DELETE FROM folder_files WHERE album_id = ?2 AND path_hash IN (SELECT path_hash FROM folder_files WHERE album_id = ?2 LIMIT 100)",
	}},
	{table: "folder_absences", key: "album_photo_id", batch: 20, condition: "expires_at <= ?0", statements: []string{
		"DELETE FROM album_photos WHERE NOT present AND id IN (SELECT album_photo_id FROM folder_absences WHERE album_photo_id IN (?2) AND expires_at <= ?0)",
	}},
	{table: "folder_requests", key: "id", batch: 1, condition: "expires_at <= ?0"},
	{table: "albums", key: "id", batch: 1, condition: "deleted", statements: []string{
		"DELETE FROM album_photos WHERE id IN (SELECT id FROM album_photos WHERE album_id = ?2 LIMIT 20)",
		"DELETE FROM album_left_out WHERE album_id = ?2 AND fingerprint IN (SELECT fingerprint FROM album_left_out WHERE album_id = ?2 LIMIT 1000)",
		`DELETE FROM albums WHERE id = ?2
			AND NOT EXISTS (SELECT 1 FROM album_photos WHERE album_id = ?2) AND NOT EXISTS (SELECT 1 FROM album_left_out WHERE album_id = ?2)`,
	}},
	// While the room lasts, a keepsake that nobody has can be asked for again.
	{table: "keepsakes AS k", key: "id", batch: 1, condition: `expires_at <= ?0
		OR NOT EXISTS (SELECT 1 FROM keepsake_holders WHERE keepsake_id = k.id AND NOT withheld) AND NOT EXISTS (SELECT 1 FROM rooms WHERE id = k.room_id)`},
	{table: "drawings", key: "member_id", batch: 1, condition: "expires_at <= ?0"},
	{table: "results", key: "id", batch: 100, condition: "finished_at <= " + oldestResult},
	{table: "solo_games", key: "id", batch: 50, condition: "expires_at <= ?0"},
	{table: "sessions", key: "hash", batch: 200, condition: "expires_at <= ?0"},
	{table: "sign_in_links", key: "hash", batch: 200, condition: "expires_at <= ?0"},
	{table: "seat_links", key: "hash", batch: 200, condition: "expires_at <= ?0"},
	{table: "place_links", key: "hash", batch: 200, condition: "expires_at <= ?0"},
	{table: "taken_back_seats", key: "room_id", batch: 20, condition: "expires_at <= ?0"},
	{table: "tvs", key: "hash", batch: 200, condition: "expires_at <= ?0"},
	{table: "members AS m", key: "id", batch: 100, condition: `external_id IS NULL
		AND NOT EXISTS (SELECT 1 FROM sessions WHERE member_id = m.id)
		AND NOT EXISTS (SELECT 1 FROM sign_in_links WHERE member_id = m.id)
		AND NOT EXISTS (SELECT 1 FROM recovery_codes WHERE member_id = m.id)
		AND NOT EXISTS (SELECT 1 FROM keepsake_holders WHERE member_id = m.id)
		AND NOT EXISTS (SELECT 1 FROM album_members WHERE member_id = m.id)
		AND NOT EXISTS (SELECT 1 FROM album_photos WHERE added_by = m.id AND added_by <> '')
		AND NOT EXISTS (SELECT 1 FROM seats WHERE member_id = m.id)`},
	{table: "photos AS p", key: "id", batch: 1, condition: "NOT EXISTS (SELECT 1 FROM photo_uses WHERE photo_id = p.id)"},
	{table: "nodes", key: "id", batch: 200, condition: "expires_at <= ?1"},
}

// deleteOldest is a statement that takes a bounded number of a room's rows from a table that can be long.
func deleteOldest(table string, rows int) string {
	return fmt.Sprintf(`DELETE FROM %[1]s WHERE room_id = ?2 AND version <= (
		SELECT max(version) FROM (SELECT version FROM %[1]s WHERE room_id = ?2 ORDER BY version LIMIT %[2]d) AS oldest)`, table, rows)
}

// Wanted is ready when something has been deleted that only a sweep can finish removing.
func (q Sweeper) Wanted() <-chan struct{} { return q.db.SweepWanted() }

// Run removes what is deleted, and what had expired by the given time. A row that fails stops no
// other. Several nodes may sweep at once.
func (q Sweeper) Run(ctx context.Context, now model.Time) (err error) {
	for _, c := range chores {
		if failure := q.doChore(ctx, c, now); failure != nil {
			err = errors.Join(err, fmt.Errorf("%s: %w", c.table, failure))
		}
	}
	return errors.Join(err, q.log.trimLogs(ctx), q.db.Scrub(ctx))
}

// doChore searches outside any transaction, so that a sweep with nothing to do delays no move.
func (q Sweeper) doChore(ctx context.Context, c chore, now model.Time) (failure error) {
	find := fmt.Sprintf("SELECT %[1]s FROM %[2]s WHERE %[1]s > ?2 AND (%[3]s) ORDER BY %[1]s LIMIT %[4]d", c.key, c.table, c.condition, c.batch)
	for after := ""; ; {
		keys, err := engine.SelectAll[string](ctx, q.db, find, now, now.Add(-nodeMemory), after)
		if err != nil || len(keys) == 0 {
			return errors.Join(failure, err)
		}
		if err := q.remove(ctx, c, keys, now); failure == nil {
			failure = err
		}
		after = keys[len(keys)-1]
	}
}

// remove halves a batch that fails, until the rows at fault are alone.
func (q Sweeper) remove(ctx context.Context, c chore, keys []string, now model.Time) error {
	statements := c.statements
	if statements == nil {
		statements = []string{fmt.Sprintf("DELETE FROM %s WHERE %s IN (?2) AND (%s)", c.table, c.key, c.condition)}
	}
	err := q.db.InSteps(ctx, statements, now, now.Add(-nodeMemory), bun.List(keys))
	switch {
	case err != nil && len(keys) > 1 && ctx.Err() == nil:
		return cmp.Or(q.remove(ctx, c, keys[:len(keys)/2], now), q.remove(ctx, c, keys[len(keys)/2:], now))
	case engine.IsForeignKeyViolation(err):
		return nil // Somebody has just begun to use the row again.
	}
	return err
}
