package server

import "sync"

// tally counts how many of something each member or address has.
type tally struct {
	mu     sync.Mutex
	counts map[string]int
}

// take gives an owner one more, unless they have reached the limit.
func (t *tally) take(owner string, limit int) (release func(), ok bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.counts[owner] >= limit {
		return nil, false
	}
	if t.counts == nil {
		t.counts = map[string]int{}
	}
	t.counts[owner]++
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		if t.counts[owner]--; t.counts[owner] == 0 {
			delete(t.counts, owner)
		}
	}, true
}

func (t *tally) count(owner string) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.counts[owner]
}
