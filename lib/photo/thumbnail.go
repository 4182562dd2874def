package photo

import "context"

// Thumbnail makes a file's thumbnail: an upright sRGB JPEG with no metadata. Its errors are those of Prepare.
func (s *Studio) Thumbnail(ctx context.Context, file *Upload) ([]byte, error) {
	made, err := s.prepare(ctx, file, LongEdge(thumbnailEdge))
	return made.JPEG, err
}
