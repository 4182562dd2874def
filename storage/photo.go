package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// PhotoOwner is the kind of thing that a photo belongs to.
type PhotoOwner string

// The owners, by their columns.
const (
	RoomPhoto     PhotoOwner = "room_id"
	KeepsakePhoto PhotoOwner = "keepsake_id"
	SoloPhoto     PhotoOwner = "solo_id"
	PilePhoto     PhotoOwner = "pile_id"
)

// Images are a game copy and its thumbnail.
type Images struct{ JPEG, Thumbnail []byte }

// ErrNoImage is the one answer for an image that is missing, or may no longer be seen.
var ErrNoImage = model.Errorf(model.NotFound, "There is no such image.")

// WithPhoto replaces the images of the room's photo.
func WithPhoto(images Images) Attachment {
	return func(ctx context.Context, tx *txn, room *model.Room) error {
		return savePhoto(ctx, tx, RoomPhoto, room.ID, room.Photo.ID, images)
	}
}

// savePhoto stores the images unless they are there already, and makes them the owner's.
func savePhoto(ctx context.Context, tx *txn, owner PhotoOwner, ownerID, photoID string, images Images) error {
	size := len(images.JPEG) + len(images.Thumbnail)
	if err := tx.reserve.checkSpaceForPhoto(size); err != nil {
		return err
	}
	if err := tx.checkRoomForNewThing(ctx, "SELECT CASE WHEN EXISTS (SELECT 1 FROM photos WHERE id = ?) THEN 0 ELSE ? END", photoID, size); err != nil {
		return err
	}
	// The images are bound, and don't go through bun, which would write them into the SQL as hex.
	// An update of nothing, unlike DO NOTHING, locks the row against a sweep that finds it unused.
	_, err := tx.bound().ExecContext(ctx, `
		INSERT INTO photos (id, thumbnail, jpeg) VALUES ($1, $2, $3)
		ON CONFLICT (id) DO UPDATE SET thumbnail = excluded.thumbnail WHERE false`, photoID, images.Thumbnail, images.JPEG)
	if err != nil {
		return err
	}
	if tx.wantsSweep, err = tx.exec(ctx, "DELETE FROM photo_uses WHERE "+string(owner)+" = ?", ownerID); err != nil {
		return err
	}
	_, err = tx.exec(ctx, "INSERT INTO photo_uses ("+string(owner)+", photo_id) VALUES (?, ?)", ownerID, photoID)
	return err
}

// Photo returns a game copy or its thumbnail, if the owner still has that photo.
func (s *Store) Photo(ctx context.Context, owner PhotoOwner, ownerID, photoID string, thumbnail bool) ([]byte, error) {
	column := "jpeg"
	if thumbnail {
		column = "thumbnail"
	}
	return call(ctx, s, func(ctx context.Context) (image []byte, err error) {
		query := "SELECT " + column + " FROM photo_uses JOIN photos ON id = photo_id WHERE " + string(owner) + " = $1 AND photo_id = $2"
		err = s.reads.DB.QueryRowContext(ctx, query, ownerID, photoID).Scan(&image)
		return image, orMissing(err, ErrNoImage)
	})
}
