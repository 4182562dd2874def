package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// LastMoveInPlay returns the time of the newest entry among the latest rounds that are in play at now, or 0.
func (l *Log) LastMoveInPlay(ctx context.Context, now model.Time) (latest model.Time, err error) {
	texts, err := engine.SelectAll[string](ctx, l.db, `
		SELECT (SELECT entry FROM room_log WHERE room_id = r.id ORDER BY version DESC LIMIT 1) FROM rooms r
		WHERE r.phase = ?1 AND r.game IN (?3) AND `+roomLasts+` ORDER BY r.created_at DESC LIMIT ?2`, now, model.PhasePlaying, MaxPageSize, bun.List(model.GamesWithClocks()))
	for _, text := range texts {
		// A room that can't be read reports that when it is opened.
		if entry, err := decode[model.Entry](text); err == nil {
			latest = max(latest, entry.At)
		}
	}
	return latest, err
}
