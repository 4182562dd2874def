package storage

import (
	"context"
	"fmt"
	"time"

	"github.com/jogak-game/jogak/model"
)

// JigsawLifetime is the configured one, with the time since which this database has had it.
func (s *Store) JigsawLifetime() model.JigsawLifetime { return s.jigsawLifetime }

func (s *Store) setJigsawLifetime(ctx context.Context, idle time.Duration) error {
	s.jigsawLifetime.Idle = idle
	_, err := s.writes.ExecContext(ctx, "UPDATE jigsaw_lifetime SET idle_ms = ?0, since = ?1 WHERE idle_ms <> ?0", idle.Milliseconds(), model.TimeOf(time.Now()))
	if err != nil {
		return fmt.Errorf("can't write to %s: %w", s.location, err)
	}
	return s.writes.NewRaw("SELECT since FROM jigsaw_lifetime").Scan(ctx, &s.jigsawLifetime.Since)
}

// JigsawsIdleSince returns the jigsaws that are not known to have been active after a time.
func (s *Store) JigsawsIdleSince(ctx context.Context, since model.Time) ([]string, error) {
	return selectAll[string](ctx, s, "SELECT id FROM rooms WHERE game = ? AND active_at <= ? AND NOT deleted", model.JigsawGame, since)
}

// NoteActivity keeps a room out of JigsawsIdleSince for as long as its last activity allows. Moves
// do not do that themselves, so that each writes only one row.
func (s *Store) NoteActivity(ctx context.Context, room *model.Room) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.exec(ctx, "UPDATE rooms SET active_at = ? WHERE id = ?", room.ActiveAt, room.ID)
		return err
	})
}
