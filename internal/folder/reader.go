package folder

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	leaseLength  = 15 * time.Second
	leaseRenewal = 5 * time.Second

	// Between scans the reader rests for scanInterval, or restPerScan times as long as the last one took, up to longestRest.
	scanInterval = time.Minute
	restPerScan  = 10
	longestRest  = 10 * time.Minute
	// retryInterval follows a scan that failed. It is long enough for another node to take the lease meanwhile.
	retryInterval = 4 * leaseRenewal
)

// rescan asks for a scan at once.
type rescan struct {
	// doubted are paths to read again, even if their size and time are as they were.
	doubted []string
	done    chan error
}

// Rescan scans the folder now, and waits for the end of that. It returns storage.ErrNoFolderLease unless
// this node is the one that scans, or can become it.
func (s *Service) Rescan(ctx context.Context, doubted ...string) error {
	if s.stopped == nil {
		return storage.ErrNoFolderLease
	}
	r := rescan{doubted: doubted, done: make(chan error, 1)}
	for queue := s.rescans; ; queue = nil {
		select {
		case queue <- r:
		case err := <-r.done:
			return err
		case <-ctx.Done():
			return ctx.Err()
		case <-s.life.Done():
			return storage.ErrNoFolderLease
		}
	}
}

// reader is the goroutine that scans whenever its node has the lease.
type reader struct {
	*Service
	// term is nil while the node has no lease.
	term *term
}

// term is the time for which a node has one lease. No other node changes the folder's rows meanwhile.
type term struct {
	lease storage.FolderLease
	// ctx ends when the lease is lost or given up.
	ctx     context.Context
	end     context.CancelFunc
	workers sync.WaitGroup
	index   index
}

func (r *reader) run() {
	freed, stopWatching := r.store.Hints.Signal(storage.FolderLeaseTopic)
	defer stopWatching()
	for waiting := r.takeRescans(); r.life.Err() == nil; waiting = append(waiting, r.takeRescans()...) {
		rest, err := r.scanOnce(waiting)
		for _, asked := range waiting {
			asked.done <- err
		}
		waiting = nil
		select {
		case <-r.life.Done():
		case <-time.After(rest):
		case <-freed:
		case asked := <-r.rescans:
			waiting = append(waiting, asked)
		}
	}
	r.endTerm(r.store.Folders.HandOver)
}

// takeRescans returns those that have been asked for by now, so that they share one scan.
func (r *reader) takeRescans() (waiting []rescan) {
	for {
		select {
		case asked := <-r.rescans:
			waiting = append(waiting, asked)
		default:
			return waiting
		}
	}
}

// scanOnce scans if the node has the lease or can take it, and says how long to rest afterwards.
func (r *reader) scanOnce(waiting []rescan) (rest time.Duration, _ error) {
	if r.term == nil || r.term.ctx.Err() != nil {
		r.endTerm(r.giveUp)
		if err := r.claim(); err != nil {
			logUnexpected(err)
			return leaseRenewal, err
		}
	}
	for _, asked := range waiting {
		r.term.index.doubt(asked.doubted)
	}
	started := time.Now()
	err := newScan(r.Service, r.term).run()
	if err == nil {
		return min(max(scanInterval, restPerScan*time.Since(started)), longestRest), nil
	}
	if r.term.ctx.Err() != nil {
		err = storage.ErrNoFolderLease
	}
	logUnexpected(err)
	// Another node may be able to read the folder. And a write that failed may have been made, so the index is of no more use.
	if r.life.Err() == nil {
		r.endTerm(r.giveUp)
	}
	return retryInterval, err
}

func (r *reader) claim() error {
	now := r.clock.Now()
	lease, err := r.store.Folders.Claim(r.life, model.NewID(r.rng), now, now.Add(leaseLength))
	if err != nil {
		return err
	}
	t := &term{lease: lease}
	t.ctx, t.end = context.WithCancel(r.life)
	t.workers.Go(func() { r.keepLease(t) })
	t.workers.Go(func() { r.answerRequests(t.ctx) })
	r.term = t
	return nil
}

func (s *Service) keepLease(t *term) {
	for {
		select {
		case <-t.ctx.Done():
			return
		case <-time.After(leaseRenewal):
		}
		if err := s.store.Folders.Renew(t.ctx, t.lease, s.clock.Now().Add(leaseLength)); errors.Is(err, storage.ErrNoFolderLease) {
			t.end()
		}
	}
}

// giveUp ends a lease and tells nobody. Otherwise two nodes that both fail would pass it to and fro without a pause.
func (r *reader) giveUp(ctx context.Context, lease storage.FolderLease) error {
	return r.store.Folders.Renew(ctx, lease, 0)
}

func (r *reader) endTerm(release func(context.Context, storage.FolderLease) error) {
	if r.term == nil {
		return
	}
	r.term.end()
	r.term.workers.Wait()
	logUnexpected(release(context.WithoutCancel(r.life), r.term.lease))
	r.term = nil
}

func logUnexpected(err error) {
	if !errors.Is(err, storage.ErrNoFolderLease) {
		live.LogUnexpected("reading the folder", err)
	}
}
