package https

import (
	"context"
	"crypto/rand"
	"fmt"
	"sync"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	// lockLease is how long a dead node's lock keeps the others waiting.
	lockLease = 30 * time.Second
	lockPoll  = time.Second
)

// locks is a certmagic.Locker whose locks are leases in the database, renewed for as long as they are held.
type locks struct {
	store *storage.Store
	// releases has a func() error for each lock that this node holds.
	releases sync.Map
}

// Lock also waits out an outage of the database.
func (l *locks) Lock(ctx context.Context, name string) error {
	holder := rand.Text()
	hold := func(ctx context.Context) bool {
		now := model.TimeOf(time.Now())
		held, err := l.store.HoldCertificateLock(ctx, name, holder, now, now.Add(lockLease))
		return held && err == nil
	}
	for !hold(ctx) {
		if !pause(ctx, lockPoll) {
			return ctx.Err()
		}
	}
	holding, stop := context.WithCancel(ctx)
	var renewer sync.WaitGroup
	renewer.Go(func() {
		for pause(holding, lockLease/3) {
			hold(ctx)
		}
	})
	l.releases.Store(name, func() error {
		stop()
		renewer.Wait()
		return l.store.ReleaseCertificateLock(context.WithoutCancel(ctx), name, holder)
	})
	return nil
}

func (l *locks) Unlock(_ context.Context, name string) error {
	release, held := l.releases.LoadAndDelete(name)
	if !held {
		return fmt.Errorf("the lock %s is not held", name)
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
