package push

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage struct {
	Devices interface {
		Settings(ctx context.Context, session storage.Credential) (model.PushSettings, error)
		Change(ctx context.Context, session storage.Credential, change storage.PushChange) (model.PushSettings, error)
		Subscribe(ctx context.Context, session storage.Credential, s model.PushSubscription, now model.Time) error
		Unsubscribe(ctx context.Context, sessionHash string, endpoint *string) error
		Pass(ctx context.Context, from, to storage.Credential) error
		DueReminders(ctx context.Context, wall model.Time, limit int) ([]storage.Credential, error)
	}
	Targets interface {
		Find(ctx context.Context, n model.Notice, now, wall model.Time) ([]storage.PushTarget, error)
		BeginBurst(ctx context.Context, t storage.PushTarget, tag string, wall model.Time) (bool, error)
		EndBurst(ctx context.Context, t storage.PushTarget, tag string) error
		Lasts(ctx context.Context, t storage.PushTarget) (bool, error)
		AlbumsWithPuzzles(ctx context.Context, memberID string) ([]string, error)
	}
	Albums interface {
		ByID(ctx context.Context, id string) (*model.Album, error)
	}
	Days interface {
		On(ctx context.Context, albumID string, day model.Date, now model.Time) (*model.AlbumDay, error)
	}
	Secrets interface {
		Get(ctx context.Context, name storage.Secret) (string, error)
		Ensure(ctx context.Context, name storage.Secret, value string) (string, error)
	}
}
