package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// VisitedRoomIDs returns every room in which a member has ever had a seat, less those that they are erased from.
func (s *Store) VisitedRoomIDs(ctx context.Context, memberID string) ([]string, error) {
	return selectAll[string](ctx, s, "SELECT room_id FROM visits WHERE member_id = ?", memberID)
}

// WithErasure deletes a member's messages in the room, and the record that they were there.
func WithErasure(memberID string) Attachment {
	return func(ctx context.Context, tx *txn, room *model.Room) error {
		tx.wantsSweep = true
		for _, table := range []string{"messages", "visits"} {
			if _, err := tx.exec(ctx, "DELETE FROM "+table+" WHERE room_id = ? AND member_id = ?", room.ID, memberID); err != nil {
				return err
			}
		}
		return nil
	}
}

// DeleteKeepsakesOf takes the keepsakes of a member's photos from everyone.
func (s *Store) DeleteKeepsakesOf(ctx context.Context, uploaderID string) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		var rooms []string
		if err := tx.NewRaw("SELECT DISTINCT room_id FROM keepsakes WHERE uploader_id = ? ORDER BY room_id", uploaderID).Scan(ctx, &rooms); err != nil {
			return err
		}
		for _, roomID := range rooms {
			if err := noteUnlogged(ctx, tx, roomID); err != nil {
				return err
			}
		}
		tx.wantsSweep = true
		_, err := tx.exec(ctx, "DELETE FROM keepsakes WHERE uploader_id = ?", uploaderID)
		return err
	})
}
