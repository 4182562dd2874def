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
	return slices.Equal(model.PileOf(before).Photos, model.PileOf(after).Photos)
}

// savePile lets go of the photos that have left the pile, and gives the room the use of one that
// it has drawn. No image is copied.
func savePile(ctx context.Context, tx *engine.Tx, before, after *model.Room) error {
	if after.Photo != before.Photo && (after.Photo.ID == "" || model.PileOf(after).Drawn.ID != "") {
		tx.WantsSweep = true
		for _, statement := range []string{
			"DELETE FROM photo_uses WHERE room_id = ?0",
			"INSERT INTO photo_uses (room_id, " + usedPhoto + ") SELECT ?0, " + usedPhoto + " FROM photo_uses WHERE pile_id = ?1",
		} {
			if _, err := tx.Run(ctx, statement, after.ID, model.PileOf(after).Drawn.ID); err != nil {
				return err
			}
		}
	}
	for _, one := range model.PileOf(before).Photos {
		if !slices.Contains(model.PileOf(after).Photos, one) {
			tx.WantsSweep = true
			if _, err := tx.Run(ctx, "DELETE FROM pile_photos WHERE id = ?", one.ID); err != nil {
				return err
			}
		}
	}
	return nil
}
