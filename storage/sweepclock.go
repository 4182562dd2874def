package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// SweepClock is the time that the sweep believes, which outlasts a restart.
type SweepClock struct {
	Trusted model.Time
	// Doubted is a later time that the node's clock has jumped to, or 0. It is believed once
	// Trusted reaches BelieveAt.
	Doubted, BelieveAt model.Time
}

// SweepClock returns what was last saved. Trusted is 0 in a new database.
func (s *Store) SweepClock(ctx context.Context) (SweepClock, error) {
	return selectOne[SweepClock](ctx, s, nil, "SELECT * FROM sweep_clock")
}

// SaveSweepClock stores it for the next start.
func (s *Store) SaveSweepClock(ctx context.Context, c SweepClock) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.exec(ctx, "UPDATE sweep_clock SET trusted = ?, doubted = ?, believe_at = ?", c.Trusted, c.Doubted, c.BelieveAt)
		return err
	})
}
