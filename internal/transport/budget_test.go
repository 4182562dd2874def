package transport

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"
)

// waitFor starts a wait for memory, and returns where its result will be.
func waitFor(ctx context.Context, b *budget, address string, bytes int) chan error {
	result := make(chan error, 1)
	go func() { result <- b.take(ctx, address, bytes) }()
	synctest.Wait()
	return result
}

func TestAnAddressWaitsForItsOwnShareAndHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBudget(10, 6)
		granted := func(waits ...chan error) (got string) {
			synctest.Wait()
			for _, wait := range waits {
				got += fmt.Sprint(len(wait))
			}
			return got
		}
		first, second := waitFor(t.Context(), b, "a", 4), waitFor(t.Context(), b, "a", 4)
		other, third := waitFor(t.Context(), b, "b", 4), waitFor(t.Context(), b, "c", 4)
		got := []string{granted(first, second, other, third)}
		b.give("b", 4)
		got = append(got, granted(second, third))
		b.give("a", 2)
		got = append(got, granted(second))
		if fmt.Sprint(got) != "[1010 01 1]" {
			t.Errorf("granted %v", got)
		}
	})
}

func TestAWaitForMemoryEndsAndLeavesNothingTaken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, start := newBudget(1, 1), time.Now()
		b.takeNow("holder", 1)
		gone, hangUp := context.WithCancel(t.Context())
		impatient, patient := waitFor(gone, b, "a", 1), waitFor(t.Context(), b, "a", 1)
		hangUp()
		if err := <-impatient; !errors.Is(err, errBusy) || time.Since(start) != 0 {
			t.Errorf("one who hung up got %v after %s", err, time.Since(start))
		}
		if err := <-patient; !errors.Is(err, errBusy) || time.Since(start) != MemoryTimeout {
			t.Errorf("one who stayed got %v after %s", err, time.Since(start))
		}
		if b.give("holder", 1); b.free != 1 || len(b.taken)+len(b.waiting) != 0 {
			t.Errorf("%d free, %v taken, %d waiting", b.free, b.taken, len(b.waiting))
		}
	})
}

func TestAFullQueueRefusesAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBudget(0, 0)
		for _, address := range []string{"a", "b"} {
			for range AddressWaitingReplies {
				if len(waitFor(t.Context(), b, address, 1)) != 0 {
					t.Fatalf("%s was refused within its limit", address)
				}
			}
			if len(waitFor(t.Context(), b, address, 1)) != 1 {
				t.Errorf("%s may wait past its limit", address)
			}
		}
		if len(waitFor(t.Context(), b, "c", 1)) != 1 {
			t.Error("a third address may wait past the node's limit")
		}
	})
}
