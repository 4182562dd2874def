package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// PlaceLinks keeps the offers of places in albums.
type PlaceLinks struct{ db *engine.DB }

// Save stores an offer under the hash of its code, in place of any that the place had.
func (q PlaceLinks) Save(ctx context.Context, hash string, o model.PlaceOffer) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, `
			INSERT INTO place_links (hash, album_id, member_id, keeper_id, expires_at) VALUES (?0, ?1, ?2, ?3, ?4)
			ON CONFLICT (album_id, member_id) DO UPDATE SET hash = ?0, keeper_id = ?3, expires_at = ?4`, hash, o.AlbumID, o.MemberID, o.KeeperID, o.ExpiresAt)
		if engine.IsViolation(err) {
			return model.ErrNoMember.At("memberId") // They have just gone.
		}
		return err
	})
}

// ByHash finds an offer by the hash of its code, whether or not it still stands.
func (q PlaceLinks) ByHash(ctx context.Context, hash string) (model.PlaceOffer, error) {
	return engine.SelectOne[model.PlaceOffer](ctx, q.db, model.ErrNoPlaceLink, "SELECT album_id, member_id, keeper_id, expires_at FROM place_links WHERE hash = ?", hash)
}

// Use uses an offer up, runs the command that takes its place, and gives the new member the old one's days.
// Where both have had a go at a day, the new member's stays, unless only the old one finished.
func (q PlaceLinks) Use(ctx context.Context, hash string, o model.PlaceOffer, memberID string, claim model.AlbumCommand, now model.Time) (AlbumChange, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (AlbumChange, error) {
		if _, err := lockAlbum(ctx, tx, o.AlbumID); err != nil {
			return AlbumChange{}, err
		}
		used, err := tx.Run(ctx, "DELETE FROM place_links WHERE hash = ?", hash)
		if err == nil && !used {
			err = model.ErrNoPlaceLink
		}
		if err != nil {
			return AlbumChange{}, err
		}
		change, err := changeAlbum(ctx, tx, o.AlbumID, claim)
		for _, statement := range []string{
			`DELETE FROM album_plays WHERE album_id = ?0 AND member_id = ?2 AND finished_at = 0
				AND day IN (SELECT day FROM album_plays WHERE album_id = ?0 AND member_id = ?1 AND finished_at <> 0)`,
			"DELETE FROM album_plays WHERE album_id = ?0 AND member_id = ?1 AND day IN (SELECT day FROM album_plays WHERE album_id = ?0 AND member_id = ?2)",
			"UPDATE album_plays SET member_id = ?2 WHERE album_id = ?0 AND member_id = ?1",
		} {
			if err == nil {
				_, err = tx.Run(ctx, statement, o.AlbumID, o.MemberID, memberID)
			}
		}
		if err != nil {
			return AlbumChange{}, err
		}
		return change, noteSuccessor(ctx, tx, o.MemberID, memberID, now)
	})
}
