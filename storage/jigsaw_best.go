package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// saveJigsawBestTime keeps the time of a jigsaw that a change finishes, if it counts and its player has no better one.
// It locks the member, so call it after the change's other writes. One who has just been deleted gets none.
func saveJigsawBestTime(ctx context.Context, tx *engine.Tx, c Commit) error {
	record := model.JigsawRecordOf(c.Before, c.Room)
	if record == nil {
		return nil
	}
	if existing, err := keepMembers(ctx, tx, record.MemberID); err != nil || len(existing) == 0 {
		return err
	}
	_, err := tx.Run(ctx, `
		INSERT INTO jigsaw_best_times (member_id, size, rotation, time_ms, set_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (member_id, size, rotation) DO UPDATE SET time_ms = excluded.time_ms, set_at = excluded.set_at
		WHERE excluded.time_ms < jigsaw_best_times.time_ms`, record.MemberID, record.Size, record.Rotation, record.TimeMs, record.SetAt)
	return err
}

// BestTimes returns a member's, smallest size first.
func (q Jigsaws) BestTimes(ctx context.Context, memberID string) ([]model.JigsawBestTime, error) {
	return engine.SelectAll[model.JigsawBestTime](ctx, q.db,
		"SELECT size, rotation, time_ms, set_at FROM jigsaw_best_times WHERE member_id = ? ORDER BY size, rotation", memberID)
}

// ClearBestTimes removes all of a member's.
func (q Jigsaws) ClearBestTimes(ctx context.Context, memberID string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "DELETE FROM jigsaw_best_times WHERE member_id = ?", memberID)
		return err
	})
}
