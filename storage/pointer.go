package storage

import (
	"encoding/json"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/jogak-game/jogak/model"
)

const (
	pointerChannel = "jogak_pointers"
	// pointerPause follows each sending of all rooms' pointers, since every NOTIFY takes a lock on the whole cluster.
	pointerPause = 50 * time.Millisecond
)

// PointerNews is a pointer on its way to the other nodes. Like a hint, it can be lost.
type PointerNews struct {
	RoomID       string        `json:"room"`
	TableVersion int           `json:"version"`
	Pointer      model.Pointer `json:"pointer"`
}

type pointerRelay struct {
	mu sync.Mutex
	// unsent has each player's latest.
	unsent map[string]PointerNews
	// send is nil on SQLite, where there are no other nodes.
	send chan struct{}
	hear atomic.Pointer[func(PointerNews)]
}

// SendPointer tells the other nodes of a pointer, soon. It does not wait.
func (s *Store) SendPointer(news PointerNews) {
	if s.hints.pointers.send == nil || s.hints.alone.Load() {
		return
	}
	s.hints.pointers.mu.Lock()
	defer s.hints.pointers.mu.Unlock()
	s.hints.pointers.unsent[news.Pointer.PlayerID] = news
	nudge(s.hints.pointers.send)
}

// OnPointer has hear called with each pointer that another node sends.
func (s *Store) OnPointer(hear func(PointerNews)) { s.hints.pointers.hear.Store(&hear) }

func (s *Store) relayPointers(sender string) {
	s.hints.pointers.unsent, s.hints.pointers.send = map[string]PointerNews{}, make(chan struct{}, 1)
	s.workers.Go(func() {
		for {
			select {
			case <-s.life.Done():
				return
			case <-s.hints.pointers.send:
			}
			s.notify(pointerChannel, sender, s.hints.pointers.take())
			time.Sleep(pointerPause)
		}
	})
}

// take empties the queue, and returns each pointer as JSON, which has no space in it.
func (p *pointerRelay) take() (words []string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, news := range p.unsent {
		word, _ := json.Marshal(news) // The model has made sure that its numbers are finite.
		words = append(words, string(word))
	}
	clear(p.unsent)
	return words
}

func (p *pointerRelay) receive(word string) {
	var news PointerNews
	if err := json.Unmarshal([]byte(word), &news); err != nil {
		slog.Error("reading another node's pointer failed", "error", err)
	} else if hear := p.hear.Load(); hear != nil {
		(*hear)(news)
	}
}
