// Package tv gets a room's watch link onto a television without its being typed there.
package tv

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage interface {
	Create(ctx context.Context, hash string, tv model.TV, network string) error
	ByHash(ctx context.Context, hash string, now model.Time) (model.TV, error)
	CheckIsWaiting(ctx context.Context, code string, now model.Time) error
	Send(ctx context.Context, code string, room *model.Room, network string, now model.Time) error
}

// Service answers for televisions.
type Service struct {
	store Storage
	hints live.Watcher
	hub   *live.Hub
}

// New makes the service.
func New(store Storage, hints live.Watcher, hub *live.Hub) *Service {
	return &Service{store: store, hints: hints, hub: hub}
}

// Create gives a television at an address a code to show, and the secret with which to follow it.
func (s *Service) Create(ctx context.Context, address string) (_ *model.TV, secret string, _ error) {
	for {
		tv, secret := model.NewTV(s.hub.Clock().Now(), s.hub.Rand())
		err := s.store.Create(ctx, model.Hash(secret), tv, model.TVNetwork(tv.Code, address))
		if !errors.Is(err, storage.ErrConflict) { // A conflict is another television's code.
			return tv.Linked(s.hub.Links()), secret, err
		}
	}
}

// Follow streams a television to whoever has its secret, until it expires.
func (s *Service) Follow(ctx context.Context, secret string) (*live.Stream[*model.TV], error) {
	read := func(ctx context.Context) (*model.TV, model.Time, error) {
		tv, err := s.store.ByHash(ctx, model.Hash(secret), s.hub.Clock().Now())
		return tv.Linked(s.hub.Links()), tv.ExpiresAt, err
	}
	tv, _, err := read(ctx)
	if err != nil {
		return nil, err
	}
	return live.Polled(s.hints, s.hub.Clock(), storage.TVTopic(tv.Code), read), nil
}

// Sending is a host's request to show their room on a television.
type Sending struct {
	RoomID, MemberID, Address string
	// Code is as it was typed.
	Code         string
	ShowJoinCode *bool
}

// Show sends a room's watch link to a waiting television. A wrong code makes no link.
func (s *Service) Show(ctx context.Context, sending Sending) (*live.State, error) {
	ensureLink := model.EnsureWatchLink(sending.MemberID, sending.ShowJoinCode)
	if _, err := s.hub.Do(ctx, sending.RoomID, model.Check(ensureLink)); err != nil {
		return nil, err
	}
	code, ok := model.ParseTVCode(sending.Code)
	if !ok {
		return nil, model.ErrNoTV
	}
	if err := s.store.CheckIsWaiting(ctx, code, s.hub.Clock().Now()); err != nil {
		return nil, err
	}
	state, err := s.hub.Do(ctx, sending.RoomID, ensureLink)
	if err != nil {
		return nil, err
	}
	return state, s.store.Send(ctx, code, state.Room, model.TVNetwork(code, sending.Address), s.hub.Clock().Now())
}
