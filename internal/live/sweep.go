package live

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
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

// sweep removes deleted and expired data. Nothing waits for it: both already answer as gone.
func (h *Hub) sweep() {
	s := sweeper{hub: h, last: time.Now()}
	for wait := pollInterval; h.life.Err() == nil; wait = sweepInterval {
		select {
		case <-h.life.Done():
			continue
		case <-time.After(wait):
		case <-h.store.Sweeper.Wanted():
		}
		s.sweep(h.life)
		_ = pause(h.life, sweepRest)
	}
	ctx, cancel := context.WithTimeout(context.Background(), lastSweepTimeout)
	defer cancel()
	s.sweep(ctx)
}

type sweeper struct {
	hub *Hub
	// clock is nil until it has been read from the database.
	clock *storage.SweepClock
	// last is when clock was right, by the monotonic clock.
	last time.Time
}

func (s *sweeper) sweep(ctx context.Context) {
	store := s.hub.store
	if s.clock == nil {
		saved, err := store.Sweeper.Clock(ctx)
		if err != nil {
			logUnexpected("sweep", err)
			return
		}
		s.clock = &saved
	}
	elapsed := time.Since(s.last).Truncate(time.Millisecond)
	s.last = s.last.Add(elapsed)
	*s.clock = believe(*s.clock, s.hub.clock.Now(), elapsed)
	logUnexpected("sweep", store.Sweeper.SaveClock(ctx, *s.clock))
	logUnexpected("sweep", s.hub.endIdleJigsaws(ctx, s.clock.Trusted))
	logUnexpected("sweep", store.Sweeper.Run(ctx, s.clock.Trusted.Add(-sweepGrace)))
}

// endIdleJigsaws deletes those whose lifetime has run out, on a server that gives them one.
func (h *Hub) endIdleJigsaws(ctx context.Context, now model.Time) error {
	lifetime := h.store.Jigsaws.Lifetime()
	since, canRunOut := lifetime.IdleSince(now)
	if !canRunOut {
		return nil
	}
	ids, failures := h.store.Jigsaws.IdleSince(ctx, since)
	for _, id := range ids {
		if ctx.Err() != nil {
			break
		}
		s, err := h.Do(ctx, id, lifetime.EndIfIdle(now))
		if err == nil && !s.Room.Deleted {
			err = h.store.Jigsaws.NoteActivity(ctx, s.Room)
		}
		if model.CodeOf(err) == model.Internal {
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

// believe moves the sweep's clock on by the time that has really passed, and to now unless that is a jump.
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
