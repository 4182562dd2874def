package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// SweepClock is the time by which the sweep judges what has expired. It is stored, so that a wall clock
// that has jumped ahead does not expire everything at the next start.
type SweepClock struct {
	Trusted model.Time
	// Doubted is a later time that the node's clock has jumped to, or 0. It is believed once
	// Trusted reaches BelieveAt.
	Doubted, BelieveAt model.Time
}

// Clock returns what was last saved. Trusted is 0 in a new database.
func (q Sweeper) Clock(ctx context.Context) (SweepClock, error) {
	return engine.SelectOne[SweepClock](ctx, q.db, nil, "SELECT * FROM sweep_clock")
}

// SaveClock stores the clock for the next start.
func (q Sweeper) SaveClock(ctx context.Context, c SweepClock) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "UPDATE sweep_clock SET trusted = ?, doubted = ?, believe_at = ?", c.Trusted, c.Doubted, c.BelieveAt)
		return err
	})
}
