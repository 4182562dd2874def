package memory

import (
	"context"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

func newShare(bytes, ownerBytes int64) *Share {
	return NewPool(bytes).Share(Limits{Bytes: bytes, OwnerBytes: ownerBytes, Waiting: 8, OwnerWaiting: 4, Patience: time.Minute})
}

// waitFor starts a wait for memory, and returns where its result will be.
func waitFor(ctx context.Context, s *Share, owner string, bytes int64) chan bool {
	result := make(chan bool, 1)
	go func() { result <- s.Take(ctx, owner, bytes) }()
	synctest.Wait()
	return result
}

func answered(waits ...chan bool) (got string) {
	synctest.Wait()
	for _, wait := range waits {
		got += fmt.Sprint(len(wait))
	}
	return got
}

func TestAnOwnerWaitsForItsOwnPartAndDelaysNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShare(10, 6)
		first, second := waitFor(t.Context(), s, "a", 4), waitFor(t.Context(), s, "a", 4)
		other, third := waitFor(t.Context(), s, "b", 4), waitFor(t.Context(), s, "c", 4)
		got := []string{answered(first, second, other, third)}
		s.Give("b", 4)
		got = append(got, answered(second, third))
		s.Give("a", 2)
		got = append(got, answered(second))
		if fmt.Sprint(got, <-first, <-second, <-other, <-third) != "[1010 01 1] true true true true" {
			t.Errorf("granted %v", got)
		}
	})
}

func TestSharesTogetherStayWithinTheirPool(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		pool, limits := NewPool(10), Limits{Bytes: 8, Waiting: 1, Patience: time.Minute}
		photos, rooms := pool.Share(limits), pool.Share(limits)
		if photos.TakeNow("", 9) || !photos.TakeNow("", 8) || rooms.TakeNow("", 3) {
			t.Fatal("a share or the pool was overdrawn")
		}
		wait := waitFor(t.Context(), rooms, "", 3)
		photos.Give("", 1)
		if !<-wait || photos.Taken() != 7 || rooms.Taken() != 3 {
			t.Errorf("%d and %d are taken", photos.Taken(), rooms.Taken())
		}
	})
}

func TestAWaitForMemoryEndsAndLeavesNothingTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, start := newShare(1, 1), time.Now()
		s.TakeNow("taker", 1)
		gone, hangUp := context.WithCancel(t.Context())
		impatient, patient := waitFor(gone, s, "a", 1), waitFor(t.Context(), s, "a", 1)
		hangUp()
		if got := <-impatient; got || time.Since(start) != 0 {
			t.Errorf("one who hung up got %v after %s", got, time.Since(start))
		}
		if got := <-patient; got || time.Since(start) != s.Patience {
			t.Errorf("one who stayed got %v after %s", got, time.Since(start))
		}
		if s.Give("taker", 1); s.pool.free != 1 || len(s.byOwner)+len(s.pool.waiting) != 0 {
			t.Errorf("%d free, %v taken, %d waiting", s.pool.free, s.byOwner, len(s.pool.waiting))
		}
	})
}

func TestAFullQueueRefusesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newShare(0, 0)
		for _, owner := range []string{"a", "b"} {
			for range s.OwnerWaiting {
				if len(waitFor(t.Context(), s, owner, 1)) != 0 {
					t.Fatalf("%s was refused within its limit", owner)
				}
			}
			if len(waitFor(t.Context(), s, owner, 1)) != 1 {
				t.Errorf("%s may wait past its limit", owner)
			}
		}
		if len(waitFor(t.Context(), s, "c", 1)) != 1 {
			t.Error("a third owner may wait past the share's limit")
		}
	})
}

func TestThoseWhoStayCannotKeepAPhotoOutOfASmallHost(t *testing.T) {
	b := NewBudget(960 * megabyte)
	for _, share := range []*Share{b.Rooms, b.Sockets, b.Queries} {
		for owner := 0; share.TakeNow(fmt.Sprint(owner), megabyte); {
			owner++
		}
	}
	if !b.Workers.TakeNow("", b.Workers.Bytes) {
		t.Error("the largest photo does not fit beside them")
	}
}
