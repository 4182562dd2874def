package transport

import (
	"context"
	"slices"
	"sync"
)

var errBusy = errorf(unavailable, "The server is busy with other large replies. Try again.")

// budget is an amount of memory, of which one address may take only a share. So one household's
// large requests and slow readers can hold up that household, and no other.
type budget struct {
	share int

	mu      sync.Mutex
	free    int
	taken   map[string]int
	waiting []*claim
}

// claim is a wait for memory.
type claim struct {
	address string
	bytes   int
	granted chan struct{}
}

func newBudget(total, share int) *budget {
	return &budget{share: share, free: total, taken: map[string]int{}}
}

// takeNow takes memory if it is there.
func (b *budget) takeNow(address string, bytes int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.takeLocked(address, bytes)
}

func (b *budget) takeLocked(address string, bytes int) bool {
	if bytes > b.free || b.taken[address]+bytes > b.share {
		return false
	}
	b.free -= bytes
	b.taken[address] += bytes
	return true
}

// take waits its turn for memory. It fails if the queue is full, or too slow, or ctx ends.
func (b *budget) take(ctx context.Context, address string, bytes int) error {
	c := &claim{address: address, bytes: bytes, granted: make(chan struct{})}
	if !b.enqueue(c) {
		return errBusy
	}
	ctx, cancel := context.WithTimeout(ctx, MemoryTimeout)
	defer cancel()
	select {
	case <-c.granted:
	case <-ctx.Done():
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if i := slices.Index(b.waiting, c); i >= 0 {
		b.waiting = slices.Delete(b.waiting, i, i+1)
		return errBusy
	}
	return nil
}

func (b *budget) enqueue(c *claim) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	neighbours := 0
	for _, other := range b.waiting {
		if other.address == c.address {
			neighbours++
		}
	}
	if len(b.waiting) >= NodeWaitingReplies || neighbours >= AddressWaitingReplies {
		return false
	}
	b.waiting = append(b.waiting, c)
	b.grantLocked()
	return true
}

// give returns memory that an address took.
func (b *budget) give(address string, bytes int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.free += bytes
	if b.taken[address] -= bytes; b.taken[address] == 0 {
		delete(b.taken, address)
	}
	b.grantLocked()
}

// grantLocked serves, oldest first, every claim that now fits.
func (b *budget) grantLocked() {
	var rest []*claim
	for _, c := range b.waiting {
		if b.takeLocked(c.address, c.bytes) {
			close(c.granted)
		} else {
			rest = append(rest, c)
		}
	}
	b.waiting = rest
}
