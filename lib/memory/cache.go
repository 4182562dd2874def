package memory

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// Cache keeps the values that were used last, up to a number of bytes. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	bytes  int64
	sizeOf func(V) int64

	mu     sync.Mutex
	latest *simplelru.LRU[K, V]
	used   int64
}

// NewCache makes a cache of so many bytes. sizeOf must always give the same size for one value.
func NewCache[K comparable, V any](bytes int64, sizeOf func(V) int64) *Cache[K, V] {
	c := &Cache[K, V]{bytes: bytes, sizeOf: sizeOf}
	// It fails only for a size below 1.
	c.latest, _ = simplelru.NewLRU(math.MaxInt, func(_ K, old V) { c.used -= sizeOf(old) })
	return c
}

// Get returns a key's value, which counts as a use of it.
func (c *Cache[K, V]) Get(key K) (_ V, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.latest.Get(key)
}

// Add gives a key a value, unless it has one, and returns the value that callers should share.
// Those that were used longest ago make room. A value that is larger than the whole cache is not kept.
func (c *Cache[K, V]) Add(key K, value V) V {
	size := c.sizeOf(value)
	c.mu.Lock()
	defer c.mu.Unlock()
	if earlier, found := c.latest.Get(key); found {
		return earlier
	}
	if size <= c.bytes {
		c.latest.Add(key, value)
		for c.used += size; c.used > c.bytes; {
			c.latest.RemoveOldest()
		}
	}
	return value
}

// Len is how many values are kept.
func (c *Cache[K, V]) Len() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.latest.Len()
}
