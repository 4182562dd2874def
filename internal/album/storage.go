package album

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the services need of the database.
type Storage struct {
	Albums interface {
		ByID(ctx context.Context, id string) (*model.Album, error)
		ByCode(ctx context.Context, code string) (*model.Album, error)
		ByExternalID(ctx context.Context, externalID string) (*model.Album, error)
		Of(ctx context.Context, memberID string) ([]*model.Album, error)
		MembersOf(ctx context.Context, described model.PlatformAlbum) ([]model.Member, error)
		Create(ctx context.Context, a *model.Album) error
		Change(ctx context.Context, id string, command model.AlbumCommand) (storage.AlbumChange, error)
	}
	PlaceLinks interface {
		Save(ctx context.Context, hash string, offer model.PlaceOffer) error
		ByHash(ctx context.Context, hash string) (model.PlaceOffer, error)
		Use(ctx context.Context, hash string, offer model.PlaceOffer, memberID string, claim model.AlbumCommand, now model.Time) (storage.AlbumChange, error)
	}
	Photos interface {
		ByID(ctx context.Context, id, memberID string) (storage.SeenPhoto, error)
		Twin(ctx context.Context, p *model.AlbumPhoto) (storage.SeenPhoto, error)
		List(ctx context.Context, albumID string, takenBy model.Date, skip int, page storage.Page) ([]model.ListedPhoto, storage.PageInfo, error)
		CountByDay(ctx context.Context, albumID string) ([]model.PhotosOfDay, error)
		Add(ctx context.Context, p *model.AlbumPhoto, images storage.Images, onTwin model.AlbumPhotoCommand) (storage.SeenPhoto, error)
		Change(ctx context.Context, id, memberID string, command model.AlbumPhotoCommand) (storage.SeenPhoto, error)
		Delete(ctx context.Context, id, memberID string, check model.AlbumPhotoCommand) error
		DeleteAddedBy(ctx context.Context, memberID string) error
	}
	Images interface {
		HasCopy(ctx context.Context, p *model.AlbumPhoto) (bool, error)
		Copy(ctx context.Context, p *model.AlbumPhoto) ([]byte, error)
		Thumbnail(ctx context.Context, p *model.AlbumPhoto) ([]byte, error)
		Both(ctx context.Context, p *model.AlbumPhoto) (storage.Images, error)
		SaveThumbnail(ctx context.Context, p *model.AlbumPhoto, jpeg []byte) error
		NoteCopy(ctx context.Context, p *model.AlbumPhoto) error
	}
	Games interface {
		Uses(ctx context.Context, filter model.PhotoFilter) ([]storage.PhotoUse, error)
		SeatedAt(ctx context.Context, filter model.PhotoFilter, memberID string) ([]storage.PhotoUse, error)
		LeftWith(ctx context.Context, filter model.PhotoFilter, memberID string) ([]storage.PhotoUse, error)
		End(ctx context.Context, use storage.PhotoUse, memberID string) error
	}
	Days interface {
		On(ctx context.Context, albumID string, day model.Date, now model.Time) (*model.AlbumDay, error)
		List(ctx context.Context, albumID string, last model.Date, page storage.Page, now model.Time) ([]*model.AlbumDay, storage.PageInfo, error)
		Set(ctx context.Context, day model.Date, p *model.AlbumPhoto, now model.Time, check func(*model.AlbumDay) error) error
		Untouched(ctx context.Context, albumID, memberID string, except model.Date, now model.Time) ([]string, error)
	}
	Candidates interface {
		BestMerit(ctx context.Context, albumID, exceptID string) (model.Merit, error)
		First(ctx context.Context, albumID string, search model.Search, exceptID string) (*model.AlbumPhoto, error)
		Judge(ctx context.Context, p *model.AlbumPhoto) error
		PlayedLooks(ctx context.Context, albumID string) ([]model.Look, error)
		StartOver(ctx context.Context, albumID, exceptID string) error
	}
	Members interface {
		ByID(ctx context.Context, id string) (model.Member, error)
	}
	Space interface {
		CheckForNewThings(ctx context.Context) error
	}
	Hints live.Watcher
}
