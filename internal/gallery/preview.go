package gallery

import (
	"context"
	"encoding/base64"
	"image"
	"io"

	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
)

// Preview reads an upload as it would be read for a game, and stores nothing.
func (s *Service) Preview(ctx context.Context, upload io.ReadSeeker, longEdge int) (*model.PhotoPreview, error) {
	if err := model.CheckPreviewEdge(longEdge); err != nil {
		return nil, err
	}
	var largest image.Point
	rule := func(upright image.Point) image.Point {
		largest = model.KeptCopySize(upright)
		return photo.LongEdge(longEdge)(largest)
	}
	made, err := s.studio.PrepareWithin(ctx, upload, rule, model.MaxPreviewBytes)
	if err != nil {
		return nil, err
	}
	return &model.PhotoPreview{JPEG: base64.StdEncoding.EncodeToString(made.JPEG), LargestWidth: largest.X, LargestHeight: largest.Y}, nil
}
