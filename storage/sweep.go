package storage

import (
	"context"
	"time"

	"github.com/jogak-game/jogak/model"
)

// A node's lease tells when its players were last seen, so it is kept for longer than any room.
const nodeMemory = 7 * 24 * time.Hour

// Each statement takes a few rows at a time, so that none holds the database for long. Whatever
// depends on a row goes with it by its foreign key.
var sweeps = []string{
	`DELETE FROM rooms WHERE id IN (SELECT id FROM rooms r WHERE NOT ` + roomLasts + ` LIMIT 10)`,
	// While the room lasts, a keepsake that nobody holds can be asked for again.
	`DELETE FROM keepsakes WHERE id IN (
		SELECT id FROM keepsakes k WHERE expires_at <= ?0
			OR NOT EXISTS (SELECT 1 FROM keepsake_holders WHERE keepsake_id = k.id) AND NOT EXISTS (SELECT 1 FROM rooms WHERE id = k.room_id)
		LIMIT 50)`,
	`DELETE FROM solo_games WHERE id IN (SELECT id FROM solo_games WHERE expires_at <= ?0 LIMIT 50)`,
	`DELETE FROM sessions WHERE hash IN (SELECT hash FROM sessions WHERE expires_at <= ?0 LIMIT 1000)`,
	`DELETE FROM sign_in_links WHERE hash IN (SELECT hash FROM sign_in_links WHERE expires_at <= ?0 LIMIT 1000)`,
	`DELETE FROM members WHERE id IN (
		SELECT id FROM members m WHERE external_id IS NULL
			AND NOT EXISTS (SELECT 1 FROM sessions WHERE member_id = m.id)
			AND NOT EXISTS (SELECT 1 FROM sign_in_links WHERE member_id = m.id)
			AND NOT EXISTS (SELECT 1 FROM keepsake_holders WHERE member_id = m.id)
			AND NOT EXISTS (SELECT 1 FROM seats WHERE member_id = m.id)
		LIMIT 500)`,
	`DELETE FROM nodes WHERE expires_at <= ?1`,
}

// Sweep removes what had expired by the given time. Several nodes may sweep at once.
func (s *Store) Sweep(ctx context.Context, now model.Time) error {
	for _, statement := range sweeps {
		for more := true; more; {
			var err error
			more, err = write(ctx, s, func(ctx context.Context, tx *txn) (bool, error) {
				return tx.exec(ctx, statement, now, now.Add(-nodeMemory))
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}
