package live

import (
	"context"
	"io"

	"github.com/jogak-game/jogak/internal/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
)

// gameCopy prepares a member's upload. A nil upload stands for the built-in picture.
func (h *Hub) gameCopy(ctx context.Context, memberID string, upload io.Reader) (_ model.Photo, _ storage.Images, err error) {
	var made photo.Copy
	if upload == nil {
		made, memberID = photo.BuiltIn(), ""
	} else {
		made, err = h.studio.Prepare(ctx, upload)
	}
	return model.Photo{ID: model.PhotoID(made.JPEG), Width: made.Width, Height: made.Height, UploaderID: memberID},
		storage.Images{JPEG: made.JPEG, Thumbnail: made.Thumbnail}, err
}

// SetPhoto gives a room an uploaded photo, or with a nil upload the built-in picture.
func (h *Hub) SetPhoto(ctx context.Context, roomID, memberID string, upload io.Reader) (*State, error) {
	if _, err := h.Do(ctx, roomID, model.Check(model.SetPhoto(memberID, model.Photo{}))); err != nil {
		return nil, err
	}
	chosen, images, err := h.gameCopy(ctx, memberID, upload)
	if err != nil {
		return nil, err
	}
	return h.DoWith(ctx, roomID, model.SetPhoto(memberID, chosen), storage.WithPhoto(images))
}

// PieceImage returns a piece as its holder sees it, with its secret turn in the pixels.
func (h *Hub) PieceImage(ctx context.Context, roomID, pieceID string) ([]byte, error) {
	s, err := h.Read(ctx, roomID)
	if err != nil {
		return nil, err
	}
	piece := s.Room.Piece(pieceID)
	if piece == nil {
		return nil, storage.ErrNoImage
	}
	return h.part(ctx, storage.RoomPhoto, roomID, s.Room.Photo, piece.Place, piece.Twist)
}

// TileImage returns a tile of a solo game.
func (h *Hub) TileImage(ctx context.Context, gameID, tileID string) ([]byte, error) {
	if !model.IsID(gameID) {
		return nil, storage.ErrNoImage
	}
	game, err := h.store.Solo(ctx, gameID, Now())
	if err != nil {
		return nil, err
	}
	area, ok := game.TileArea(tileID)
	if !ok {
		return nil, storage.ErrNoImage
	}
	return h.part(ctx, storage.SoloPhoto, gameID, game.Picture.Photo, area, 0)
}

func (h *Hub) part(ctx context.Context, owner storage.PhotoOwner, ownerID string, whole model.Photo, area model.Rect, degrees int) ([]byte, error) {
	// Other requests may be waiting for this same load, so this one's end must not stop it.
	load := func() ([]byte, error) {
		return h.store.Photo(context.WithoutCancel(ctx), owner, ownerID, whole.ID, false)
	}
	return h.studio.Piece(whole.ID, load, area.Bounds(), degrees)
}

// Original returns the picture or thumbnail that a signed URL names, if its grant still holds.
func (h *Hub) Original(ctx context.Context, signed string) ([]byte, error) {
	g, ok := h.links.ParseGrant(signed)
	if !ok {
		return nil, storage.ErrNoImage
	}
	owner, holds, err := h.honour(ctx, g)
	if err != nil {
		return nil, err
	}
	if !holds {
		return nil, storage.ErrNoImage
	}
	return h.store.Photo(ctx, owner, g.OwnerID, g.PhotoID, g.Thumbnail)
}

func (h *Hub) honour(ctx context.Context, g model.Grant) (_ storage.PhotoOwner, holds bool, _ error) {
	switch g.Holder {
	case model.KeepsakeGrant:
		k, err := h.store.Keepsake(ctx, g.Viewer, g.OwnerID, Now())
		return storage.KeepsakePhoto, err == nil && k.Honours(g), err
	case model.SoloGrant:
		_, err := h.store.Solo(ctx, g.OwnerID, Now())
		return storage.SoloPhoto, err == nil, err
	default:
		s, err := h.Read(ctx, g.OwnerID)
		return storage.RoomPhoto, err == nil && s.Room.Honours(g, Now()), err
	}
}
