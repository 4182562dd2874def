package storage

import (
	"cmp"
	"context"
	"errors"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// FolderFind is a file that a scan has read.
type FolderFind struct {
	File model.FolderFile
	// Photo is added if the album has none with its fingerprint. It is nil for a file that has a problem.
	Photo *model.AlbumPhoto
	// Before is set if the file seems to have been edited in place.
	Before *model.FolderFile
}

// FolderRefusal lists the files that were not recorded because the album or the storage is full.
type FolderRefusal struct {
	Paths []string
	Cause error
}

// CheckRoom refuses if no photo can be added to the album.
func (q FolderFiles) CheckRoom(ctx context.Context, albumID string) error {
	count, err := engine.SelectOne[int](ctx, q.db, ErrNoFolderLease, "SELECT photo_count FROM albums WHERE id = ?", albumID)
	if err != nil {
		return err
	}
	return cmp.Or(model.CheckPhotoCount(count), q.db.Space.CheckForNewThings(ctx))
}

// IsFull reports whether an error says that the album, the storage or the disk has no room.
func IsFull(err error) bool {
	return errors.Is(err, engine.ErrStorageFull) || errors.Is(err, engine.ErrDiskFull) || model.CodeOf(err) == model.LimitReached
}

// Record stores files, and sees to it that each has its photo. When there is no room, it still stores those that
// need no new photo, so that a file can be moved or edited.
func (q FolderFiles) Record(ctx context.Context, lease FolderLease, finds []FolderFind) (FolderRefusal, error) {
	noSpace := q.db.Space.CheckForNewThings(ctx)
	if noSpace != nil && !IsFull(noSpace) {
		return FolderRefusal{}, noSpace
	}
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (FolderRefusal, error) {
		count, err := lockFolder(ctx, tx, lease)
		if err != nil {
			return FolderRefusal{}, err
		}
		r := recording{tx: tx, albumID: lease.AlbumID, photoCount: count, noSpace: noSpace}
		if err := r.readTwins(ctx, finds); err != nil {
			return FolderRefusal{}, err
		}
		for _, find := range finds {
			if err := r.record(ctx, find); err != nil {
				return FolderRefusal{}, err
			}
		}
		if err := r.insertRows(ctx); err != nil || !r.changesPhotos {
			return r.refusal, err
		}
		return r.refusal, countFolderPhotos(ctx, tx, lease.AlbumID, r.photoCount-count)
	})
}

// twin is what an album has under a fingerprint.
type twin struct {
	ID, Fingerprint            string
	InFolder, Present, LeftOut bool
}

// recording is one transaction of Record.
type recording struct {
	tx         *engine.Tx
	albumID    string
	photoCount int
	noSpace    error
	// twins are by fingerprint.
	twins map[string]twin
	// edited are the path hashes of the files that this transaction takes for edited.
	edited []string

	files         []folderFileRow
	photos        []albumPhotoRow
	changesPhotos bool
	refusal       FolderRefusal
}

func (r *recording) readTwins(ctx context.Context, finds []FolderFind) error {
	var fingerprints []string
	for _, find := range finds {
		if fingerprints = append(fingerprints, find.File.Fingerprint); find.Before != nil {
			fingerprints, r.edited = append(fingerprints, find.Before.Fingerprint), append(r.edited, pathHash(find.File.Path))
		}
	}
	var rows []twin
	err := r.tx.NewRaw(`
		SELECT id, fingerprint, in_folder, present, false AS left_out FROM album_photos WHERE album_id = ?0 AND fingerprint IN (?1)
		UNION ALL SELECT '', fingerprint, true, false, true FROM album_left_out WHERE album_id = ?0 AND fingerprint IN (?1)`, r.albumID, bun.List(fingerprints)).Scan(ctx, &rows)
	r.twins = make(map[string]twin, len(finds))
	for _, row := range rows {
		// A fingerprint can have several rows, because a member may upload a photo that is hidden or left out.
		if other := r.twins[row.Fingerprint]; !other.Present && (row.Present || !other.LeftOut) {
			r.twins[row.Fingerprint] = row
		}
	}
	return err
}

