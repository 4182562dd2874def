// Package clock is a node's time. It passes at the real rate whatever is done to the wall clock,
// and moves to the wall clock's time only when it is told to.
package clock

import (
	"sync/atomic"
	"time"

	"github.com/jogak-game/jogak/model"
)

// Clock is safe for concurrent use.
type Clock struct {
	wall  func() time.Time
	start time.Time
	// origin is what the clock would have read at start, in Unix nanoseconds.
	origin atomic.Int64
	pins   atomic.Int64
}

// New starts a clock at the wall clock's time. Outside tests, wall is time.Now.
func New(wall func() time.Time) *Clock {
	c := &Clock{wall: wall, start: time.Now()}
	c.origin.Store(wall().UnixNano())
	return c
}

// Now counts on from the origin by Go's monotonic clock, which a step of the wall clock does not move.
func (c *Clock) Now() model.Time {
	return model.TimeOf(time.Unix(0, c.origin.Load()).Add(time.Since(c.start)))
}

// Wall is the machine's own idea of the time.
func (c *Clock) Wall() model.Time { return model.TimeOf(c.wall()) }

// Pin keeps Set from moving the clock until release is called, once. Pin it while a game's clock may be running.
func (c *Clock) Pin() (release func()) {
	c.pins.Add(1)
	return func() { c.pins.Add(-1) }
}

// IsPinned reports whether Set would do nothing.
func (c *Clock) IsPinned() bool { return c.pins.Load() > 0 }

// Set moves the clock to a time, unless it is pinned.
func (c *Clock) Set(to model.Time) {
	if !c.IsPinned() {
		c.origin.Add(int64(to.Sub(c.Now())))
	}
}
