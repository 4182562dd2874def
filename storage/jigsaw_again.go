package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// StoredPhoto returns the image that a jigsaw's picture is made from.
func (q Jigsaws) StoredPhoto(ctx context.Context, room *model.Room) ([]byte, error) {
	return Photos{db: q.db}.Image(ctx, RoomPhoto, room.ID, room.Photo.ID, false)
}

// WithPhotoOf makes a new jigsaw a copy of another, whose stored photo it shares.
// The lock makes the original's deletion wait for this transaction, so that a take-back then finds the copy.
func WithPhotoOf(originalID string) Attachment {
	return func(ctx context.Context, tx *engine.Tx, room *model.Room) error {
		var found string
		err := tx.NewRaw("SELECT id FROM rooms WHERE id = ? AND NOT deleted"+onPostgres(tx, " FOR SHARE"), originalID).Scan(ctx, &found)
		if err != nil {
			return engine.OrMissing(err, model.ErrNoOriginal)
		}
		for _, statement := range []string{
			"INSERT INTO photo_uses (room_id, " + usedPhoto + ") SELECT ?0, " + usedPhoto + " FROM photo_uses WHERE room_id = ?1",
			`INSERT INTO copies (room_id, original_id) SELECT ?0, id FROM rooms
				WHERE NOT deleted AND id IN (SELECT original_id FROM copies WHERE room_id = ?1)`,
			"INSERT INTO copies (room_id, original_id) VALUES (?0, ?1)",
		} {
			if _, err := tx.Run(ctx, statement, room.ID, originalID); err != nil {
				return err
			}
		}
		return nil
	}
}

// CopyIDs returns the copies of a room, and the copies of those.
func (q Rooms) CopyIDs(ctx context.Context, roomID string) ([]string, error) {
	return engine.SelectAll[string](ctx, q.db, "SELECT id FROM copies JOIN rooms ON id = room_id WHERE original_id = ? AND NOT deleted", roomID)
}

// BroughtCounts returns what model.Reachable asks about a maker's company.
func (q Jigsaws) BroughtCounts(ctx context.Context, makerID string, company []model.Companion) (map[string]int, error) {
	ids := make([]string, len(company))
	for i, one := range company {
		ids[i] = one.MemberID
	}
	type row struct {
		ID      string
		Brought int
	}
	rows, err := engine.SelectAll[row](ctx, q.db, `
		SELECT m.id, (
			SELECT count(*) FROM seats s JOIN rooms r ON r.id = s.room_id
			WHERE s.member_id = m.id AND s.brought AND NOT s.hidden AND NOT r.concluded AND NOT r.deleted) AS brought
		FROM members m WHERE m.id IN (?1) AND m.id NOT IN (`+blockedWith+`)`, makerID, bun.List(ids))
	counts := make(map[string]int, len(rows))
	for _, row := range rows {
		counts[row.ID] = row.Brought
	}
	return counts, err
}

// WithCompany is the attachment that marks the seats that a new jigsaw's maker has taken for others.
func WithCompany(ctx context.Context, tx *engine.Tx, room *model.Room) error {
	for _, memberID := range room.Brought() {
		if _, err := tx.Run(ctx, "INSERT INTO seats (room_id, member_id, hidden, brought) VALUES (?, ?, false, true)", room.ID, memberID); err != nil {
			return err
		}
	}
	return nil
}
