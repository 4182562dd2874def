package storage

import (
	"context"
	"crypto/rand"
	"database/sql"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/lib/pq"
)

const (
	hintChannel = "jogak"
	// topicsPerNotice keeps a payload under PostgreSQL's 8,000 bytes.
	topicsPerNotice = 150
	// listenerPing is how often the idle LISTEN connection is made to speak, to find it dead.
	listenerPing = 5 * time.Second
	// helloTopic tells the other nodes that they are not alone, before they next renew their leases.
	helloTopic Topic = "hello"
)

// relayHints carries hints between nodes with LISTEN and NOTIFY. A payload is the sender's
// random name and then topics, with spaces between.
func (s *Store) relayHints(ctx context.Context, databaseURL string) error {
	sender := rand.Text()
	s.hints.unsent = map[Topic]struct{}{}
	s.listener = pq.NewDialListener(deadlineDialer(3*listenerPing), databaseURL, probeInterval, time.Second, nil)
	// Each of the listener's methods, Close too, can block for as long as a read from a hung server.
	context.AfterFunc(s.life, func() { _ = s.listener.Close() })
	go func() {
		for ticks := time.Tick(listenerPing); ; {
			select {
			case <-s.life.Done():
				return
			case <-ticks:
				_ = s.listener.Ping() // The listener reconnects by itself when this fails.
			}
		}
	}()
	go func() {
		for notice := range s.listener.Notify {
			if notice == nil { // Reconnected, and another node's hello may have been missed.
				s.hints.heardOthers()
				s.hints.wakeAll()
			} else if from, topics, _ := strings.Cut(notice.Extra, " "); from != sender {
				s.hints.heardOthers()
				for topic := range strings.FieldsSeq(topics) {
					s.hints.wake(Topic(topic))
				}
			}
		}
	}()
	s.workers.Go(func() {
		for s.life.Err() == nil {
			select {
			case <-s.life.Done():
			case <-s.hints.send:
			}
			s.sendHints(sender)
		}
	})
	// Before the node takes its lease, so that it hears the hello of any node that it does not count.
	_, err := within(ctx, 3*listenerPing, func(context.Context) (any, error) { return nil, s.listener.Listen(hintChannel) })
	return err
}

// sendHints notifies outside the transactions that made the changes, because a transaction that
// notifies holds a lock on the whole cluster while it commits.
func (s *Store) sendHints(sender string) {
	s.hints.mu.Lock()
	topics := slices.Collect(maps.Keys(s.hints.unsent))
	clear(s.hints.unsent)
	s.hints.mu.Unlock()
	for some := range slices.Chunk(topics, topicsPerNotice) {
		payload := []byte(sender)
		for _, topic := range some {
			payload = append(append(payload, ' '), topic...)
		}
		// A hint that fails is only late: polls cover it.
		_, _ = call(context.Background(), s, func(ctx context.Context) (sql.Result, error) {
			return s.writes.ExecContext(ctx, "NOTIFY "+hintChannel+", ?", string(payload))
		})
	}
}
