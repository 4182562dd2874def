package transport

import (
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestBlockedPushesDelayNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p pushers
		var done atomic.Int64
		unblock := make(chan struct{})
		// The second round starts with every goroutine of the first still blocked.
		for round := int64(1); round <= 2; round++ {
			for range 100 {
				p.add(func() { <-unblock })
				p.add(func() { done.Add(1) })
			}
			if synctest.Wait(); done.Load() != 100*round {
				t.Errorf("round %d: %d pushes are done, want %d", round, done.Load(), 100*round)
			}
		}
		// synctest fails the test if a goroutine stays behind.
		close(unblock)
	})
}

func TestEveryPushRunsOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var p pushers
		var runs [8][1000]atomic.Int64
		var adding sync.WaitGroup
		for i := range runs {
			adding.Go(func() {
				for j := range runs[i] {
					p.add(func() { runs[i][j].Add(1) })
				}
			})
		}
		adding.Wait()
		synctest.Wait()
		for i := range runs {
			for j := range runs[i] {
				if got := runs[i][j].Load(); got != 1 {
					t.Fatalf("push %d of adder %d ran %d times", j, i, got)
				}
			}
		}
	})
}
