package live_test

import (
	"sync"
	"sync/atomic"
	"testing"
)

func TestReadsThatShareAQueryAreNeverStale(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		room, other := f.round(), f.startNode()
		var committed atomic.Int64
		var done atomic.Bool
		var readers sync.WaitGroup
		defer readers.Wait()
		defer done.Store(true)
		for range 8 {
			readers.Go(func() {
				for !done.Load() {
					least := int(committed.Load())
					if state, err := other.Hub.Read(f.Context(), room.ID); err != nil || state.Room.Version < least {
						f.Errorf("a read that began after version %d gave %+v, %v", least, state, err)
						return
					}
				}
			})
		}
		for x := range 100 {
			committed.Store(int64(f.do(room.ID, drag(room, float64(x))).Version))
		}
	})
}
