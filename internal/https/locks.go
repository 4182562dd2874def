package https

import (
	"context"
	"crypto/rand"
	"fmt"
	"sync"
	"time"

	"github.com/jogak-game/jogak/model"
)

const (
	// lockLease is how long a dead node's lock keeps the others waiting.
	lockLease = 30 * time.Second
	lockPoll  = time.Second
)

// locks is a certmagic.Locker whose locks are leases in the database, renewed for as long as they are locked.
type locks struct {
	store Storage
	// releases has a func() error for each lock that this node has.
	releases sync.Map
}

// Lock also waits out an outage of the database.
func (l *locks) Lock(ctx context.Context, name string) error {
	owner := rand.Text()
	lease := func(ctx context.Context) bool {
		now := model.TimeOf(time.Now())
		locked, err := l.store.Lock(ctx, name, owner, now, now.Add(lockLease))
		return locked && err == nil
	}
	for !lease(ctx) {
		if !pause(ctx, lockPoll) {
			return ctx.Err()
		}
	}
	renewing, stop := context.WithCancel(ctx)
	var renewer sync.WaitGroup
	renewer.Go(func() {
		for pause(renewing, lockLease/3) {
			lease(ctx)
		}
	})
	l.releases.Store(name, func() error {
		stop()
		renewer.Wait()
		return l.store.Unlock(context.WithoutCancel(ctx), name, owner)
	})
	return nil
}

func (l *locks) Unlock(_ context.Context, name string) error {
	release, locked := l.releases.LoadAndDelete(name)
	if !locked {
		return fmt.Errorf("the lock %s is not this node's", name)
	}
	return release.(func() error)()
}

// pause waits, and reports whether the context outlasted the wait.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
