package storage

import (
	"context"
	"path"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// FolderFiles keeps what is known of the folder's files, and keeps their photos in step with them.
// Its writes wake nobody who follows the album, because a scan makes many of them. Folders.SaveProgress does that.
type FolderFiles struct{ db *engine.DB }

// folderPage is how many rows one query reads of a table that may have a row for every file.
const folderPage = 2000

type folderFileRow struct {
	bun.BaseModel        `bun:"table:folder_files,alias:f"`
	AlbumID, PathHash    string
	Path                 []byte
	Size, ModifiedNs     int64
	Problem, Fingerprint string
	TakenOn              model.Date
	Uploaded             bool
}

// pathHash starts with the hash of the folder, so that a scan adds rows side by side and writes few pages.
func pathHash(file string) string { return model.Hash(path.Dir(file))[:8] + model.Hash(file)[:24] }

func (row folderFileRow) file() (model.FolderFile, error) {
	return model.FolderFile{
		Path: string(row.Path), FileStamp: model.FileStamp{Size: row.Size, ModifiedNs: row.ModifiedNs},
		Problem: row.Problem, Fingerprint: row.Fingerprint, TakenOn: row.TakenOn,
	}, nil
}

// Each calls visit with every file of an album. It is many queries.
func (q FolderFiles) Each(ctx context.Context, albumID string, visit func(model.FolderFile)) error {
	for after := ""; ; {
		rows, err := engine.SelectAll[folderFileRow](ctx, q.db, `
			SELECT path_hash, path, size, modified_ns, problem, fingerprint, taken_on FROM folder_files
			WHERE album_id = ? AND path_hash > ? ORDER BY path_hash LIMIT ?`, albumID, after, folderPage)
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, row := range rows {
			file, _ := row.file()
			visit(file)
		}
		after = rows[len(rows)-1].PathHash
	}
}

// isFileOf is the condition that f is a readable file of the photo p. Adding nothing to album_id keeps SQLite
// from the primary key, by which it would read every file of the album.
const isFileOf = "f.fingerprint = p.fingerprint AND f.album_id || '' = p.album_id AND f.problem = ''"

// Of returns a few of the files that have a photo.
func (q FolderFiles) Of(ctx context.Context, albumPhotoID string) ([]model.FolderFile, error) {
	rows, err := engine.SelectAll[folderFileRow](ctx, q.db,
		"SELECT f.* FROM album_photos p JOIN folder_files f ON "+isFileOf+" WHERE p.id = ? AND p.in_folder ORDER BY f.path LIMIT 8", albumPhotoID)
	if err != nil {
		return nil, err
	}
	return convert(rows, folderFileRow.file)
}

// NoLongerUploaded returns the paths of the files whose photo was a member's upload, and has gone with their account.
func (q FolderFiles) NoLongerUploaded(ctx context.Context, albumID string) ([]string, error) {
	return engine.SelectAll[string](ctx, q.db, `
		SELECT path FROM folder_files f WHERE uploaded AND album_id || '' = ?0
			AND NOT EXISTS (SELECT 1 FROM album_photos WHERE album_id = ?0 AND fingerprint = f.fingerprint AND NOT in_folder)`, albumID)
}

// Forget deletes the rows of files that have gone. Their photos stay until Hide.
func (q FolderFiles) Forget(ctx context.Context, lease FolderLease, paths []string) error {
	hashes := make([]string, len(paths))
	for i, file := range paths {
		hashes[i] = pathHash(file)
	}
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := lockFolder(ctx, tx, lease)
		if err == nil {
			_, err = tx.Run(ctx, "DELETE FROM folder_files WHERE album_id = ? AND path_hash IN (?)", lease.AlbumID, bun.List(hashes))
		}
		return err
	})
}

// PhotosWithNoFile returns the ids of the folder's photos that are shown, and have no file. It is many queries.
func (q FolderFiles) PhotosWithNoFile(ctx context.Context, albumID string) (ids []string, _ error) {
	for after := ""; ; {
		last, err := engine.SelectOne[string](ctx, q.db, nil, `
			SELECT coalesce(max(fingerprint), '') FROM (
				SELECT fingerprint FROM album_photos WHERE album_id = ? AND fingerprint > ? ORDER BY fingerprint LIMIT ?) AS page`, albumID, after, folderPage)
		if err != nil || last == "" {
			return ids, err
		}
		found, err := engine.SelectAll[string](ctx, q.db, `
			SELECT id FROM album_photos p WHERE album_id = ? AND fingerprint > ? AND fingerprint <= ? AND in_folder AND present
				AND NOT EXISTS (SELECT 1 FROM folder_files f WHERE `+isFileOf+`)`, albumID, after, last)
		if err != nil {
			return nil, err
		}
		ids, after = append(ids, found...), last
	}
}

// Hide takes photos that have no file out of sight, and deletes their thumbnails. The sweep deletes
// the photos themselves at the given time, unless their files have come back.
func (q FolderFiles) Hide(ctx context.Context, lease FolderLease, ids []string, until model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if _, err := lockFolder(ctx, tx, lease); err != nil {
			return err
		}
		var hidden []string
		err := tx.NewRaw("UPDATE album_photos SET present = false WHERE id IN (?) AND present RETURNING id", bun.List(ids)).Scan(ctx, &hidden)
		if err != nil || len(hidden) == 0 {
			return err
		}
		if _, err = tx.Run(ctx, "INSERT INTO folder_absences (album_photo_id, expires_at) SELECT id, ? FROM album_photos WHERE id IN (?)", until, bun.List(hidden)); err != nil {
			return err
		}
		if err := deleteThumbnails(ctx, tx, hidden...); err != nil {
			return err
		}
		return countFolderPhotos(ctx, tx, lease.AlbumID, -len(hidden))
	})
}

// BatchInPlay is how many files can be written at once without delaying a move by much more than its own commit takes.
func (q FolderFiles) BatchInPlay() int {
	if q.db.IsPostgres() {
		return 12
	}
	return 4
}

// Checkpoint does the disk's work for what has been written so far, which would otherwise fall to a later writer.
func (q FolderFiles) Checkpoint(ctx context.Context) error { return q.db.CheckpointAside(ctx) }

func deleteThumbnails(ctx context.Context, tx *engine.Tx, albumPhotoIDs ...string) error {
	deleted, err := tx.Run(ctx, "DELETE FROM album_thumbnails WHERE album_photo_id IN (?)", bun.List(albumPhotoIDs))
	tx.WantsSweep = tx.WantsSweep || deleted
	return err
}

// countFolderPhotos is touchAlbum with no hint.
func countFolderPhotos(ctx context.Context, tx *engine.Tx, albumID string, morePhotos int) error {
	_, err := tx.Run(ctx, "UPDATE albums SET version = version + 1, photo_count = photo_count + ? WHERE id = ?", morePhotos, albumID)
	return err
}
