package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Jigsaw", fields{"note": queried, "albumPhoto": queried})
	declare("RoomSummary", fields{"gift": computed})
}

// giftResolver resolves what a jigsaw keeps for its finish.
type giftResolver struct{ *Services }

func (r giftResolver) Note(ctx context.Context, view *model.JigsawView) (*string, error) {
	if !view.ShowsNote() {
		return nil, nil
	}
	notes, err := batched(ctx, view.Seat(), "notes", func(rooms []*model.SeatView) (map[string]*string, error) {
		return r.Jigsaws.Notes(ctx, rooms)
	})
	return notes[view.ID], err
}

func (r giftResolver) AlbumPhoto(ctx context.Context, view *model.JigsawView) (*model.AlbumPhotoView, error) {
	if view.ShownAlbumPhotoID() == "" {
		return nil, nil
	}
	photos, err := batched(ctx, view.Seat(), "album photos", func(rooms []*model.SeatView) (map[string]*model.AlbumPhotoView, error) {
		return r.Jigsaws.AlbumPhotos(ctx, rooms, me(ctx))
	})
	return photos[view.ShownAlbumPhotoID()], err
}

type roomSummaryResolver struct{}

func (root) RoomSummary() graph.RoomSummaryResolver { return roomSummaryResolver{} }

func (roomSummaryResolver) Gift(ctx context.Context, room *model.RoomSummary) (bool, error) {
	return room.IsGiftTo(me(ctx)), nil
}
