package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// WithNote stores a new jigsaw's note, if it has one.
func WithNote(text string) Attachment {
	if text == "" {
		return nil
	}
	return func(ctx context.Context, tx *engine.Tx, room *model.Room) error {
		_, err := tx.Run(ctx, "INSERT INTO notes (room_id, member_id, text) VALUES (?, ?, ?)", room.ID, room.Wrapping.NoteBy, text)
		return err
	}
}

// Notes returns the notes of some jigsaws, by room. The caller has decided that they may be read.
func (q Jigsaws) Notes(ctx context.Context, roomIDs []string) (map[string]*string, error) {
	rows, err := engine.SelectAll[struct{ RoomID, Text string }](ctx, q.db, "SELECT room_id, text FROM notes WHERE room_id IN (?)", bun.List(roomIDs))
	notes := make(map[string]*string, len(rows))
	for _, row := range rows {
		notes[row.RoomID] = &row.Text
	}
	return notes, err
}

// AlbumPhotos returns those of some photos that are in a member's albums.
func (q Jigsaws) AlbumPhotos(ctx context.Context, ids []string, memberID string) ([]SeenPhoto, error) {
	type row struct {
		listedPhotoRow
		Keeper bool
	}
	rows, err := engine.SelectAll[row](ctx, q.db, `
		SELECT `+listedPhotoColumns+`, v.keeper FROM album_photos p JOIN albums a ON a.id = p.album_id AND NOT a.deleted`+joinAdder+`
		JOIN album_members v ON v.album_id = p.album_id AND v.member_id = ? WHERE p.id IN (?)`, memberID, bun.List(ids))
	if err != nil {
		return nil, err
	}
	return convert(rows, func(row row) (SeenPhoto, error) {
		listed, err := row.listed()
		return SeenPhoto{ListedPhoto: listed, Viewer: model.AlbumViewer{MemberID: memberID, IsMember: true, Keeper: row.Keeper}}, err
	})
}
