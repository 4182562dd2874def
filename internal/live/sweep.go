package live

import "time"

const (
	sweepInterval = 5 * time.Minute
	// sweepGrace leaves time for a commit that was decided just before its room expired.
	sweepGrace = time.Minute
)

// sweep removes expired data. Nothing waits for it: what has expired already answers as deleted.
func (h *Hub) sweep() {
	for wait := pollInterval; pause(h.life, wait) == nil; wait = sweepInterval {
		logUnexpected("sweep", h.store.Sweep(h.life, Now().Add(-sweepGrace)))
	}
}
