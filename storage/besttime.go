package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// BestTimes reads and clears members' best times. One is added with its solo game.
type BestTimes struct{ db *engine.DB }

// saveBestTime keeps the game's time, if it counts and its player has no better one for the grid.
func saveBestTime(ctx context.Context, tx *engine.Tx, game *model.Solo) error {
	record := game.Record()
	if record == nil {
		return nil
	}
	_, err := tx.Run(ctx, `
		INSERT INTO best_times (member_id, grid_rows, grid_columns, time_ms, set_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (member_id, grid_rows, grid_columns) DO UPDATE SET time_ms = excluded.time_ms, set_at = excluded.set_at
		WHERE excluded.time_ms < best_times.time_ms`, game.MemberID, record.Rows, record.Columns, record.TimeMs, record.SetAt)
	return err
}

// List returns a member's, smallest grid first.
func (q BestTimes) List(ctx context.Context, memberID string) ([]model.BestTime, error) {
	return engine.SelectAll[model.BestTime](ctx, q.db, `
		SELECT grid_rows AS "rows", grid_columns AS "columns", time_ms, set_at FROM best_times
		WHERE member_id = ? ORDER BY grid_rows * grid_columns, grid_rows`, memberID)
}

// Clear removes all of a member's.
func (q BestTimes) Clear(ctx context.Context, memberID string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "DELETE FROM best_times WHERE member_id = ?", memberID)
		return err
	})
}
