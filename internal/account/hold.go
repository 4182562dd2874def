package account

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"github.com/jogak-game/jogak/storage"
)

const (
	// reviewInterval bounds how long a lost hint can leave a revoked token's sockets open.
	reviewInterval = 30 * time.Second
	holdsPerQuery  = 500
)

// hold is something that lasts only as long as a session.
type hold struct {
	hash     string
	revoked  func()
	doubtful atomic.Bool
}

// Hold calls revoked when a member's session ends, on any node, until release is called.
func (s *Service) Hold(caller Caller, revoked func()) (release func()) {
	h := &hold{hash: caller.sessionHash, revoked: revoked}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.holds[h] = struct{}{}
	unwatch := s.store.Hints.Watch(storage.SessionsTopic(caller.MemberID), func() {
		h.doubtful.Store(true)
		select {
		case s.doubt <- struct{}{}:
		default:
		}
	})
	return func() {
		unwatch()
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.holds, h)
	}
}

func (s *Service) reviewHolds(life context.Context) {
	for reviews := time.Tick(reviewInterval); ; {
		all := false
		select {
		case <-life.Done():
			return
		case <-reviews:
			all = true
		case <-s.doubt:
		}
		for some := range slices.Chunk(s.holdsToReview(all), holdsPerQuery) {
			s.review(life, some)
		}
	}
}

func (s *Service) holdsToReview(all bool) (holds []*hold) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for h := range s.holds {
		if h.doubtful.Swap(false) || all {
			holds = append(holds, h)
		}
	}
	return holds
}

func (s *Service) review(ctx context.Context, holds []*hold) {
	hashes := make([]string, len(holds))
	for i, h := range holds {
		hashes[i] = h.hash
	}
	members, err := s.useSessions(ctx, hashes)
	if err != nil {
		return // The next review asks again.
	}
	for _, h := range holds {
		if members[h.hash] == "" {
			h.revoked()
		}
	}
}
