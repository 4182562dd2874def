package folder

import (
	"context"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what this package needs of the database.
type Storage struct {
	Folders interface {
		EverRead(ctx context.Context) (bool, error)
		Album(ctx context.Context, fresh *model.Album) (*model.Album, error)
		Claim(ctx context.Context, leaseID string, now, until model.Time) (storage.FolderLease, error)
		Renew(ctx context.Context, lease storage.FolderLease, until model.Time) error
		HandOver(ctx context.Context, lease storage.FolderLease) error
		SaveProgress(ctx context.Context, lease storage.FolderLease, scan model.FolderScan, news bool) error
		Progress(ctx context.Context) (storage.FolderProgress, error)
	}
	Files interface {
		Each(ctx context.Context, albumID string, visit func(model.FolderFile)) error
		Of(ctx context.Context, albumPhotoID string) ([]model.FolderFile, error)
		NoLongerUploaded(ctx context.Context, albumID string) ([]string, error)
		CheckRoom(ctx context.Context, albumID string) error
		Record(ctx context.Context, lease storage.FolderLease, finds []storage.FolderFind) (storage.FolderRefusal, error)
		Forget(ctx context.Context, lease storage.FolderLease, paths []string) error
		PhotosWithNoFile(ctx context.Context, albumID string) ([]string, error)
		Hide(ctx context.Context, lease storage.FolderLease, ids []string, until model.Time) error
		BatchInPlay() int
		Checkpoint(ctx context.Context) error
	}
	Requests interface {
		Post(ctx context.Context, r storage.FolderRequest, until model.Time) error
		Unanswered(ctx context.Context, now model.Time, limit int) ([]storage.FolderRequest, error)
		Answer(ctx context.Context, id string, answer storage.FolderAnswer) error
		AnswerTo(ctx context.Context, id string) (*storage.FolderAnswer, error)
		Delete(ctx context.Context, id string) error
	}
	Log   interface{ IdleFor() time.Duration }
	Hints interface {
		Signal(topic storage.Topic) (hinted <-chan struct{}, stop func())
	}
}
