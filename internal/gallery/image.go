package gallery

import (
	"context"
	"fmt"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// TileImage returns a tile of a solo game.
func (s *Service) TileImage(ctx context.Context, gameID, tileID string) ([]byte, error) {
	if !model.IsID(gameID) {
		return nil, storage.ErrNoImage
	}
	game, err := s.store.SoloGames.ByID(ctx, gameID, s.clock.Now())
	if err != nil {
		return nil, err
	}
	area, ok := game.TileArea(tileID)
	if !ok {
		return nil, storage.ErrNoImage
	}
	return s.Part(ctx, storage.SoloPhoto, gameID, game.Picture.Photo, area, 0)
}

// Part returns an area of a stored photo, turned clockwise. The caller has decided that it may be seen.
func (s *Service) Part(ctx context.Context, owner storage.PhotoOwner, ownerID string, whole model.Photo, area model.Rect, degrees int) ([]byte, error) {
	// Other requests may be waiting for this same load, so this one's end must not stop it.
	load := func() ([]byte, error) {
		return s.store.Photos.Image(context.WithoutCancel(ctx), owner, ownerID, whole.ID, false)
	}
	return s.studio.Piece(whole.ID, load, area.Bounds(), degrees)
}

// Original returns the picture or thumbnail that a signed URL names, if its grant is still good.
// Its bytes count against the node's memory until ctx ends.
func (s *Service) Original(ctx context.Context, signed string) ([]byte, error) {
	g, ok := s.hub.Links().ParseGrant(signed)
	if !ok {
		return nil, storage.ErrNoImage
	}
	owner, ownerID, good, err := s.honour(ctx, g)
	if err != nil {
		return nil, err
	}
	if !good {
		return nil, storage.ErrNoImage
	}
	// As in Part, other requests may be waiting for this load.
	return s.studio.Download(ctx, fmt.Sprintf("%s/%s/%t", g.OwnerID, g.PhotoID, g.Thumbnail), func() ([]byte, error) {
		return s.store.Photos.Image(context.WithoutCancel(ctx), owner, ownerID, g.PhotoID, g.Thumbnail)
	})
}

// honour says whether a grant is still good, and what its photo is stored under.
func (s *Service) honour(ctx context.Context, g model.Grant) (_ storage.PhotoOwner, ownerID string, good bool, _ error) {
	switch g.Capacity {
	case model.KeepsakeGrant:
		k, err := s.store.Keepsakes.ByID(ctx, g.Viewer, g.OwnerID, s.clock.Now())
		return storage.KeepsakePhoto, g.OwnerID, err == nil && k.Honours(g), err
	case model.SoloGrant:
		game, err := s.store.SoloGames.ByID(ctx, g.OwnerID, s.clock.Now())
		return storage.SoloPhoto, g.OwnerID, err == nil && game.Honours(g, s.clock.Now()), err
	case model.PileGrant:
		state, err := s.hub.Read(ctx, g.OwnerID)
		if err == nil {
			ownerID, good = model.GrantedPilePhoto(state.Room, g, s.clock.Now())
		}
		return storage.PilePhoto, ownerID, good, err
	default:
		state, err := s.hub.Read(ctx, g.OwnerID)
		return storage.RoomPhoto, g.OwnerID, err == nil && state.Room.Honours(g, s.clock.Now()), err
	}
}
