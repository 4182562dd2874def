package live

import (
	"context"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	// leaseLength is how long the players of a node that has died still show as online.
	leaseLength   = 15 * time.Second
	leaseInterval = 5 * time.Second
)

// sharePresence writes who comes and goes at this node, and keeps its lease.
func (h *Hub) sharePresence() {
	for renewals := time.Tick(leaseInterval); ; {
		select {
		case <-h.life.Done():
			// Ending the lease is enough, but the hints that go with this tell other nodes at once.
			_ = h.savePresence()
			h.renewLease(0)
			return
		case <-renewals:
			h.renewLease(leaseLength)
		case <-h.arrivals.ready:
			if err := h.savePresence(); err != nil {
				_ = pause(h.life, RetryInterval)
			}
		}
	}
}

func (h *Hub) renewLease(length time.Duration) {
	now := h.clock.Now()
	LogUnexpected("renewing the lease", h.store.Presences.RenewLease(context.Background(), h.nodeID, now, now.Add(length)))
}

func (h *Hub) savePresence() error {
	changes := h.arrivals.take()
	if len(changes) == 0 {
		return nil
	}
	err := h.store.Presences.Set(context.Background(), h.nodeID, changes, h.clock.Now())
	if err != nil {
		LogUnexpected("saving presence", err)
		for p, online := range changes {
			h.arrivals.update(p, func(newer, waiting bool) bool { return waiting && newer || !waiting && online })
		}
	}
	return err
}

// notePresence is called with mu locked, after a viewer's subscriber has come or gone.
func (r *room) notePresence(viewer model.Viewer, arrived bool) {
	r.watched.Store(len(r.subscribers) > 0)
	r.showPresence(false)
	r.arm()
	subscribers := 0
	for _, sub := range r.subscribers {
		if sub.viewer == viewer {
			subscribers++
		}
	}
	if viewer.MemberID != "" && (subscribers == 0 || subscribers == 1 && arrived) {
		r.hub.arrivals.update(storage.Presence{RoomID: r.id, MemberID: viewer.MemberID}, func(bool, bool) bool { return arrived })
	}
}

func pause(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}
