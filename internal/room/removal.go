package room

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
)

// Removal says how a member lost their seat in a room. It is nil for anybody who never had one, whether or not the room exists.
func (s *Service) Removal(ctx context.Context, roomID, memberID string) (*model.RemovalKind, error) {
	if !model.IsID(roomID) {
		return nil, nil
	}
	state, err := s.hub.Read(ctx, roomID)
	if err == nil {
		return state.Room.RemovalOf(memberID), nil
	}
	if !errors.Is(err, model.ErrNoRoom) {
		return nil, err
	}
	takenBack, err := s.store.Rooms.WasTakenBack(ctx, roomID, memberID, s.hub.Clock().Now())
	if !takenBack {
		return nil, err
	}
	return new(model.EndedWithPhoto), nil
}
