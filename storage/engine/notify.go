package engine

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

// relayHints carries hints and news between nodes with LISTEN and NOTIFY. A payload is the
// sender's random name and then words, with spaces between. On the hints' channel the words are topics.
func (db *DB) relayHints(ctx context.Context, databaseURL string) error {
	sender := rand.Text()
	db.Hints.unsent = map[Topic]struct{}{}
	db.listener = pq.NewDialListener(deadlineDialer(3*listenerPing), databaseURL, probeInterval, time.Second, nil)
	// Any of the listener's methods, Close too, can block on a hung server, so nothing waits for them.
	context.AfterFunc(db.life, func() { _ = db.StopListening() })
	go func() {
		for ticks := time.Tick(listenerPing); ; {
			select {
			case <-db.life.Done():
				return
			case <-ticks:
				_ = db.listener.Ping() // The listener reconnects by itself when this fails.
			}
		}
	}()
	go func() {
		for notice := range db.listener.Notify {
			if notice == nil { // Reconnected, and another node's hello may have been missed.
				db.Hints.heardOthers()
				db.Hints.wakeAll()
			} else if from, words, _ := strings.Cut(notice.Extra, " "); from != sender {
				db.Hints.heardOthers()
				for word := range strings.FieldsSeq(words) {
					if notice.Channel == newsChannel {
						db.News.receive(word)
					} else {
						db.Hints.Hear(Topic(word))
					}
				}
			}
		}
	}()
	db.workers.Go(func() {
		for db.life.Err() == nil {
			select {
			case <-db.life.Done():
			case <-db.Hints.send:
			}
			db.sendHints(sender)
		}
	})
	db.relayNews(sender)
	// Listening must begin before this node takes its lease and counts the others. Then it learns
	// of every other node, from that count or from the node's hello.
	_, err := within(ctx, 3*listenerPing, func(context.Context) (any, error) {
		return nil, errors.Join(db.listener.Listen(hintChannel), db.listener.Listen(newsChannel))
	})
	return err
}

// StopListening closes the connection on which this node hears the others.
func (db *DB) StopListening() error {
	if db.listener == nil {
		return nil
	}
	return db.listener.Close()
}

func (db *DB) sendHints(sender string) {
	var topics []string
	db.Hints.mu.Lock()
	for topic := range db.Hints.unsent {
		topics = append(topics, string(topic))
	}
	clear(db.Hints.unsent)
	db.Hints.mu.Unlock()
	db.notify(hintChannel, sender, topics)
}

// notify sends words in as few notices as they fit in. It does so outside the transactions that
// made the changes, because a transaction that notifies locks the whole cluster while it commits.
func (db *DB) notify(channel, sender string, words []string) {
	for len(words) > 0 {
		payload := []byte(sender + " " + words[0])
		for words = words[1:]; len(words) > 0 && len(payload)+1+len(words[0]) <= maxNoticeBytes; words = words[1:] {
			payload = append(append(payload, ' '), words[0]...)
		}
		// A hint that fails is only late, since polls cover it, and news is soon replaced by later news.
		_, _ = Call(context.Background(), db, func(ctx context.Context) (sql.Result, error) {
			return db.Writes.ExecContext(ctx, "NOTIFY "+channel+", ?", string(payload))
		})
	}
}
