package live

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// CreateParty opens a party game with the member as its host. A nil nickname stands for their own.
func (h *Hub) CreateParty(ctx context.Context, memberID string, nickname *string, title string, settings model.SettingsChange) (*State, error) {
	opening, err := h.Opening(ctx, memberID, nickname, title)
	if err != nil {
		return nil, err
	}
	return h.create(ctx, nil, func() (model.Change, error) { return model.NewParty(opening, settings, h.clock.Now(), h.rng) })
}

// Opening says who opens a room. A nil nickname stands for the member's own.
func (h *Hub) Opening(ctx context.Context, memberID string, nickname *string, title string) (model.Opening, error) {
	name, err := h.Nickname(ctx, memberID, nickname)
	return model.Opening{MemberID: memberID, Nickname: name, Title: title}, err
}

func (h *Hub) create(ctx context.Context, with storage.Attachment, open func() (model.Change, error)) (*State, error) {
	for {
		change, err := open()
		if err != nil {
			return nil, err
		}
		// A conflict is another room's code.
		if s, err := h.commitFirst(ctx, change, with); !errors.Is(err, storage.ErrConflict) {
			return s, err
		}
	}
}

func (h *Hub) commitFirst(ctx context.Context, change model.Change, with storage.Attachment) (*State, error) {
	r := h.acquire(change.Room.ID)
	defer h.release(r)
	if err := h.admit(r, change.Room); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), storage.CallTimeout)
	defer cancel()
	return r.commit(ctx, new(model.Room), change, with)
}

// Join seats a member in the room that a typed code or link leads to, if it is one of this game.
func (h *Hub) Join(ctx context.Context, game model.Game, code, memberID string, nickname *string, midRound bool) (*State, error) {
	name, err := h.Nickname(ctx, memberID, nickname)
	if err != nil {
		return nil, err
	}
	s, err := h.RoomByCode(ctx, code)
	if err != nil {
		return nil, err
	}
	return h.TakeSeat(ctx, s, memberID, model.Only([]model.Game{game}, model.MidRound(midRound, model.Join(memberID, name))), nil)
}

// Nickname returns the one that a member chose for a seat, or else their own.
func (h *Hub) Nickname(ctx context.Context, memberID string, chosen *string) (string, error) {
	if chosen != nil {
		return *chosen, nil
	}
	member, err := h.store.Members.ByID(ctx, memberID)
	return member.Nickname, err
}

// TakeSeat runs a command that seats a member. The attachment is only for one who had no seat.
func (h *Hub) TakeSeat(ctx context.Context, s *State, memberID string, command model.Command, with storage.Attachment) (*State, error) {
	if s.Room.SeatOf(memberID) != nil {
		with = nil
	}
	return h.DoWith(ctx, s.Room.ID, command, with)
}

// RemoveMember takes a member out of all their rooms.
func (h *Hub) RemoveMember(ctx context.Context, memberID string) error {
	ids, err := h.store.Rooms.SeatedIDs(ctx, memberID)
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
