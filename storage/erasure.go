package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// VisitedRoomIDs returns every room in which a member has ever had a seat, less those that they are erased from.
func (s *Store) VisitedRoomIDs(ctx context.Context, memberID string) ([]string, error) {
	return selectAll[string](ctx, s, "SELECT room_id FROM visits WHERE member_id = ?", memberID)
}

// DeleteMessagesOf deletes a member's messages in a room, a few in each transaction.
func (s *Store) DeleteMessagesOf(ctx context.Context, roomID, memberID string) error {
	return s.inSteps(ctx, []string{`
		DELETE FROM messages WHERE room_id = ?0 AND version IN (
			SELECT version FROM messages WHERE room_id = ?0 AND member_id = ?1 ORDER BY version DESC LIMIT 100)`}, roomID, memberID)
}

// WithErasure deletes the messages that a member has posted since DeleteMessagesOf, and the record that they were in the room.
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

// KeepsakeSource chooses the keepsakes of a member's photos. An empty room or photo matches all.
type KeepsakeSource struct{ UploaderID, RoomID, PhotoID string }

// DeleteKeepsakesOf takes keepsakes from everyone. One can be megabytes, so each has a transaction of its own.
func (s *Store) DeleteKeepsakesOf(ctx context.Context, source KeepsakeSource) error {
	keepsakes, err := selectAll[struct{ ID, RoomID string }](ctx, s,
		"SELECT id, room_id FROM keepsakes WHERE uploader_id = ? AND ? IN ('', room_id) AND ? IN ('', photo_id)", source.UploaderID, source.RoomID, source.PhotoID)
	for _, k := range keepsakes {
		if err := s.deleteKeepsake(ctx, k.RoomID, "DELETE FROM keepsakes WHERE id = ?", k.ID); err != nil {
			return err
		}
	}
	return err
}
