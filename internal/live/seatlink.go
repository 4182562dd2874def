package live

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// CreateSeatLink makes the link by which somebody takes over the seat of a player who is offline.
func (h *Hub) CreateSeatLink(ctx context.Context, roomID, memberID, playerID string) (*model.SeatLink, error) {
	s, err := h.Read(ctx, roomID)
	if err != nil {
		return nil, err
	}
	offer, err := s.Room.OfferSeat(memberID, playerID, s.online, h.clock.Now())
	if err != nil {
		return nil, err
	}
	link := offer.NewLink(h.links, h.rng)
	if err := h.store.SeatLinks.Save(ctx, model.Hash(link.Code), offer); err != nil {
		return nil, err
	}
	return link, nil
}

// SeatByCode describes the seat that a typed code or link would give.
func (h *Hub) SeatByCode(ctx context.Context, typed string) (*model.OfferedSeat, error) {
	found, err := h.findOffer(ctx, typed)
	if err != nil {
		return nil, err
	}
	return found.state.Room.OfferedSeat(found.offer, h.clock.Now())
}

// ClaimSeat gives a member the seat that a typed code or link leads to, and uses the link up.
func (h *Hub) ClaimSeat(ctx context.Context, typed, memberID string, leaveOwnSeat bool) (*State, error) {
	found, err := h.findOffer(ctx, typed)
	if err != nil {
		return nil, err
	}
	return h.DoWith(ctx, found.offer.RoomID, model.ClaimSeat(memberID, found.offer, found.state.online, leaveOwnSeat), storage.WithSeatOfferUsed(found.hash))
}

// foundOffer is a stored offer, with the hash of its code and its room as it is now.
type foundOffer struct {
	offer model.SeatOffer
	hash  string
	state *State
}

func (h *Hub) findOffer(ctx context.Context, typed string) (found foundOffer, err error) {
	code, ok := model.ParseSeatCode(typed)
	if !ok {
		return found, model.ErrNoSeatLink
	}
	found.hash = model.Hash(code)
	if found.offer, err = h.store.SeatLinks.ByHash(ctx, found.hash); err != nil {
		return found, err
	}
	if found.state, err = h.Read(ctx, found.offer.RoomID); errors.Is(err, model.ErrNoRoom) {
		return found, model.ErrNoSeatLink
	}
	return found, err
}
