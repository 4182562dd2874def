package storage

import (
	"context"
	"errors"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Folders keeps the album of the server's folder: which node scans it, and how far that has come.
type Folders struct{ db *engine.DB }

// FolderLease is a node's right to scan the folder.
type FolderLease struct{ ID, AlbumID string }

// ErrNoFolderLease says that another node scans the folder, or that its album has been deleted.
var ErrNoFolderLease = errors.New("this node does not scan the folder")

// FolderLeaseTopic is hinted when the node that scanned the folder has stopped.
const FolderLeaseTopic Topic = "folder"

// hadFolder is set once a folder has had an album. It outlasts that album.
const hadFolder Secret = "had-folder"

const folderAlbumID = "(SELECT id FROM albums WHERE is_folder AND NOT deleted)"

// EverRead reports whether a node of this database has been started with a folder before.
func (q Folders) EverRead(ctx context.Context) (bool, error) {
	value, err := Secrets{db: q.db}.Get(ctx, hadFolder)
	return value != "", err
}

// Album returns the folder's album. If there is none, it stores the given one.
func (q Folders) Album(ctx context.Context, fresh *model.Album) (*model.Album, error) {
	found, err := Albums(q).where(ctx, "a.is_folder")
	if err != nil || len(found) > 0 {
		return first(found, err, nil)
	}
	progress, err := encode(model.FolderScan{State: model.FolderScanning})
	if err != nil {
		return nil, err
	}
	err = q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		err := insertAlbum(ctx, tx, fresh)
		if err == nil {
			_, err = tx.Run(ctx, "INSERT INTO folder_readers (album_id, lease_id, expires_at, progress) VALUES (?, '', 0, ?)", fresh.ID, progress)
		}
		if err == nil {
			_, err = setSecret(ctx, tx, hadFolder, "true")
		}
		return err
	})
	if errors.Is(err, ErrConflict) { // Another node has just made it.
		found, err = Albums(q).where(ctx, "a.is_folder")
		return first(found, err, ErrConflict)
	}
	return fresh, err
}

// Claim takes the lease, if nobody has it. On SQLite there is one node, so whoever had it has stopped.
func (q Folders) Claim(ctx context.Context, leaseID string, now, until model.Time) (FolderLease, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (FolderLease, error) {
		lease := FolderLease{ID: leaseID}
		err := tx.NewRaw("UPDATE folder_readers SET lease_id = ?0, expires_at = ?1 WHERE album_id = "+folderAlbumID+
			onPostgres(tx, " AND expires_at <= ?2")+" RETURNING album_id", leaseID, until, now).Scan(ctx, &lease.AlbumID)
		return lease, engine.OrMissing(err, ErrNoFolderLease)
	})
}

// Renew sets when a lease ends.
func (q Folders) Renew(ctx context.Context, lease FolderLease, until model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		renewed, err := tx.Run(ctx, "UPDATE folder_readers SET expires_at = ? WHERE lease_id = ? AND album_id = "+folderAlbumID, until, lease.ID)
		if err == nil && !renewed {
			return ErrNoFolderLease
		}
		return err
	})
}

// HandOver ends a lease, and tells the other nodes that it is free.
func (q Folders) HandOver(ctx context.Context, lease FolderLease) error {
	defer q.db.Hints.TellOthers(FolderLeaseTopic)
	return q.Renew(ctx, lease, 0)
}

// lockFolder locks the album for a node that still has the lease, and returns its number of photos.
// Nobody can take the lease over until the transaction ends.
func lockFolder(ctx context.Context, tx *engine.Tx, lease FolderLease) (photoCount int, err error) {
	if photoCount, err = lockAlbum(ctx, tx, lease.AlbumID); errors.Is(err, model.ErrNoAlbum) {
		return 0, ErrNoFolderLease
	} else if err != nil {
		return 0, err
	}
	err = tx.NewRaw("SELECT 1 FROM folder_readers WHERE album_id = ? AND lease_id = ?"+onPostgres(tx, " FOR SHARE"), lease.AlbumID, lease.ID).Scan(ctx, new(int))
	return photoCount, engine.OrMissing(err, ErrNoFolderLease)
}

// SaveProgress records how far a scan has come. With news, it wakes those who follow the album.
func (q Folders) SaveProgress(ctx context.Context, lease FolderLease, scan model.FolderScan, news bool) error {
	progress, err := encode(scan)
	if err != nil {
		return err
	}
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := lockFolder(ctx, tx, lease)
		if err == nil {
			_, err = tx.Run(ctx, "UPDATE folder_readers SET progress = ? WHERE album_id = ?", progress, lease.AlbumID)
		}
		if err != nil || !news {
			return err
		}
		return touchAlbum(ctx, tx, lease.AlbumID, 0)
	})
}

// FolderProgress is what the node that scans the folder, or did so last, has recorded.
type FolderProgress struct {
	AlbumID   string
	Scan      model.FolderScan
	LeaseEnds model.Time
}

// Progress returns model.ErrNoAlbum if the folder has no album.
func (q Folders) Progress(ctx context.Context) (FolderProgress, error) {
	row, err := engine.SelectOne[struct {
		AlbumID, Progress string
		ExpiresAt         model.Time
	}](ctx, q.db, model.ErrNoAlbum, "SELECT album_id, progress, expires_at FROM folder_readers WHERE album_id = "+folderAlbumID)
	if err != nil {
		return FolderProgress{}, err
	}
	scan, err := decode[model.FolderScan](row.Progress)
	return FolderProgress{AlbumID: row.AlbumID, Scan: scan, LeaseEnds: row.ExpiresAt}, err
}
