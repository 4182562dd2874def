package gallery

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage struct {
	Keepsakes interface {
		ByID(ctx context.Context, memberID, id string, now model.Time) (*model.Keepsake, error)
		DeleteOf(ctx context.Context, source storage.KeepsakeSource) error
	}
	Photos interface {
		Image(ctx context.Context, owner storage.PhotoOwner, ownerID, photoID string, thumbnail bool) ([]byte, error)
	}
	Rooms interface {
		WithPhotoOf(ctx context.Context, memberID string, page storage.Page, now model.Time) ([]*model.RoomSummary, storage.PageInfo, error)
	}
	SoloGames interface {
		ByID(ctx context.Context, id string, now model.Time) (*model.Solo, error)
	}
	Space interface {
		CheckForNewThings(ctx context.Context) error
	}
}