func (r *recording) record(ctx context.Context, find FolderFind) error {
	file, uploaded := find.File, false
	if find.Photo != nil {
		if err := r.followEdit(ctx, find); err != nil {
			return err
		}
		found, exists := r.twins[file.Fingerprint]
		if uploaded = exists && !found.InFolder; !found.Present && !found.LeftOut {
			if full := cmp.Or(model.CheckPhotoCount(r.photoCount), r.noSpace); IsFull(full) {
				r.refusal = FolderRefusal{Paths: append(r.refusal.Paths, file.Path), Cause: full}
				return nil
			}
			if err := r.show(ctx, found.ID, find.Photo); err != nil {
				return err
			}
		}
	}
	r.files = append(r.files, folderFileRow{
		AlbumID: r.albumID, PathHash: pathHash(file.Path), Path: []byte(file.Path), Size: file.Size, ModifiedNs: file.ModifiedNs,
		Problem: file.Problem, Fingerprint: file.Fingerprint, TakenOn: file.TakenOn, Uploaded: uploaded,
	})
	return nil
}

// show brings back the hidden photo that has this id, or with no id adds the fresh one.
func (r *recording) show(ctx context.Context, hiddenID string, fresh *model.AlbumPhoto) error {
	r.twins[fresh.Fingerprint] = twin{ID: cmp.Or(hiddenID, fresh.ID), InFolder: true, Present: true}
	r.photoCount, r.changesPhotos = r.photoCount+1, true
	if hiddenID == "" {
		r.photos = append(r.photos, albumPhotoRowOf(fresh))
		return nil
	}
	_, err := r.tx.Run(ctx, "UPDATE album_photos SET present = true WHERE id = ?", hiddenID)
	if err == nil {
		_, err = r.tx.Run(ctx, "DELETE FROM folder_absences WHERE album_photo_id = ?", hiddenID)
	}
	return err
}

// followEdit passes what an edited file had, which is its photo or its being left out, to its new fingerprint.
// It does nothing if that fingerprint is known already, or another file still has the old one.
func (r *recording) followEdit(ctx context.Context, find FolderFind) error {
	if _, known := r.twins[find.File.Fingerprint]; known || find.Before == nil {
		return nil
	}
	old := r.twins[find.Before.Fingerprint]
	if old.LeftOut {
		r.twins[find.File.Fingerprint] = old
		_, err := r.tx.Run(ctx, "INSERT INTO album_left_out (album_id, fingerprint) VALUES (?, ?)", r.albumID, find.File.Fingerprint)
		return err
	}
	var row albumPhotoRow
	err := r.tx.NewRaw(`
		SELECT * FROM album_photos p WHERE id = ? AND in_folder
			AND NOT EXISTS (SELECT 1 FROM folder_files f WHERE `+isFileOf+` AND f.path_hash NOT IN (?))`, old.ID, bun.List(r.edited)).Scan(ctx, &row)
	if err != nil {
		return engine.OrMissing(err, nil)
	}
	p, err := row.photo()
	if err != nil {
		return err
	}
	p.FollowEdit(*find.Before, find.Photo)
	delete(r.twins, find.Before.Fingerprint)
	r.twins[p.Fingerprint], r.changesPhotos = old, true
	if _, err := r.tx.NewUpdate().Model(new(albumPhotoRowOf(p))).WherePK().Exec(ctx); err != nil {
		return err
	}
	return deleteThumbnails(ctx, r.tx, p.ID)
}

func (r *recording) insertRows(ctx context.Context) (err error) {
	if len(r.photos) > 0 {
		_, err = r.tx.NewInsert().Model(&r.photos).Returning("NULL").Exec(ctx)
	}
	if err == nil && len(r.files) > 0 {
		_, err = r.tx.NewInsert().Model(&r.files).On("CONFLICT (album_id, path_hash) DO UPDATE").Set(`
			size = excluded.size, modified_ns = excluded.modified_ns, problem = excluded.problem,
			fingerprint = excluded.fingerprint, taken_on = excluded.taken_on, uploaded = excluded.uploaded`).Returning("NULL").Exec(ctx)
	}
	return err
}
