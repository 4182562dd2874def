package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// saveBestTime keeps the game's time, if it counts and its player has no better one for the grid.
func saveBestTime(ctx context.Context, tx *txn, game *model.Solo) error {
	record := game.Record()
	if record == nil {
		return nil
	}
	_, err := tx.exec(ctx, `
		INSERT INTO best_times (member_id, grid_rows, grid_columns, time_ms, set_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (member_id, grid_rows, grid_columns) DO UPDATE SET time_ms = excluded.time_ms, set_at = excluded.set_at
		WHERE excluded.time_ms < best_times.time_ms`, game.MemberID, record.Rows, record.Columns, record.TimeMs, record.SetAt)
	return err
}

// BestTimes returns a member's, smallest grid first.
func (s *Store) BestTimes(ctx context.Context, memberID string) ([]model.BestTime, error) {
	return selectAll[model.BestTime](ctx, s, `
		SELECT grid_rows AS "rows", grid_columns AS "columns", time_ms, set_at FROM best_times
		WHERE member_id = ? ORDER BY grid_rows * grid_columns, grid_rows`, memberID)
}

// ClearBestTimes removes all of a member's.
func (s *Store) ClearBestTimes(ctx context.Context, memberID string) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.exec(ctx, "DELETE FROM best_times WHERE member_id = ?", memberID)
		return err
	})
}
