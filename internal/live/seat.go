package live

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// CreateRoom opens a room with the member as its host.
func (h *Hub) CreateRoom(ctx context.Context, memberID, nickname, title string, settings model.SettingsChange) (*State, error) {
	if err := h.checkRoomLimit(ctx, memberID); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storage.CallTimeout)
	defer cancel()
	for {
		change, err := model.NewRoom(memberID, nickname, title, settings, Now(), h.rng)
		if err != nil {
			return nil, err
		}
		r := h.acquire(change.Room.ID)
		s, err := r.commit(ctx, new(model.Room), change, nil)
		h.release(r)
		if !errors.Is(err, storage.ErrConflict) { // A conflict is another room's code.
			return s, err
		}
	}
}

// TakeSeat runs a command that seats a member, unless that would be one room too many for them.
func (h *Hub) TakeSeat(ctx context.Context, s *State, memberID string, command model.Command, with storage.Attachment) (*State, error) {
	if s.Room.SeatOf(memberID) != nil {
		with = nil
	} else if err := h.checkRoomLimit(ctx, memberID); err != nil {
		return nil, err
	}
	return h.DoWith(ctx, s.Room.ID, command, with)
}

func (h *Hub) checkRoomLimit(ctx context.Context, memberID string) error {
	ids, _, err := h.store.ListedRoomIDs(ctx, memberID, storage.Page{First: model.MaxRoomsPerMember}, Now())
	if len(ids) == model.MaxRoomsPerMember {
		return model.Errorf(model.LimitReached, "You have %d rooms, which is the most. Delete, leave or hide one.", model.MaxRoomsPerMember)
	}
	return err
}

// RemoveMember takes a member out of all their rooms.
func (h *Hub) RemoveMember(ctx context.Context, memberID string) error {
	ids, err := h.store.SeatedRoomIDs(ctx, memberID)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if _, err := h.Do(ctx, id, model.RemoveMember(memberID)); err != nil && !errors.Is(err, model.ErrNoRoom) {
			return err
		}
	}
	return nil
}
