package live

import (
	"context"
	"errors"
	"net/netip"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// CreateTV gives a television at an address a code to show, and the secret with which to follow it.
func (h *Hub) CreateTV(ctx context.Context, address string) (_ *model.TV, secret string, _ error) {
	for {
		tv, secret := model.NewTV(h.clock.Now(), h.rng)
		err := h.store.TVs.Create(ctx, model.Hash(secret), tv, networkOf(tv.Code, address))
		if !errors.Is(err, storage.ErrConflict) { // A conflict is another television's code.
			return tv.Linked(h.links), secret, err
		}
	}
}

// networkOf is stored in place of an address, and is of use only for one code.
// All private addresses count as one network, that of the server's own home.
func networkOf(code, address string) string {
	if ip, err := netip.ParseAddr(address); err == nil && (ip.IsPrivate() || ip.IsLoopback()) {
		address = "home"
	}
	return model.Hash(code + address)
}

// FollowTV streams a television to the holder of its secret, until it expires.
func (h *Hub) FollowTV(ctx context.Context, secret string) (*Stream[*model.TV], error) {
	read := func(ctx context.Context) (*model.TV, model.Time, error) {
		tv, err := h.store.TVs.ByHash(ctx, model.Hash(secret), h.clock.Now())
		return tv.Linked(h.links), tv.ExpiresAt, err
	}
	tv, _, err := read(ctx)
	if err != nil {
		return nil, err
	}
	return Polled(h.store.Hints, h.clock, storage.TVTopic(tv.Code), read), nil
}

// Sending is a host's request to show their room on a television.
type Sending struct {
	RoomID, MemberID, Address string
	// Code is as it was typed.
	Code         string
	ShowJoinCode *bool
}

// ShowOnTV sends a room's watch link to a waiting television. A wrong code makes no link.
func (h *Hub) ShowOnTV(ctx context.Context, sending Sending) (*State, error) {
	ensureLink := model.EnsureWatchLink(sending.MemberID, sending.ShowJoinCode)
	if _, err := h.Do(ctx, sending.RoomID, model.Check(ensureLink)); err != nil {
		return nil, err
	}
	code, ok := model.ParseTVCode(sending.Code)
	if !ok {
		return nil, model.ErrNoTV
	}
	if err := h.store.TVs.CheckIsWaiting(ctx, code, h.clock.Now()); err != nil {
		return nil, err
	}
	s, err := h.Do(ctx, sending.RoomID, ensureLink)
	if err != nil {
		return nil, err
	}
	return s, h.store.TVs.Send(ctx, code, s.Room, networkOf(code, sending.Address), h.clock.Now())
}
