package seat

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// CreateLink makes the link by which somebody takes over the seat of a player who is offline.
func (s *Service) CreateLink(ctx context.Context, roomID, memberID, playerID string) (*model.SeatLink, error) {
	state, err := s.hub.Read(ctx, roomID)
	if err != nil {
		return nil, err
	}
	offer, err := state.Room.OfferSeat(memberID, playerID, state.Online, s.hub.Clock().Now())
	if err != nil {
		return nil, err
	}
	link := offer.NewLink(s.hub.Links(), s.hub.Rand())
	if err := s.store.SeatLinks.Save(ctx, model.Hash(link.Code), offer); err != nil {
		return nil, err
	}
	return link, nil
}

// ByCode describes the seat that a typed code or link would give.
func (s *Service) ByCode(ctx context.Context, typed string) (*model.OfferedSeat, error) {
	found, err := s.findOffer(ctx, typed)
	if err != nil {
		return nil, err
	}
	return found.state.Room.OfferedSeat(found.offer, s.hub.Clock().Now())
}

// Claim gives a member the seat that a typed code or link leads to, and uses the link up.
func (s *Service) Claim(ctx context.Context, typed, memberID string, leaveOwnSeat bool) (*live.State, error) {
	found, err := s.findOffer(ctx, typed)
	if err != nil {
		return nil, err
	}
	claim := model.ClaimSeat(memberID, found.offer, found.state.Online, leaveOwnSeat)
	return s.hub.DoWith(ctx, found.offer.RoomID, claim, storage.WithSeatOfferUsed(found.hash, found.offer, memberID))
}

// foundOffer is a stored offer, with the hash of its code and its room as it is now.
type foundOffer struct {
	offer model.SeatOffer
	hash  string
	state *live.State
}

func (s *Service) findOffer(ctx context.Context, typed string) (found foundOffer, err error) {
	code, ok := model.ParseSeatCode(typed)
	if !ok {
		return found, model.ErrNoSeatLink
	}
	found.hash = model.Hash(code)
	if found.offer, err = s.store.SeatLinks.ByHash(ctx, found.hash); err != nil {
		return found, err
	}
	if found.state, err = s.hub.Read(ctx, found.offer.RoomID); errors.Is(err, model.ErrNoRoom) {
		return found, model.ErrNoSeatLink
	}
	return found, err
}
