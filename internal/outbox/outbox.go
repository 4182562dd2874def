// Package outbox delivers the messages that are stored with invitations and results. It tries each again
// until it is taken, and only one node tries it at a time.
package outbox

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	// SendTimeout is within the 15 to 30 seconds that Standard Webhooks recommends.
	SendTimeout = 20 * time.Second
	// claimLease is longer than it can take to claim a delivery, send it and record the outcome.
	// So no two attempts at one delivery overlap.
	claimLease = 2*storage.CallTimeout + SendTimeout + 2*time.Second
	// shutdownGrace is how long an attempt may go on at shutdown. One that finishes is not sent twice.
	shutdownGrace = 2 * time.Second
	maxInFlight   = 16

	// pollInterval is how often to look for deliveries that no hint announced, such as a dead node's.
	pollInterval = 5 * time.Second
	// claimPause keeps a node from spinning on deliveries that another is just claiming.
	claimPause    = 50 * time.Millisecond
	databasePause = time.Second
)

// Sender makes one attempt at a delivery. It returns soon after ctx ends, and its errors are fit for the log.
type Sender func(ctx context.Context, claim storage.Claim) error

var (
	// ErrNothingToSend says that the delivery is no longer wanted, or has nowhere to go.
	ErrNothingToSend = errors.New("nothing to send")
	// ErrRefused marks a failure that another attempt would only repeat.
	ErrRefused = errors.New("refused for good")
)

// RetryLater marks a failure whose receiver has said how long to wait.
func RetryLater(err error, after time.Duration) error { return &retryLater{err, after} }

type retryLater struct {
	error
	after time.Duration
}

// Storage is what the outbox needs of the database.
type Storage struct {
	Outbox interface {
		NextDueAt(ctx context.Context, channel model.Channel) (model.Time, error)
		Claim(ctx context.Context, channel model.Channel, limit int, now, until model.Time) ([]storage.Claim, error)
		Settle(ctx context.Context, claim storage.Claim, status model.DeliveryStatus, retryAt model.Time) error
	}
	Hints interface {
		Signal(topic storage.Topic) (hinted <-chan struct{}, stop func())
	}
}

// Outbox has a node's workers, one for each channel that is set up.
type Outbox struct {
	store   Storage
	clock   *clock.Clock
	life    context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// New returns an outbox that serves no channel yet.
func New(store Storage, clock *clock.Clock) *Outbox {
	life, stop := context.WithCancel(context.Background())
	return &Outbox{store: store, clock: clock, life: life, stop: stop}
}

// Serve starts making a channel's deliveries, beginning with those that an earlier run left.
func (o *Outbox) Serve(channel model.Channel, send Sender) {
	w := &worker{store: o.store, clock: o.clock, channel: channel, send: send}
	o.workers.Go(func() { w.run(o.life) })
}

// Close stops delivering. An attempt that it cuts short is left to be tried again.
func (o *Outbox) Close() {
	o.stop()
	o.workers.Wait()
}

// worker makes one channel's deliveries, so that a stuck channel never delays another.
type worker struct {
	store   Storage
	clock   *clock.Clock
	channel model.Channel
	send    Sender
}

// run delivers until life ends, and returns when its last attempt has been recorded.
func (w *worker) run(life context.Context) {
	hinted, unwatch := w.store.Hints.Signal(storage.OutboxTopic)
	defer unwatch()
	work, abort := context.WithCancel(context.WithoutCancel(life))
	defer abort()
	context.AfterFunc(life, func() { time.AfterFunc(shutdownGrace, abort) })
	var attempts sync.WaitGroup
	defer attempts.Wait()

	finished := make(chan struct{}, maxInFlight)
	for free := maxInFlight; life.Err() == nil; {
		claims, wait := w.claim(work, free)
		free -= len(claims)
		for _, claim := range claims {
			attempts.Go(func() {
				w.deliver(work, claim)
				finished <- struct{}{}
			})
		}
		select {
		case <-life.Done():
		case <-hinted:
		case <-finished:
			free++
		case <-time.After(wait):
		}
	}
}

// claim takes up to limit due deliveries, and says when to look again. An idle worker only reads.
func (w *worker) claim(ctx context.Context, limit int) (claims []storage.Claim, wait time.Duration) {
	if limit == 0 {
		return nil, pollInterval
	}
	dueAt, err := w.store.Outbox.NextDueAt(ctx, w.channel)
	switch now := w.clock.Now(); {
	case err != nil:
	case dueAt == 0:
		return nil, pollInterval
	case dueAt > now:
		return nil, min(dueAt.Sub(now), pollInterval)
	default:
		claims, err = w.store.Outbox.Claim(ctx, w.channel, limit, now, now.Add(claimLease))
	}
	if err != nil {
		logUnexpected("claiming deliveries", err)
		return nil, databasePause
	}
	return claims, claimPause
}

func (w *worker) deliver(ctx context.Context, claim storage.Claim) {
	err := w.attempt(ctx, claim)
	var asked time.Duration
	if later, ok := errors.AsType[*retryLater](err); ok {
		asked = later.after
	}
	retryAt, mayRetry := model.RetryAt(claim.Attempts, claim.FirstTriedAt, w.clock.Now(), asked)
	status := model.DeliveryPending
	switch {
	case err == nil:
		status = model.DeliverySent
	case errors.Is(err, ErrNothingToSend):
		status = model.DeliverySkipped
	case errors.Is(err, ErrRefused) || !mayRetry:
		status = model.DeliveryFailed
	}
	metrics.Deliveries.WithLabelValues(string(w.channel), string(status)).Inc()
	if status == model.DeliveryPending || status == model.DeliveryFailed {
		slog.Warn("message not delivered",
			"channel", w.channel, "message", claim.MessageID, "attempt", claim.Attempts, "status", status, "error", err)
	}
	w.settle(ctx, claim, status, retryAt)
}

func (w *worker) attempt(ctx context.Context, claim storage.Claim) error {
	ctx, cancel := context.WithTimeout(ctx, SendTimeout)
	defer cancel()
	return w.send(ctx, claim)
}

// settle waits out a database outage, since an outcome that is not recorded is sent again.
func (w *worker) settle(ctx context.Context, claim storage.Claim, status model.DeliveryStatus, retryAt model.Time) {
	for {
		err := w.store.Outbox.Settle(context.WithoutCancel(ctx), claim, status, retryAt)
		if !errors.Is(err, storage.ErrUnavailable) {
			logUnexpected("recording a delivery", err)
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(databasePause):
		}
	}
}

func logUnexpected(doing string, err error) {
	if model.CodeOf(err) == model.Internal {
		slog.Error(doing+" failed", "error", err)
	}
}
