package invite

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
	// sendTimeout is within the 15 to 30 seconds that Standard Webhooks recommends.
	sendTimeout = 20 * time.Second
	// claimLease is longer than it can take to claim a delivery, read its invitation and send it.
	// So no two attempts at one delivery overlap.
	claimLease = 2*storage.CallTimeout + sendTimeout + 2*time.Second
	// shutdownGrace is how long an attempt may go on at shutdown. One that finishes is not sent twice.
	shutdownGrace = 2 * time.Second
	maxInFlight   = 16

	// pollInterval is how often to look for deliveries that no hint announced, such as a dead node's.
	pollInterval = 5 * time.Second
	// claimPause keeps a node from spinning on deliveries that another is just claiming.
	claimPause    = 50 * time.Millisecond
	databasePause = time.Second
)

// notice is what a channel has to tell.
type notice struct {
	*model.Invitation
	URL string
	// MessageID stays the same across attempts, so that a receiver can drop a repeat.
	MessageID string
}

// sender is a channel. It returns soon after ctx ends, and its errors are fit for the log.
type sender interface {
	send(ctx context.Context, n notice) error
}

var (
	// errNothingToSend says that the delivery is no longer wanted, or has nowhere to go.
	errNothingToSend = errors.New("nothing to send")
	// errRefused marks a failure that another attempt would only repeat.
	errRefused = errors.New("refused for good")
)

// retryLater is a failure whose receiver may have said how long to wait.
type retryLater struct {
	error
	after time.Duration
}

// outbox makes one channel's deliveries, so that a stuck channel never delays the other.
type outbox struct {
	store   Storage
	links   model.Links
	clock   *clock.Clock
	channel model.Channel
	sender  sender
}

// run delivers until life ends, and returns when its last attempt has been recorded.
func (o *outbox) run(life context.Context) {
	hinted, unwatch := o.store.Hints.Signal(storage.OutboxTopic)
	defer unwatch()
	work, abort := context.WithCancel(context.WithoutCancel(life))
	defer abort()
	context.AfterFunc(life, func() { time.AfterFunc(shutdownGrace, abort) })
	var attempts sync.WaitGroup
	defer attempts.Wait()

	finished := make(chan struct{}, maxInFlight)
	for free := maxInFlight; life.Err() == nil; {
		claims, wait := o.claim(work, free)
		free -= len(claims)
		for _, claim := range claims {
			attempts.Go(func() {
				o.deliver(work, claim)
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

// claim takes up to limit due deliveries, and says when to look again. An idle outbox only reads.
func (o *outbox) claim(ctx context.Context, limit int) (claims []storage.Claim, wait time.Duration) {
	if limit == 0 {
		return nil, pollInterval
	}
	dueAt, err := o.store.Outbox.NextDueAt(ctx, o.channel)
	switch now := o.clock.Now(); {
	case err != nil:
	case dueAt == 0:
		return nil, pollInterval
	case dueAt > now:
		return nil, min(dueAt.Sub(now), pollInterval)
	default:
		claims, err = o.store.Outbox.Claim(ctx, o.channel, limit, now, now.Add(claimLease))
	}
	if err != nil {
		logUnexpected("claiming deliveries", err)
		return nil, databasePause
	}
	return claims, claimPause
}

func (o *outbox) deliver(ctx context.Context, claim storage.Claim) {
	err := o.attempt(ctx, claim)
	var asked time.Duration
	if later, ok := errors.AsType[*retryLater](err); ok {
		asked = later.after
	}
	retryAt, mayRetry := model.RetryAt(claim.Attempts, claim.FirstTriedAt, o.clock.Now(), asked)
	status := model.DeliveryPending
	switch {
	case err == nil:
		status = model.DeliverySent
	case errors.Is(err, errNothingToSend):
		status = model.DeliverySkipped
	case errors.Is(err, errRefused) || !mayRetry:
		status = model.DeliveryFailed
	}
	metrics.Deliveries.WithLabelValues(string(o.channel), string(status)).Inc()
	if status == model.DeliveryPending || status == model.DeliveryFailed {
		slog.Warn("invitation not delivered",
			"channel", o.channel, "message", claim.MessageID, "attempt", claim.Attempts, "status", status, "error", err)
	}
	o.settle(ctx, claim, status, retryAt)
}

func (o *outbox) attempt(ctx context.Context, claim storage.Claim) error {
	invitation, err := o.store.Invitations.ByID(ctx, claim.InvitationID, o.clock.Now())
	if errors.Is(err, model.ErrNoInvitation) || err == nil && invitation.Status != model.Pending {
		return errNothingToSend
	} else if err != nil {
		return err
	}
	return o.send(ctx, notice{Invitation: invitation, URL: o.links.Invitation(invitation.ID), MessageID: claim.MessageID})
}

func (o *outbox) send(ctx context.Context, n notice) error {
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	return o.sender.send(ctx, n)
}

// settle waits out a database outage, since an outcome that is not recorded is sent again.
func (o *outbox) settle(ctx context.Context, claim storage.Claim, status model.DeliveryStatus, retryAt model.Time) {
	for {
		err := o.store.Outbox.Settle(context.WithoutCancel(ctx), claim, status, retryAt)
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
