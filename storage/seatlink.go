package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// SeatLinks keeps the offers of seats.
type SeatLinks struct{ db *engine.DB }

// Save stores an offer under the hash of its code, in place of any that the seat had.
func (q SeatLinks) Save(ctx context.Context, hash string, o model.SeatOffer) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, `
			INSERT INTO seat_links (hash, room_id, player_id, holder_id, host_id, expires_at) VALUES (?, ?, ?, ?, ?, ?)
			ON CONFLICT (room_id, player_id) DO UPDATE
			SET hash = excluded.hash, holder_id = excluded.holder_id, host_id = excluded.host_id, expires_at = excluded.expires_at`,
			hash, o.RoomID, o.PlayerID, o.MemberID, o.HostID, o.ExpiresAt)
		if engine.IsViolation(err) {
			return model.ErrNoRoom
		}
		return err
	})
}

// ByHash finds an offer by the hash of its code, whether or not it still stands.
func (q SeatLinks) ByHash(ctx context.Context, hash string) (model.SeatOffer, error) {
	return engine.SelectOne[model.SeatOffer](ctx, q.db, model.ErrNoSeatLink, "SELECT room_id, player_id, holder_id AS member_id, host_id, expires_at FROM seat_links WHERE hash = ?", hash)
}

// WithSeatOfferUsed uses an offer up with the change that takes its seat, and fails if it has just been replaced.
func WithSeatOfferUsed(hash string, o model.SeatOffer, memberID string) Attachment {
	return func(ctx context.Context, tx *engine.Tx, r *model.Room) error {
		used, err := tx.Run(ctx, "DELETE FROM seat_links WHERE hash = ?", hash)
		if err == nil && !used {
			err = model.ErrNoSeatLink
		}
		if err != nil {
			return err
		}
		return noteSuccessor(ctx, tx, o.MemberID, memberID, r.At)
	}
}
