package live

import "sync"

// pending gathers work for one goroutine, which takes all of it at once.
type pending[K comparable, V any] struct {
	mu    sync.Mutex
	items map[K]V
	ready chan struct{}
}

func newPending[K comparable, V any]() *pending[K, V] {
	return &pending[K, V]{items: map[K]V{}, ready: make(chan struct{}, 1)}
}

// update sets a key's value from the one that is waiting, if any is.
func (p *pending[K, V]) update(key K, next func(old V, waiting bool) V) {
	p.mu.Lock()
	defer p.mu.Unlock()
	old, waiting := p.items[key]
	p.items[key] = next(old, waiting)
	nudge(p.ready)
}

func (p *pending[K, V]) take() map[K]V {
	p.mu.Lock()
	defer p.mu.Unlock()
	items := p.items
	p.items = map[K]V{}
	return items
}

// nudge wakes the reader of a channel that has room for one.
func nudge(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}
