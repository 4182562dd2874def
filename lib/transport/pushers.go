package transport

import "sync"

// pushers runs the pushes of all sockets, oldest first, on as few goroutines as keep the queue moving.
//
// Most pushes are one short write, and waking a goroutine for each would add much to that. So one goroutine
// takes push after push. Any of them may block on a slow client, so while the queue is not empty a
// spare goroutine is always ready to run, and takes over as soon as a core is free.
type pushers struct {
	mu    sync.Mutex
	queue []func()
	// hasSpare says that a goroutine has been started, and has not yet looked at the queue.
	hasSpare bool
}

// add does not block.
func (p *pushers) add(push func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.queue = append(p.queue, push)
	p.keepSpareLocked()
}

func (p *pushers) keepSpareLocked() {
	if len(p.queue) > 0 && !p.hasSpare {
		p.hasSpare = true
		go p.work()
	}
}

func (p *pushers) work() {
	p.mu.Lock()
	p.hasSpare = false
	p.mu.Unlock()
	for push := p.take(); push != nil; push = p.take() {
		push()
	}
}

// take returns nil when the queue is empty.
func (p *pushers) take() (push func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) > 0 {
		push, p.queue[0] = p.queue[0], nil
		p.queue = p.queue[1:]
		p.keepSpareLocked()
	}
	return push
}
