package jigsaw

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// Notes returns those notes of some rooms that their viewer may read, by room.
func (s *Service) Notes(ctx context.Context, rooms []*model.SeatView) (map[string]*string, error) {
	var ids []string
	for _, room := range rooms {
		if room.ShowsNote() {
			ids = append(ids, room.ID)
		}
	}
	return s.store.Notes(ctx, ids)
}

// AlbumPhotos returns the albums' photos that some of a member's rooms were made of, as far as they may see them, by the photos' ids.
func (s *Service) AlbumPhotos(ctx context.Context, rooms []*model.SeatView, memberID string) (map[string]*model.AlbumPhotoView, error) {
	ids := make([]string, len(rooms))
	for i, room := range rooms {
		ids[i] = room.ShownAlbumPhotoID()
	}
	photos, err := s.store.AlbumPhotos(ctx, ids, memberID)
	views := make(map[string]*model.AlbumPhotoView, len(photos))
	for _, photo := range photos {
		// A folder's photo whose file has gone is refused.
		if view, refusal := photo.View(photo.Viewer, s.hub.Links()); refusal == nil {
			views[photo.ID] = view
		}
	}
	return views, err
}
