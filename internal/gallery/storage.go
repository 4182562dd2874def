package gallery

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage struct {
	Drawings interface {
		Save(ctx context.Context, d model.Drawing, jpeg []byte) error
		Image(ctx context.Context, id string, g model.Grant, now model.Time) ([]byte, error)
	}
	Invitations interface {
		To(ctx context.Context, roomID, memberID string, now model.Time) (*model.Invitation, error)
	}
	Keepsakes interface {
		ByID(ctx context.Context, memberID, id string, now model.Time) (*model.Keepsake, error)
		DeleteOf(ctx context.Context, source storage.KeepsakeSource) error
	}
	Photos interface {
		Image(ctx context.Context, owner storage.PhotoOwner, ownerID, photoID string, thumbnail bool) ([]byte, error)
	}
	Rooms interface {
		CopyIDs(ctx context.Context, roomID string) ([]string, error)
		WithPhotoOf(ctx context.Context, memberID string, page storage.Page, now model.Time) ([]*model.RoomSummary, storage.PageInfo, error)
	}
	SoloGames interface {
		ByID(ctx context.Context, id string, now model.Time) (*model.Solo, error)
	}
	Space interface {
		CheckForNewThings(ctx context.Context) error
	}
}
