package storage

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"strings"
	"time"

	"github.com/lib/pq"
)

const (
	hintChannel = "jogak"
	// maxNoticeBytes is one under PostgreSQL's limit for a payload.
	maxNoticeBytes = 7999
	// listenerPing is how often the LISTEN connection is pinged, since a dead one looks like an idle one.
	listenerPing = 5 * time.Second
	// helloTopic announces a node to the others at once. A node that thinks it is alone sends no hints.
	helloTopic Topic = "hello"
)

// relayHints carries hints and pointers between nodes with LISTEN and NOTIFY. A payload is the
// sender's random name and then words, with spaces between. On the hints' channel the words are topics.
func (s *Store) relayHints(ctx context.Context, databaseURL string) error {
	sender := rand.Text()
	s.hints.unsent = map[Topic]struct{}{}
	s.listener = pq.NewDialListener(deadlineDialer(3*listenerPing), databaseURL, probeInterval, time.Second, nil)
	// Any of the listener's methods, Close too, can block on a hung server, so nothing waits for them.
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
			} else if from, words, _ := strings.Cut(notice.Extra, " "); from != sender {
				s.hints.heardOthers()
				for word := range strings.FieldsSeq(words) {
					if notice.Channel == pointerChannel {
						s.hints.pointers.receive(word)
					} else {
						s.hints.wake(Topic(word))
					}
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
	s.relayPointers(sender)
	// Listening must begin before this node takes its lease and counts the others. Then it learns
	// of every other node, from that count or from the node's hello.
	_, err := within(ctx, 3*listenerPing, func(context.Context) (any, error) {
		return nil, errors.Join(s.listener.Listen(hintChannel), s.listener.Listen(pointerChannel))
	})
	return err
}

func (s *Store) sendHints(sender string) {
	var topics []string
	s.hints.mu.Lock()
	for topic := range s.hints.unsent {
		topics = append(topics, string(topic))
	}
	clear(s.hints.unsent)
	s.hints.mu.Unlock()
	s.notify(hintChannel, sender, topics)
}

// notify sends words in as few notices as will hold them. It does so outside the transactions that
// made the changes, because a transaction that notifies holds a lock on the whole cluster while it commits.
func (s *Store) notify(channel, sender string, words []string) {
	for len(words) > 0 {
		payload := []byte(sender + " " + words[0])
		for words = words[1:]; len(words) > 0 && len(payload)+1+len(words[0]) <= maxNoticeBytes; words = words[1:] {
			payload = append(append(payload, ' '), words[0]...)
		}
		// A hint that fails is only late, since polls cover it, and a pointer is soon sent again.
		_, _ = call(context.Background(), s, func(ctx context.Context) (sql.Result, error) {
			return s.writes.ExecContext(ctx, "NOTIFY "+channel+", ?", string(payload))
		})
	}
}
