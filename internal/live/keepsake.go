package live

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// KeepPicture keeps a round's picture, or finds the keepsake that it already has.
func (h *Hub) KeepPicture(ctx context.Context, roomID, memberID string, round *int) (*model.KeepsakeView, error) {
	var k model.Keepsake
	if _, err := h.DoWith(ctx, roomID, model.KeepPicture(memberID, round, &k), storage.WithKeepsake(&k)); err != nil {
		return nil, err
	}
	if err := h.store.HoldKeepsake(ctx, memberID, k.ID, roomID); err != nil {
		return nil, err
	}
	return h.Keepsake(ctx, memberID, k.ID)
}

// Keepsake reads a keepsake for a member who holds it.
func (h *Hub) Keepsake(ctx context.Context, memberID, id string) (*model.KeepsakeView, error) {
	k, err := h.store.Keepsake(ctx, memberID, id, Now())
	if err != nil {
		return nil, err
	}
	return k.View(memberID, h.links), nil
}
