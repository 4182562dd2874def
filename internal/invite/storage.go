package invite

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// Storage is what the service needs of the database.
type Storage struct {
	Invitations interface {
		LastAnswer(ctx context.Context, inviteeID, inviterID string) (model.InvitationStatus, error)
		To(ctx context.Context, roomID, memberID string, now model.Time) (*model.Invitation, error)
		ByID(ctx context.Context, id string, now model.Time) (*model.Invitation, error)
		Change(ctx context.Context, roomID, inviteeID string, transition model.Transition, now model.Time) error
		List(ctx context.Context, filter storage.InvitationFilter, page storage.Page, now model.Time) ([]*model.Invitation, storage.PageInfo, error)
		FromRooms(ctx context.Context, roomIDs []string, now model.Time) ([]*model.Invitation, error)
	}
	Members interface {
		ByID(ctx context.Context, id string) (model.Member, error)
		SeenBy(ctx context.Context, viewerID, id string) (model.Contact, error)
		ByExternalID(ctx context.Context, externalID string) (model.Member, error)
	}
	Hints live.Watcher
}
