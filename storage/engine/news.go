package engine

import (
	"encoding/json"
	"sync"
	"sync/atomic"
	"time"
)

const (
	newsChannel = "jogak_pointers"
	// newsPause follows each sending of all the waiting news, since every NOTIFY locks the whole cluster.
	newsPause = 50 * time.Millisecond
)

// News carries small values that change quickly to the other nodes, without storing them. Only the
// latest value under each key is sent, and like a hint it can be lost.
type News struct {
	hints  *Hints
	mu     sync.Mutex
	unsent map[string]any
	// send is nil on SQLite, where there are no other nodes.
	send chan struct{}
	hear atomic.Pointer[func([]byte)]
}

// Send queues a value and does not wait. The value's JSON must contain no space.
func (n *News) Send(key string, value any) {
	if n.send == nil || n.hints.alone.Load() {
		return
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.unsent[key] = value
	nudge(n.send)
}

// OnReceive has hear called with the JSON of each value that another node sends.
func (n *News) OnReceive(hear func([]byte)) { n.hear.Store(&hear) }

func (db *DB) relayNews(sender string) {
	db.News.unsent, db.News.send = map[string]any{}, make(chan struct{}, 1)
	db.workers.Go(func() {
		for {
			select {
			case <-db.life.Done():
				return
			case <-db.News.send:
			}
			db.notify(newsChannel, sender, db.News.take())
			time.Sleep(newsPause)
		}
	})
}

// take empties the queue, and returns each value as JSON.
func (n *News) take() (words []string) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, value := range n.unsent {
		if word, err := json.Marshal(value); err == nil {
			words = append(words, string(word))
		}
	}
	clear(n.unsent)
	return words
}

func (n *News) receive(word string) {
	if hear := n.hear.Load(); hear != nil {
		(*hear)([]byte(word))
	}
}
