package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Drawings keeps the pictures that browsers have drawn, until they are fetched as files.
type Drawings struct{ db *engine.DB }

// Save replaces the member's drawing, and removes the server's oldest beyond model.MaxDrawings.
func (q Drawings) Save(ctx context.Context, d model.Drawing, jpeg []byte) error {
	err := q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Bound().ExecContext(ctx, `
			INSERT INTO drawings (member_id, id, owner_id, photo_id, expires_at, jpeg) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (member_id) DO UPDATE SET
				id = excluded.id, owner_id = excluded.owner_id, photo_id = excluded.photo_id, expires_at = excluded.expires_at, jpeg = excluded.jpeg`,
			d.MemberID, d.ID, d.OwnerID, d.PhotoID, int64(d.ExpiresAt), jpeg)
		if err == nil {
			_, err = tx.Run(ctx, `
				DELETE FROM drawings WHERE expires_at < (SELECT expires_at FROM drawings ORDER BY expires_at DESC LIMIT 1 OFFSET ?)`, model.MaxDrawings-1)
		}
		return err
	})
	if engine.IsForeignKeyViolation(err) {
		return ErrNoImage // The photo or the account has just gone.
	}
	return err
}

// Image returns a drawing that was made under a grant like this one, unless it has expired.
func (q Drawings) Image(ctx context.Context, id string, g model.Grant, now model.Time) ([]byte, error) {
	return engine.Call(ctx, q.db, func(ctx context.Context) (jpeg []byte, err error) {
		err = q.db.Reads.DB.QueryRowContext(ctx, `
			SELECT jpeg FROM drawings WHERE member_id = $1 AND id = $2 AND owner_id = $3 AND photo_id = $4 AND expires_at > $5`,
			g.Viewer, id, g.OwnerID, g.PhotoID, int64(now)).Scan(&jpeg)
		return jpeg, engine.OrMissing(err, ErrNoImage)
	})
}
