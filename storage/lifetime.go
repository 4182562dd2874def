package storage

import (
	"context"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Jigsaws keeps what a jigsaw has beside its log: its cut, and how long it lasts.
type Jigsaws struct {
	db       *engine.DB
	lifetime model.JigsawLifetime
}

// Lifetime is the configured one, with the time since which this database has had it.
func (q Jigsaws) Lifetime() model.JigsawLifetime { return q.lifetime }

func (q *Jigsaws) setLifetime(ctx context.Context, idle time.Duration) error {
	q.lifetime.Idle = idle
	_, err := q.db.Writes.ExecContext(ctx, "UPDATE jigsaw_lifetime SET idle_ms = ?0, since = ?1 WHERE idle_ms <> ?0", idle.Milliseconds(), model.TimeOf(time.Now()))
	if err != nil {
		return err
	}
	return q.db.Writes.NewRaw("SELECT since FROM jigsaw_lifetime").Scan(ctx, &q.lifetime.Since)
}

// IdleSince returns the jigsaws that are not known to have been active after a time.
func (q Jigsaws) IdleSince(ctx context.Context, since model.Time) ([]string, error) {
	return engine.SelectAll[string](ctx, q.db, "SELECT id FROM rooms WHERE game = ? AND active_at <= ? AND NOT deleted", model.JigsawGame, since)
}

// NoteActivity keeps a room out of IdleSince for as long as its last activity allows. Moves
// do not do that themselves, so that each writes only one row.
func (q Jigsaws) NoteActivity(ctx context.Context, room *model.Room) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "UPDATE rooms SET active_at = ? WHERE id = ?", room.ActiveAt, room.ID)
		return err
	})
}
