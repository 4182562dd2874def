package storage

import (
	"context"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Jigsaws keeps what a jigsaw has beside its log: its cut, how long it lasts, and the best times that it sets.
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

// IdleSince returns the jigsaws that have had no activity after a time.
func (q Jigsaws) IdleSince(ctx context.Context, since model.Time) ([]string, error) {
	return engine.SelectAll[string](ctx, q.db, "SELECT id FROM rooms r WHERE game = ? AND NOT deleted AND "+roomActiveAt+" <= ?", model.JigsawGame, since)
}
