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
	reviewInterval  = 30 * time.Second
	watchesPerQuery = 500
)

// watch is somebody waiting to hear that a session has ended.
type watch struct {
	hash    string
	revoked func()
	// hinted says that one of the member's sessions, perhaps this one, has been revoked since the last review.
	hinted atomic.Bool
}

// Watch calls revoked when a member's session ends, on any node, until stop is called.
func (s *Sessions) Watch(caller Caller, revoked func()) (stop func()) {
	w := &watch{hash: caller.sessionHash, revoked: revoked}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.watches[w] = struct{}{}
	unwatch := s.hints.Watch(storage.SessionsTopic(caller.MemberID), func() {
		w.hinted.Store(true)
		select {
		case s.hinted <- struct{}{}:
		default:
		}
	})
	return func() {
		unwatch()
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.watches, w)
	}
}

func (s *Sessions) startReviews() {
	s.watches, s.hinted = map[*watch]struct{}{}, make(chan struct{}, 1)
	var life context.Context
	life, s.stop = context.WithCancel(context.Background())
	s.reviewer.Go(func() { s.reviewWatches(life) })
}

// Close stops watching sessions.
func (s *Sessions) Close() {
	s.stop()
	s.reviewer.Wait()
}

// reviewWatches checks a watched session against the database after a hint, and all of them now and then.
func (s *Sessions) reviewWatches(life context.Context) {
	for reviews := time.Tick(reviewInterval); ; {
		all := false
		select {
		case <-life.Done():
			return
		case <-reviews:
			all = true
		case <-s.hinted:
		}
		for some := range slices.Chunk(s.watchesToReview(all), watchesPerQuery) {
			s.review(life, some)
		}
	}
}

func (s *Sessions) watchesToReview(all bool) (watches []*watch) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for w := range s.watches {
		if w.hinted.Swap(false) || all {
			watches = append(watches, w)
		}
	}
	return watches
}

func (s *Sessions) review(ctx context.Context, watches []*watch) {
	hashes := make([]string, len(watches))
	for i, w := range watches {
		hashes[i] = w.hash
	}
	members, err := s.useSessions(ctx, hashes)
	if err != nil {
		return // The next review asks again.
	}
	for _, w := range watches {
		if members[w.hash] == "" {
			w.revoked()
		}
	}
}
