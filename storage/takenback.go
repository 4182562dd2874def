package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// noteTakenBack remembers who had a seat in a room that has just been deleted, if that was for its photo.
func noteTakenBack(ctx context.Context, tx *engine.Tx, before, after *model.Room) error {
	if before.PhotoTakenBack || !after.PhotoTakenBack {
		return nil
	}
	var seated []string
	for _, p := range after.Players {
		seated = append(seated, p.MemberID)
	}
	members, err := keepMembers(ctx, tx, seated...)
	for i := 0; i < len(members) && err == nil; i++ {
		_, err = tx.Run(ctx, "INSERT INTO taken_back_seats (room_id, member_id, expires_at) VALUES (?, ?, ?)",
			after.ID, members[i], after.At.Add(model.TakeBackRemembered))
	}
	return err
}

// WasTakenBack reports whether a member had a seat in a room when it ended because its photo was taken back.
func (q Rooms) WasTakenBack(ctx context.Context, roomID, memberID string, now model.Time) (bool, error) {
	seats, err := engine.SelectOne[int](ctx, q.db, nil,
		"SELECT count(*) FROM taken_back_seats WHERE room_id = ? AND member_id = ? AND expires_at > ?", roomID, memberID, now)
	return seats > 0, err
}
