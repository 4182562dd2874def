package memory

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"
)

// Pool is an amount of memory that shares draw on.
type Pool struct {
	// mu guards the pool's shares too.
	mu      sync.Mutex
	free    int64
	waiting []*claim
}

// NewPool makes a pool of so many bytes.
func NewPool(bytes int64) *Pool { return &Pool{free: bytes} }

// Limits bound one kind of work. An owner is whoever the work is done for, such as an address. A limit
// for an owner keeps one from delaying all the others; left at 0, it is the share's own.
type Limits struct {
	Bytes, OwnerBytes int64
	// Waiting is how many claims may wait for memory, and Patience for how long.
	Waiting, OwnerWaiting int
	Patience              time.Duration
}

// Share is the part of a pool that one kind of work may take. It is safe for concurrent use.
type Share struct {
	Limits
	pool    *Pool
	taken   int64
	byOwner map[string]int64
}

// claim is a wait for memory.
type claim struct {
	share   *Share
	owner   string
	bytes   int64
	granted chan struct{}
}

// Share adds a kind of work to the pool.
func (p *Pool) Share(limits Limits) *Share {
	limits.OwnerBytes, limits.OwnerWaiting = cmp.Or(limits.OwnerBytes, limits.Bytes), cmp.Or(limits.OwnerWaiting, limits.Waiting)
	return &Share{Limits: limits, pool: p, byOwner: map[string]int64{}}
}

// Taken is how many of the share's bytes are in use.
func (s *Share) Taken() int64 {
	s.pool.mu.Lock()
	defer s.pool.mu.Unlock()
	return s.taken
}

// IsAwaited reports whether any claim is waiting for the share's memory.
func (s *Share) IsAwaited() bool {
	s.pool.mu.Lock()
	defer s.pool.mu.Unlock()
	return slices.ContainsFunc(s.pool.waiting, func(c *claim) bool { return c.share == s })
}

// TakeNow takes memory if it is there, and reports whether it was.
func (s *Share) TakeNow(owner string, bytes int64) bool {
	s.pool.mu.Lock()
	defer s.pool.mu.Unlock()
	return s.takeLocked(owner, bytes)
}

func (s *Share) takeLocked(owner string, bytes int64) bool {
	if bytes > s.pool.free || s.taken+bytes > s.Bytes || s.byOwner[owner]+bytes > s.OwnerBytes {
		return false
	}
	s.pool.free -= bytes
	s.taken += bytes
	s.byOwner[owner] += bytes
	return true
}

// Take waits for memory. It reports false if the queue is full, the wait too long, or ctx ends.
func (s *Share) Take(ctx context.Context, owner string, bytes int64) bool {
	c, taken := s.takeOrQueue(owner, bytes)
	if c == nil {
		return taken
	}
	ctx, cancel := context.WithTimeout(ctx, s.Patience)
	defer cancel()
	select {
	case <-c.granted:
	case <-ctx.Done():
	}
	p := s.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.Index(p.waiting, c)
	if i >= 0 {
		p.waiting = slices.Delete(p.waiting, i, i+1)
	}
	return i < 0
}

// takeOrQueue returns a claim only if that has to wait.
func (s *Share) takeOrQueue(owner string, bytes int64) (_ *claim, taken bool) {
	p := s.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	if s.takeLocked(owner, bytes) {
		return nil, true
	}
	waiting, ownerWaiting := 0, 0
	for _, other := range p.waiting {
		if other.share == s {
			if waiting++; other.owner == owner {
				ownerWaiting++
			}
		}
	}
	if waiting >= s.Waiting || ownerWaiting >= s.OwnerWaiting {
		return nil, false
	}
	c := &claim{share: s, owner: owner, bytes: bytes, granted: make(chan struct{})}
	p.waiting = append(p.waiting, c)
	return c, false
}

// Give returns memory that an owner took, and serves every claim that then fits, oldest first.
func (s *Share) Give(owner string, bytes int64) {
	p := s.pool
	p.mu.Lock()
	defer p.mu.Unlock()
	p.free += bytes
	s.taken -= bytes
	if s.byOwner[owner] -= bytes; s.byOwner[owner] == 0 {
		delete(s.byOwner, owner)
	}
	p.waiting = slices.DeleteFunc(p.waiting, func(c *claim) bool {
		fits := c.share.takeLocked(c.owner, c.bytes)
		if fits {
			close(c.granted)
		}
		return fits
	})
}
