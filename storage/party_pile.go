package storage

import (
	"context"
	"slices"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// WithPilePhoto stores the images of the photo that has just been added to the room's pile.
func WithPilePhoto(images Images) Attachment {
	return func(ctx context.Context, tx *engine.Tx, room *model.Room) error {
		added := model.PileOf(room).Photos[len(model.PileOf(room).Photos)-1]
		if _, err := tx.Run(ctx, "INSERT INTO pile_photos (id, room_id) VALUES (?, ?)", added.ID, room.ID); err != nil {
			return err
		}
		return savePhoto(ctx, tx, PilePhoto, added.ID, added.Photo, images)
	}
}

func samePile(before, after *model.Room) bool {
	was, is := model.PileOf(before), model.PileOf(after)
	return slices.Equal(was.Photos, is.Photos) && was.Aside == is.Aside
}

// savePile follows a photo between the room and its pile, and lets go of those that have left both.
// No image is copied. The photo that is set aside is kept like one of the pile's, under the room's id.
func savePile(ctx context.Context, tx *engine.Tx, before, after *model.Room) error {
	was, is := model.PileOf(before), model.PileOf(after)
	if was.Aside.ID == "" && is.Aside.ID != "" {
		if err := setPhotoAside(ctx, tx, after.ID); err != nil {
			return err
		}
	}
	asideEnded := was.Aside.ID != "" && is.Aside.ID == ""
	var err error
	switch {
	case asideEnded && after.Photo == was.Aside && is.Drawn.ID == "":
		err = usePilePhoto(ctx, tx, after.ID, after.ID)
	case after.Photo != before.Photo && (after.Photo.ID == "" || is.Drawn.ID != ""):
		err = usePilePhoto(ctx, tx, after.ID, is.Drawn.ID)
	}
	if err != nil {
		return err
	}
	var gone []string
	if asideEnded {
		gone = append(gone, after.ID)
	}
	for _, one := range was.Photos {
		if !slices.Contains(is.Photos, one) {
			gone = append(gone, one.ID)
		}
	}
	for _, id := range gone {
		tx.WantsSweep = true
		if _, err := tx.Run(ctx, "DELETE FROM pile_photos WHERE id = ?", id); err != nil {
			return err
		}
	}
	return nil
}

func setPhotoAside(ctx context.Context, tx *engine.Tx, roomID string) error {
	if _, err := tx.Run(ctx, "INSERT INTO pile_photos (id, room_id) VALUES (?0, ?0)", roomID); err != nil {
		return err
	}
	_, err := tx.Run(ctx, "INSERT INTO photo_uses (pile_id, "+usedPhoto+") SELECT ?0, "+usedPhoto+" FROM photo_uses WHERE room_id = ?0", roomID)
	return err
}

// usePilePhoto makes a photo of the pile the room's. With an empty id it leaves the room with none.
func usePilePhoto(ctx context.Context, tx *engine.Tx, roomID, pilePhotoID string) error {
	tx.WantsSweep = true
	if _, err := tx.Run(ctx, "DELETE FROM photo_uses WHERE room_id = ?", roomID); err != nil {
		return err
	}
	_, err := tx.Run(ctx, "INSERT INTO photo_uses (room_id, "+usedPhoto+") SELECT ?0, "+usedPhoto+" FROM photo_uses WHERE pile_id = ?1", roomID, pilePhotoID)
	return err
}
