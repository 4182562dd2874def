package solo

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage struct {
	BestTimes interface {
		List(ctx context.Context, memberID string) ([]model.BestTime, error)
		Clear(ctx context.Context, memberID string) error
	}
	Photos interface {
		Image(ctx context.Context, owner storage.PhotoOwner, ownerID, photoID string, thumbnail bool) ([]byte, error)
	}
	SoloGames interface {
		List(ctx context.Context, memberID string, page storage.Page, now model.Time) ([]*model.Solo, storage.PageInfo, error)
		Save(ctx context.Context, game *model.Solo, images *storage.Images) error
		ByID(ctx context.Context, id string, now model.Time) (*model.Solo, error)
		ByCreateKey(ctx context.Context, key model.CreateKey, now model.Time) (*model.Solo, error)
		Delete(ctx context.Context, memberID, id string, now model.Time) error
	}
	Hints live.Watcher
}
