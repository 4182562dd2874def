package storage

import (
	"context"
	"errors"
	"fmt"

	"github.com/jogak-game/jogak/storage/engine"
)

// trimLogs lets a snapshot stand in for the moves of each room whose game is over for good. A
// jigsaw's replay is made from its table and cut, and needs none of them.
func (l *Log) trimLogs(ctx context.Context) error {
	ids, err := engine.SelectAll[string](ctx, l.db, "SELECT id FROM rooms WHERE concluded AND NOT trimmed AND NOT deleted")
	for _, id := range ids {
		if failure := l.trimLog(ctx, id); failure != nil {
			err = errors.Join(err, fmt.Errorf("trimming room %s: %w", id, failure))
		}
		if ctx.Err() != nil {
			break
		}
	}
	return err
}

// trimLog can be stopped at any point, and run again.
func (l *Log) trimLog(ctx context.Context, id string) error {
	tails, err := l.Tails(ctx, TailQuery{Have: map[string]int{id: 0}})
	if tails[id] == nil {
		return err
	}
	room, _, err := tails[id].Onto(nil, 0)
	if err != nil {
		return err
	}
	if err := l.saveSnapshot(ctx, room); engine.IsViolation(err) {
		return nil // The room has just been removed.
	} else if err != nil {
		return err
	}
	// The last row stays, since a node knows a commit whose answer was lost by its row.
	for _, statement := range []string{
		"UPDATE rooms SET log_from = ?1 WHERE id = ?0 AND log_from < ?1",
		`DELETE FROM room_log WHERE room_id = ?0 AND version IN (
			SELECT version FROM room_log WHERE room_id = ?0 AND version < ?1 ORDER BY version LIMIT 200)`,
		"UPDATE rooms SET trimmed = true WHERE id = ?0 AND NOT trimmed",
	} {
		if err := l.db.InSteps(ctx, []string{statement}, id, room.Version); err != nil {
			return err
		}
	}
	return nil
}
