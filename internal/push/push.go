// Package push sends Web Push notifications to the devices that have asked for them.
package push

import (
	"context"
	"sync"
	"time"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// shutdownGrace is how long what is waiting or under way may still be sent at shutdown.
const shutdownGrace = 2 * time.Second

// Config is how a node sends.
type Config struct {
	// Origins are those of --push-origin.
	Origins model.PushOrigins
}

// Service answers for a device's subscriptions and choices, and tells it what happens.
type Service struct {
	store  Storage
	hub    *live.Hub
	clock  *clock.Clock
	sender *sender

	waiting  chan func(context.Context) error
	inFlight chan struct{}
	closing  chan struct{}
	// work ends shutdownGrace after closing is closed.
	work    context.Context
	abort   context.CancelFunc
	workers sync.WaitGroup
}

// Start makes the database's key if it has none, and begins to tell of what the hub commits. site is where people reach the server.
func Start(ctx context.Context, store Storage, hub *live.Hub, site string, config Config) (*Service, error) {
	key, err := loadKey(ctx, store)
	if err != nil {
		return nil, err
	}
	s := &Service{
		store: store, hub: hub, clock: hub.Clock(), sender: newSender(key, site, config.Origins),
		waiting: make(chan func(context.Context) error, maxWaiting), inFlight: make(chan struct{}, maxInFlight), closing: make(chan struct{}),
	}
	s.work, s.abort = context.WithCancel(context.Background())
	hub.OnCommit(s.hear)
	s.workers.Go(s.dispatch)
	s.workers.Go(s.remindDaily)
	return s, nil
}

// Close sends what is waiting, for a short while. Call it before the hub is closed.
func (s *Service) Close() {
	close(s.closing)
	defer time.AfterFunc(shutdownGrace, s.abort).Stop()
	s.workers.Wait()
	s.abort()
	s.sender.client.CloseIdleConnections()
}

// Key is the public key for which browsers subscribe.
func (s *Service) Key() string { return s.sender.key.public }

// Settings returns those of the caller's device.
func (s *Service) Settings(ctx context.Context, caller account.Caller) (model.PushSettings, error) {
	return s.store.Devices.Settings(ctx, caller.Session())
}

// Update changes the choices of the caller's device.
func (s *Service) Update(ctx context.Context, caller account.Caller, change model.PushSettingsInput) (model.PushSettings, error) {
	return s.store.Devices.Change(ctx, caller.Session(), func(before model.PushSettings) (model.PushSettings, error) {
		return change.Over(before, s.clock.Wall())
	})
}

// Subscribe has the caller's device told at a browser's subscription.
func (s *Service) Subscribe(ctx context.Context, caller account.Caller, given model.PushSubscription) error {
	subscription, err := given.Clean(s.sender.origins)
	if err != nil {
		return err
	}
	return s.store.Devices.Subscribe(ctx, caller.Session(), subscription, s.clock.Now())
}

// Unsubscribe ends one of the subscriptions of the caller's device, or with nil all of them.
func (s *Service) Unsubscribe(ctx context.Context, caller account.Caller, endpoint *string) error {
	if endpoint != nil && !model.IsPlainText(*endpoint) {
		return nil // No subscription has it, and PostgreSQL could not compare it.
	}
	return s.store.Devices.Unsubscribe(ctx, caller.Session().Hash, endpoint)
}

// SignedIn follows a device's getting a new session in place of the caller's, which stays valid. Its
// subscriptions go on for the same member, and end for another.
func (s *Service) SignedIn(ctx context.Context, caller account.Caller, next account.Session) {
	if caller.MemberID == "" {
		return
	}
	// The sign-in has been made, so a failure here must not withhold its token.
	to := storage.Credential{Hash: model.Hash(next.Token), MemberID: next.Member.ID}
	live.LogUnexpected("passing on a device's subscriptions", s.store.Devices.Pass(context.WithoutCancel(ctx), caller.Session(), to))
}
