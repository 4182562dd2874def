package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
)

// countLocked counts what each of some members has, by a query in which ?0 is the time, ?1 the
// thing being added and m the member. Any other count for them, at any node, waits until this
// transaction ends, and so sees what it added. Call it after locking rooms and photos, never before.
func countLocked(ctx context.Context, tx *txn, members []string, count string, now model.Time, addedID string) (map[string]int, error) {
	// SQLite has one writer at a time.
	if tx.isPostgres() {
		if _, err := tx.exec(ctx, "SELECT 1 FROM members WHERE id IN (?) ORDER BY id FOR NO KEY UPDATE", bun.List(members)); err != nil {
			return nil, err
		}
	}
	var rows []struct {
		ID     string
		Others int
	}
	err := tx.NewRaw("SELECT id, ("+count+") AS others FROM members m WHERE id IN (?2)", now, addedID, bun.List(members)).Scan(ctx, &rows)
	counts := make(map[string]int, len(rows))
	for _, row := range rows {
		counts[row.ID] = row.Others
	}
	return counts, err
}

// quota is one of a member's limits: how to count their other things of the kind, and the model's verdict.
type quota struct {
	count   string
	verdict func(others int) error
}

var (
	roomQuota = quota{verdict: model.CheckRoomCount, count: `
		SELECT count(*) FROM seats JOIN rooms r ON r.id = seats.room_id
		WHERE seats.member_id = m.id AND NOT seats.hidden AND r.id <> ?1 AND ` + roomLasts}
	soloQuota = quota{verdict: model.CheckSoloCount, count: `
		SELECT count(*) FROM solo_games g WHERE g.member_id = m.id AND g.id <> ?1 AND g.expires_at > ?0`}
	keepsakeQuota = quota{verdict: model.CheckKeepsakeCount, count: `
		SELECT count(*) FROM keepsake_holders h JOIN keepsakes k ON k.id = h.keepsake_id
		WHERE h.member_id = m.id AND k.id <> ?1 AND k.expires_at > ?0`}
)

func (q quota) check(ctx context.Context, tx *txn, memberID, addedID string, now model.Time) error {
	counts, err := countLocked(ctx, tx, []string{memberID}, q.count, now, addedID)
	if err != nil {
		return err
	}
	return q.verdict(counts[memberID])
}
