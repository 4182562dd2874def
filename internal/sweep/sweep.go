// Package sweep removes deleted and expired data. Nothing waits for it: both already answer as gone.
package sweep

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	firstSweep = 5 * time.Second
	// These two add up to less than the minute in which what has expired is promised to be gone. The
	// grace leaves time for a commit that was decided just before its room expired.
	sweepInterval = 30 * time.Second
	sweepGrace    = 15 * time.Second
	// sweepRest lets a burst of deletions share one sweep.
	sweepRest = time.Second
	// lastSweepTimeout bounds a stop. What is left is removed after the next start.
	lastSweepTimeout = 8 * time.Second

	// A clock that is more than leastJump ahead of the sweep's may be wrong, and removing can't be
	// undone. It is believed once the node has run for jumpDoubt without its being put right.
	leastJump = 10 * time.Minute
	jumpDoubt = time.Hour
)

// Storage is what the sweep needs of the database.
type Storage interface {
	Wanted() <-chan struct{}
	Clock(ctx context.Context) (storage.SweepClock, error)
	SaveClock(ctx context.Context, c storage.SweepClock) error
	Run(ctx context.Context, now model.Time) error
}

// Chore ends things whose time had come by now, so that the sweep then removes them.
type Chore func(ctx context.Context, now model.Time) error

type sweeper struct {
	store  Storage
	node   *clock.Clock
	chores []Chore
	// clock is nil until it has been read from the database.
	clock *storage.SweepClock
	// last is when clock was right, by the monotonic clock.
	last time.Time
}

// Start sweeps until stop is called, which sweeps once more and waits for that.
func Start(store Storage, node *clock.Clock, chores ...Chore) (stop func()) {
	s := &sweeper{store: store, node: node, chores: chores, last: time.Now()}
	life, end := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { s.run(life) })
	return func() { end(); running.Wait() }
}

func (s *sweeper) run(life context.Context) {
	for wait := firstSweep; life.Err() == nil; wait = sweepInterval {
		select {
		case <-life.Done():
			continue
		case <-time.After(wait):
		case <-s.store.Wanted():
		}
		s.sweep(life)
		select {
		case <-life.Done():
		case <-time.After(sweepRest):
		}
	}
	ctx, cancel := context.WithTimeout(context.Background(), lastSweepTimeout)
	defer cancel()
	s.sweep(ctx)
}

func (s *sweeper) sweep(ctx context.Context) {
	if s.clock == nil {
		saved, err := s.store.Clock(ctx)
		if err != nil {
			live.LogUnexpected("sweep", err)
			return
		}
		s.clock = &saved
	}
	elapsed := time.Since(s.last).Truncate(time.Millisecond)
	s.last = s.last.Add(elapsed)
	*s.clock = believe(*s.clock, s.node.Now(), elapsed)
	live.LogUnexpected("sweep", s.store.SaveClock(ctx, *s.clock))
	for _, chore := range s.chores {
		live.LogUnexpected("sweep", chore(ctx, s.clock.Trusted))
	}
	live.LogUnexpected("sweep", s.store.Run(ctx, s.clock.Trusted.Add(-sweepGrace)))
}

// believe moves the sweep's clock on by the time that has really passed. It then moves it to now,
// unless now is far ahead and has not yet stayed so for jumpDoubt.
func believe(c storage.SweepClock, now model.Time, elapsed time.Duration) storage.SweepClock {
	if c.Trusted == 0 {
		return storage.SweepClock{Trusted: now}
	}
	c.Trusted = c.Trusted.Add(elapsed)
	if c.Doubted != 0 {
		if c.Doubted = min(c.Doubted.Add(elapsed), now); c.Trusted >= c.BelieveAt {
			c = storage.SweepClock{Trusted: c.Doubted}
		}
	}
	if now.Sub(c.Trusted) <= leastJump {
		return storage.SweepClock{Trusted: now}
	}
	if c.Doubted == 0 {
		slog.Info("the clock has jumped ahead", "by", now.Sub(c.Trusted).Round(time.Second).String())
		c.Doubted, c.BelieveAt = now, c.Trusted.Add(jumpDoubt)
	}
	return c
}
