package room

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/jogak-game/jogak/storage"
)

// watches has one watcher for each topic that is being watched.
type watches map[storage.Topic]*func()

func (w watches) Watch(topic storage.Topic, wake func()) func() {
	w[topic] = &wake
	return func() {
		if w[topic] == &wake {
			delete(w, topic)
		}
	}
}

func TestABurstOfNewsWakesAListOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var wakes atomic.Int32
		hints := watches{}
		news := newNewsWatcher(hints)
		stop := news.Watch(storage.RoomListTopic("mina"), func() { wakes.Add(1) })
		news.follow([]string{"a", "b"})
		news.follow([]string{"b", "c"})
		if hints[storage.NewsTopic("a")] != nil {
			t.Error("a room that has left the list is still watched")
		}
		for burst := range int32(2) {
			for range 50 {
				(*hints[storage.NewsTopic("b")])()
				(*hints[storage.NewsTopic("c")])()
			}
			time.Sleep(2 * newsDelay)
			if wakes.Load() != burst+1 {
				t.Errorf("%d bursts woke the list %d times", burst+1, wakes.Load())
			}
		}

		(*hints[storage.NewsTopic("b")])()
		stop()
		news.follow([]string{"d"})
		time.Sleep(2 * newsDelay)
		if wakes.Load() != 2 || len(hints) > 0 {
			t.Errorf("an ended list has had %d wakes, and watches %v", wakes.Load(), hints)
		}
	})
}
