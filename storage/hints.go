package storage

import (
	"sync"
	"sync/atomic"
)

// Topic names something that may have changed. A hint on it says only "look again". Hints can be
// lost, so whoever watches a topic also polls.
type Topic string

// OutboxTopic is hinted when there is a delivery to make.
const OutboxTopic Topic = "outbox"

// LogTopic is hinted when another node has added to a room's log.
func LogTopic(roomID string) Topic { return Topic("log:" + roomID) }

// UnloggedTopic is hinted when a room's presence, invitations or keepsake change outside its log.
func UnloggedTopic(roomID string) Topic { return Topic("unlogged:" + roomID) }

// InvitationsTopic is hinted when a member's pending invitations may have changed.
func InvitationsTopic(memberID string) Topic { return Topic("invited:" + memberID) }

// SessionsTopic is hinted when any of a member's tokens is revoked.
func SessionsTopic(memberID string) Topic { return Topic("sessions:" + memberID) }

// SoloTopic is hinted when a solo game changes.
func SoloTopic(gameID string) Topic { return Topic("solo:" + gameID) }

type hints struct {
	mu       sync.Mutex
	watchers map[Topic]map[*func()]struct{}
	// unsent is nil on SQLite, where there are no other nodes.
	unsent map[Topic]struct{}
	send   chan struct{}
	// alone saves a single node the cost of hints that nobody would hear.
	alone atomic.Bool
	// heard says that another node has spoken since this one began to count them.
	heard atomic.Bool
	// pointers go the same way as hints, and only when hints do.
	pointers pointerRelay
}

func newHints() hints {
	return hints{watchers: map[Topic]map[*func()]struct{}{}, send: make(chan struct{}, 1)}
}

// Watch calls wake at each hint on the topic, until stop is called. wake must not block, or call
// the store.
func (s *Store) Watch(topic Topic, wake func()) (stop func()) {
	h := &s.hints
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.watchers[topic] == nil {
		h.watchers[topic] = map[*func()]struct{}{}
	}
	h.watchers[topic][&wake] = struct{}{}
	return func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		if delete(h.watchers[topic], &wake); len(h.watchers[topic]) == 0 {
			delete(h.watchers, topic)
		}
	}
}

// Signal is Watch for a goroutine that waits on a channel.
func (s *Store) Signal(topic Topic) (hinted <-chan struct{}, stop func()) {
	wake := make(chan struct{}, 1)
	return wake, s.Watch(topic, func() { nudge(wake) })
}

// announce hints on every node.
func (s *Store) announce(topics ...Topic) {
	s.hints.wake(topics...)
	s.hints.tellOthers(topics...)
}

func (h *hints) wake(topics ...Topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, topic := range topics {
		for wake := range h.watchers[topic] {
			(*wake)()
		}
	}
}

// wakeAll is for when hints may have been lost.
func (h *hints) wakeAll() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, watchers := range h.watchers {
		for wake := range watchers {
			(*wake)()
		}
	}
}

func (h *hints) heardOthers() {
	h.heard.Store(true)
	h.alone.Store(false)
}

func (h *hints) tellOthers(topics ...Topic) {
	if !h.alone.Load() {
		h.tellAnyone(topics...)
	}
}

func (h *hints) tellAnyone(topics ...Topic) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.unsent == nil || len(topics) == 0 {
		return
	}
	for _, topic := range topics {
		h.unsent[topic] = struct{}{}
	}
	nudge(h.send)
}
