package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// AlbumGames finds the games that were made of albums' photos.
type AlbumGames struct{ db *engine.DB }

// PhotoUse is something that has an album's photo: a room, on its table or in its pile, or a keepsake, or a solo game.
// A keepsake comes with its room's id.
type PhotoUse struct{ RoomID, KeepsakeID, SoloID string }

// IsRoom reports whether the use is a room's.
func (u PhotoUse) IsRoom() bool { return u.KeepsakeID == "" && u.SoloID == "" }

// usesWhere finds the uses u that a filter chooses and that meet a condition, in which ?4 is a member.
func (q AlbumGames) usesWhere(ctx context.Context, f model.PhotoFilter, condition, memberID string) ([]PhotoUse, error) {
	for column, wanted := range map[string]string{"u.from_album_id = ?0": f.AlbumID, "u.from_photo_id = ?1": f.AlbumPhotoID, "u.from_member_id = ?2": f.UploaderID} {
		if wanted != "" {
			condition += " AND " + column
		}
	}
	return engine.SelectAll[PhotoUse](ctx, q.db, `
		SELECT DISTINCT coalesce(u.room_id, pile.room_id, k.room_id) AS room_id, u.keepsake_id, u.solo_id
		FROM photo_uses u LEFT JOIN pile_photos pile ON pile.id = u.pile_id LEFT JOIN keepsakes k ON k.id = u.keepsake_id
		WHERE u.from_album_id IS NOT NULL AND (?3 = '' OR coalesce(u.from_member_id, '') <> ?3) AND `+condition,
		f.AlbumID, f.AlbumPhotoID, f.UploaderID, f.SparedID, memberID)
}

// Uses finds whatever has the photos that a filter chooses.
func (q AlbumGames) Uses(ctx context.Context, f model.PhotoFilter) ([]PhotoUse, error) {
	return q.usesWhere(ctx, f, "true", "")
}

const seatedAtUse = "EXISTS (SELECT 1 FROM seats WHERE room_id = coalesce(u.room_id, pile.room_id) AND member_id = ?4)"

// SeatedAt is Uses for the rooms in which a member has a seat.
func (q AlbumGames) SeatedAt(ctx context.Context, f model.PhotoFilter, memberID string) ([]PhotoUse, error) {
	return q.usesWhere(ctx, f, seatedAtUse, memberID)
}

// LeftWith is Uses for what a member who loses their place in the album would still have: their keepsakes, their solo
// games, and those of their rooms in which nobody else of the album has a seat.
func (q AlbumGames) LeftWith(ctx context.Context, f model.PhotoFilter, memberID string) ([]PhotoUse, error) {
	return q.usesWhere(ctx, f, `(
		EXISTS (SELECT 1 FROM keepsake_holders WHERE keepsake_id = u.keepsake_id AND member_id = ?4)
		OR EXISTS (SELECT 1 FROM solo_games WHERE id = u.solo_id AND member_id = ?4)
		OR `+seatedAtUse+` AND NOT EXISTS (
			SELECT 1 FROM seats s JOIN album_members m ON m.member_id = s.member_id
			WHERE s.room_id = coalesce(u.room_id, pile.room_id) AND m.album_id = u.from_album_id AND m.member_id <> ?4))`, memberID)
}

// End deletes a solo game or a keepsake. Given a member, it takes a keepsake from them alone.
func (q AlbumGames) End(ctx context.Context, use PhotoUse, memberID string) error {
	switch {
	case use.KeepsakeID != "" && memberID != "":
		return Keepsakes(q).deleteKeepsake(ctx, use.RoomID, "DELETE FROM keepsake_holders WHERE keepsake_id = ? AND member_id = ?", use.KeepsakeID, memberID)
	case use.KeepsakeID != "":
		return Keepsakes(q).deleteKeepsake(ctx, use.RoomID, "DELETE FROM keepsakes WHERE id = ?", use.KeepsakeID)
	}
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		tx.Announce(SoloTopic(use.SoloID))
		tx.WantsSweep = true
		_, err := tx.Run(ctx, "DELETE FROM solo_games WHERE id = ?", use.SoloID)
		return err
	})
}

// checkNotTakenBack refuses a new use of an album's photo that has meanwhile gone from its album, and from the solo games
// that could lend it with samePhotoAs.
// The lock makes its deletion wait for this transaction, so that whoever takes it back then finds the new use.
func checkNotTakenBack(ctx context.Context, tx *engine.Tx, origin model.PhotoOrigin) error {
	if origin.AlbumPhotoID == "" {
		return nil
	}
	var inAlbum, inGame bool
	err := tx.NewRaw("SELECT NOT deleted FROM albums WHERE id = ?"+onPostgres(tx, " FOR SHARE"), origin.AlbumID).Scan(ctx, &inAlbum)
	if engine.OrMissing(err, nil) != nil {
		return err
	}
	err = tx.NewRaw(`SELECT ?1 AND EXISTS (SELECT 1 FROM album_photos WHERE id = ?0), EXISTS (SELECT 1 FROM photo_uses WHERE from_photo_id = ?0 AND solo_id IS NOT NULL)`,
		origin.AlbumPhotoID, inAlbum).Scan(ctx, &inAlbum, &inGame)
	if err == nil && !inAlbum && !inGame {
		return model.ErrNoAlbumPhoto
	}
	return err
}
