package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// AlbumImages keeps the pixels of albums' photos. Each read answers nil where nothing is stored, as for much of a folder.
type AlbumImages struct{ db *engine.DB }

func (q AlbumImages) read(ctx context.Context, query string, args ...any) ([]byte, error) {
	return engine.Call(ctx, q.db, func(ctx context.Context) (image []byte, err error) {
		err = q.db.Reads.DB.QueryRowContext(ctx, query, args...).Scan(&image)
		return image, engine.OrMissing(err, nil)
	})
}

// HasCopy reports whether Copy would find one.
func (q AlbumImages) HasCopy(ctx context.Context, p *model.AlbumPhoto) (bool, error) {
	return engine.SelectOne[bool](ctx, q.db, nil, "SELECT EXISTS (SELECT 1 FROM photos WHERE id = ?)", p.CopyID)
}

// Copy returns a photo's copy, before any turn.
func (q AlbumImages) Copy(ctx context.Context, p *model.AlbumPhoto) ([]byte, error) {
	return q.read(ctx, "SELECT jpeg FROM photos WHERE id = $1", p.CopyID)
}

// Thumbnail returns a photo's thumbnail, before any turn.
func (q AlbumImages) Thumbnail(ctx context.Context, p *model.AlbumPhoto) ([]byte, error) {
	return q.read(ctx, "SELECT thumbnail FROM photos WHERE id = $1 UNION ALL SELECT jpeg FROM album_thumbnails WHERE album_photo_id = $2 LIMIT 1", p.CopyID, p.ID)
}

// Both returns a photo's copy with the thumbnail that is stored beside it.
func (q AlbumImages) Both(ctx context.Context, p *model.AlbumPhoto) (Images, error) {
	return engine.Call(ctx, q.db, func(ctx context.Context) (images Images, err error) {
		err = q.db.Reads.DB.QueryRowContext(ctx, "SELECT thumbnail, jpeg FROM photos WHERE id = $1", p.CopyID).Scan(&images.Thumbnail, &images.JPEG)
		return images, engine.OrMissing(err, nil)
	})
}

// SaveThumbnail stores that of a folder's photo, unless its file has changed or gone since it was read.
func (q AlbumImages) SaveThumbnail(ctx context.Context, p *model.AlbumPhoto, jpeg []byte) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		var unchanged []string
		err := tx.NewRaw("SELECT id FROM album_photos WHERE id = ? AND fingerprint = ? AND present"+onPostgres(tx, " FOR SHARE"), p.ID, p.Fingerprint).Scan(ctx, &unchanged)
		if err != nil || len(unchanged) == 0 {
			return err
		}
		if err := tx.CheckDiskFor(len(jpeg)); err != nil {
			return err
		}
		if err := tx.CheckCapFor(ctx, len(jpeg)); err != nil {
			return err
		}
		_, err = tx.Bound().ExecContext(ctx, "INSERT INTO album_thumbnails (album_photo_id, jpeg) VALUES ($1, $2) ON CONFLICT DO NOTHING", p.ID, jpeg)
		return err
	})
}

// NoteCopy records the id and size of the copy that a game is about to store of a folder's photo, so that the next game finds it.
func (q AlbumImages) NoteCopy(ctx context.Context, p *model.AlbumPhoto) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "UPDATE album_photos SET copy_id = ?, width = ?, height = ? WHERE id = ? AND fingerprint = ?", p.CopyID, p.Width, p.Height, p.ID, p.Fingerprint)
		return err
	})
}
