package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// lockMembers makes any other count of what some members have, at any node, wait until this
// transaction ends, and so see what it added. Call it after locking rooms and photos, never before.
func lockMembers(ctx context.Context, tx *engine.Tx, members ...string) error {
	if !tx.IsPostgres() {
		return nil // SQLite has one writer at a time.
	}
	_, err := tx.Run(ctx, "SELECT 1 FROM members WHERE id IN (?) ORDER BY id FOR NO KEY UPDATE", bun.List(members))
	return err
}

// countLocked locks some members and counts what each has, by a query in which ?0 is the time, ?1 the
// thing being added and m the member.
func countLocked(ctx context.Context, tx *engine.Tx, members []string, count string, now model.Time, addedID string) (map[string]int, error) {
	if err := lockMembers(ctx, tx, members...); err != nil {
		return nil, err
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
	soloQuota = quota{verdict: model.CheckSoloCount, count: `
		SELECT count(*) FROM solo_games g WHERE g.member_id = m.id AND g.id <> ?1 AND g.expires_at > ?0`}
	keepsakeQuota = quota{verdict: model.CheckKeepsakeCount, count: `
		SELECT count(*) FROM keepsake_holders h JOIN keepsakes k ON k.id = h.keepsake_id
		WHERE h.member_id = m.id AND k.id <> ?1 AND k.expires_at > ?0`}
)

func (q quota) check(ctx context.Context, tx *engine.Tx, memberID, addedID string, now model.Time) error {
	counts, err := countLocked(ctx, tx, []string{memberID}, q.count, now, addedID)
	if err != nil {
		return err
	}
	return q.verdict(counts[memberID])
}

// countRooms counts the rooms of member ?1 at time ?0, but for room ?2. Their own puzzles of albums' days
// don't count as open, or a few half-done months would stop the next one. Nor does a room count in which
// somebody else seated them.
const countRooms = `
	SELECT count(*) FILTER (WHERE NOT r.concluded AND NOT EXISTS (SELECT 1 FROM album_plays WHERE room_id = r.id AND member_id = ?1)) AS open,
		count(*) FILTER (WHERE r.concluded) AS concluded
	FROM seats JOIN rooms r ON r.id = seats.room_id WHERE seats.member_id = ?1 AND NOT seats.hidden AND NOT seats.brought AND r.id <> ?2 AND ` + roomLasts

// Counts counts the rooms on a member's list.
func (q Rooms) Counts(ctx context.Context, memberID string, now model.Time) (model.RoomCounts, error) {
	return engine.SelectOne[model.RoomCounts](ctx, q.db, nil, countRooms, now, memberID, "")
}

func checkRoomQuota(ctx context.Context, tx *engine.Tx, memberID string, added *model.Room) error {
	if err := lockMembers(ctx, tx, memberID); err != nil {
		return err
	}
	var others model.RoomCounts
	if err := tx.NewRaw(countRooms, added.At, memberID, added.ID).Scan(ctx, &others); err != nil {
		return err
	}
	return others.CheckAnother(added.Game(), added.IsConcluded())
}
