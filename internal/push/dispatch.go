package push

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/metrics"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

const (
	maxWaiting  = 4096
	maxInFlight = 128
	// channel is the label of notifications among the deliveries that are counted.
	channel = "PUSH"
)

// retryWaits come before the second attempt and the third.
var retryWaits = []time.Duration{time.Second, 10 * time.Second}

// hear is called on a move's path, by the one node that committed the change.
func (s *Service) hear(before *model.Room, change model.Change) {
	for _, n := range model.NoticesOf(before, change) {
		s.Tell(n)
	}
	if _, finished := model.DailyFinish(before, change.Room); finished {
		s.later(func(ctx context.Context) error { return s.tellAlbum(ctx, change.Room) })
	}
}

// Tell returns at once, and has a notice sent to those who want it.
func (s *Service) Tell(n model.Notice) {
	s.later(func(ctx context.Context) error { return s.tell(ctx, n, "") })
}

func (s *Service) later(job func(context.Context) error) {
	select {
	case s.waiting <- job:
	default:
		metrics.Deliveries.WithLabelValues(channel, string(model.DeliverySkipped)).Inc()
	}
}

// dispatch takes the notices in order, so that it is the first of a burst that is sent.
func (s *Service) dispatch() {
	for s.work.Err() == nil {
		var job func(context.Context) error
		select {
		case job = <-s.waiting:
		case <-s.closing:
			if len(s.waiting) == 0 {
				return
			}
			continue
		}
		s.logUnexpected(job(s.work))
	}
}

func (s *Service) logUnexpected(err error) {
	if s.work.Err() == nil {
		live.LogUnexpected("notifying", err)
	}
}

// tell starts a delivery to each subscription that is to have a notice. With a session's hash, it is only for that device.
func (s *Service) tell(ctx context.Context, n model.Notice, sessionHash string) error {
	if len(n.To) == 0 {
		return nil
	}
	targets, err := s.store.Targets.Find(ctx, n, s.clock.Now(), s.clock.Wall())
	if err != nil || len(targets) == 0 {
		return err
	}
	hearers := n.To
	if n.RoomID != "" {
		state, err := s.hub.Read(ctx, n.RoomID)
		if err != nil {
			return err
		}
		hearers = n.Hearers(state.Room, state.Online)
	}
	for _, t := range targets {
		if !slices.Contains(hearers, t.MemberID) || sessionHash != "" && t.SessionHash != sessionHash {
			continue
		}
		if ours, err := s.store.Targets.BeginBurst(ctx, t, n.Tag, s.clock.Wall()); err != nil {
			return err
		} else if ours {
			s.inFlight <- struct{}{}
			s.workers.Go(func() {
				defer func() { <-s.inFlight }()
				s.logUnexpected(s.deliver(ctx, t, n.In(t.Language)))
			})
		}
	}
	return nil
}

func (s *Service) deliver(ctx context.Context, t storage.PushTarget, n model.Notification) error {
	err := s.sender.send(ctx, t.PushSubscription, n)
	for _, wait := range retryWaits {
		if !errors.Is(err, errPassing) || !s.pause(wait) {
			break
		}
		if lasts, err := s.store.Targets.Lasts(ctx, t); !lasts {
			return err
		}
		err = s.sender.send(ctx, t.PushSubscription, n)
	}
	if err == nil {
		metrics.Deliveries.WithLabelValues(channel, string(model.DeliverySent)).Inc()
		return nil
	}
	metrics.Deliveries.WithLabelValues(channel, string(model.DeliveryFailed)).Inc()
	if errors.Is(err, errGone) {
		return s.store.Devices.Unsubscribe(ctx, t.SessionHash, &t.Endpoint)
	}
	slog.Warn("notification not delivered", "kind", n.Kind, "error", err)
	if errors.Is(err, errPassing) {
		return s.store.Targets.EndBurst(ctx, t, n.Tag)
	}
	return nil
}

// pause reports false, at once, when the service is closing.
func (s *Service) pause(wait time.Duration) bool {
	select {
	case <-s.closing:
		return false
	case <-time.After(wait):
		return true
	}
}
