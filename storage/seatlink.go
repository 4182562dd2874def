package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// SaveSeatOffer stores an offer under the hash of its code, in place of any that the seat had.
func (s *Store) SaveSeatOffer(ctx context.Context, hash string, o model.SeatOffer) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.exec(ctx, `
			INSERT INTO seat_links (hash, room_id, player_id, holder_id, host_id, expires_at) VALUES (?, ?, ?, ?, ?, ?)
			ON CONFLICT (room_id, player_id) DO UPDATE
			SET hash = excluded.hash, holder_id = excluded.holder_id, host_id = excluded.host_id, expires_at = excluded.expires_at`,
			hash, o.RoomID, o.PlayerID, o.HolderID, o.HostID, o.ExpiresAt)
		if isViolation(err) {
			return model.ErrNoRoom
		}
		return err
	})
}

// SeatOffer finds an offer by the hash of its code, whether or not it still stands.
func (s *Store) SeatOffer(ctx context.Context, hash string) (model.SeatOffer, error) {
	return selectOne[model.SeatOffer](ctx, s, model.ErrNoSeatLink, "SELECT room_id, player_id, holder_id, host_id, expires_at FROM seat_links WHERE hash = ?", hash)
}

// WithSeatOfferUsed uses an offer up with the change that takes its seat, and fails if it has just been replaced.
func WithSeatOfferUsed(hash string) Attachment {
	return func(ctx context.Context, tx *txn, _ *model.Room) error {
		used, err := tx.exec(ctx, "DELETE FROM seat_links WHERE hash = ?", hash)
		if err == nil && !used {
			return model.ErrNoSeatLink
		}
		return err
	}
}
