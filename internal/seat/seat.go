// Package seat seats members in rooms of any game, passes seats and the host's role on, and frees seats.
package seat

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage struct {
	Rooms interface {
		SeatedIDs(ctx context.Context, memberID string) ([]string, error)
	}
	Presences interface {
		LastSeen(ctx context.Context, p storage.Presence) (model.Time, error)
	}
	SeatLinks interface {
		Save(ctx context.Context, hash string, offer model.SeatOffer) error
		ByHash(ctx context.Context, hash string) (model.SeatOffer, error)
	}
}

// Service answers for seats.
type Service struct {
	store Storage
	hub   *live.Hub
	rooms *room.Service
}

// New makes the service.
func New(store Storage, hub *live.Hub, rooms *room.Service) *Service {
	return &Service{store: store, hub: hub, rooms: rooms}
}

// Request is a member's request for a seat.
type Request struct {
	MemberID string
	// Nickname is nil for the member's own.
	Nickname *string
	// Games, unless it is nil, refuses a room of any other game.
	Games []model.Game
	// OnlyInLobby refuses a latecomer's seat.
	OnlyInLobby bool
}

// Join seats a member in the room that a typed code or link leads to.
func (s *Service) Join(ctx context.Context, code string, request Request) (*live.State, error) {
	state, err := s.rooms.ByCode(ctx, code)
	if err != nil {
		return nil, err
	}
	return s.take(ctx, state, request, nil, func(nickname string) model.Command { return model.Join(request.MemberID, nickname) })
}

// Accept seats a member by an invitation that they received.
func (s *Service) Accept(ctx context.Context, invitation *model.Invitation, request Request) (*live.State, error) {
	state, err := s.hub.Read(ctx, invitation.Room.ID)
	if err != nil {
		return nil, err
	}
	var settle storage.Attachment
	if state.Room.SeatOf(request.MemberID) == nil {
		settle = storage.WithInvitation(request.MemberID, model.Settle(model.Accepted))
	}
	return s.take(ctx, state, request, settle, func(nickname string) model.Command { return model.Accept(request.MemberID, invitation, nickname) })
}

func (s *Service) take(ctx context.Context, state *live.State, request Request, with storage.Attachment, sit func(nickname string) model.Command) (*live.State, error) {
	if err := state.Room.Game().OneOf(request.Games...); err != nil {
		return nil, err
	}
	nickname, err := s.rooms.Nickname(ctx, request.MemberID, request.Nickname)
	if err != nil {
		return nil, err
	}
	return s.hub.DoWith(ctx, state.Room.ID, model.OnlyInLobbyIf(request.OnlyInLobby, sit(nickname)), with)
}

// ClaimHost asks for the host's role, on the evidence of when the host was last online.
func (s *Service) ClaimHost(ctx context.Context, roomID, memberID string) (*live.State, error) {
	state, err := s.hub.Read(ctx, roomID)
	if err != nil {
		return nil, err
	}
	seen := model.Sighting{MemberID: state.Room.Host().MemberID, At: s.hub.Clock().Now()}
	if !state.Online[seen.MemberID] {
		if seen.At, err = s.store.Presences.LastSeen(ctx, storage.Presence{RoomID: roomID, MemberID: seen.MemberID}); err != nil {
			return nil, err
		}
	}
	return s.hub.Do(ctx, roomID, model.ClaimHost(memberID, seen))
}

// RemoveMember takes a member out of all their rooms.
func (s *Service) RemoveMember(ctx context.Context, memberID string) error {
	ids, err := s.store.Rooms.SeatedIDs(ctx, memberID)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if _, err := s.hub.Do(ctx, id, model.RemoveMember(memberID)); err != nil && !errors.Is(err, model.ErrNoRoom) {
			return err
		}
	}
	return nil
}
