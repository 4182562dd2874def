package photo

import (
	"context"
	"errors"
	"image"
)

// leastThumbnailEdge is how much shorter than thumbnailEdge a thumbnail may be, to save most of its decoding.
const leastThumbnailEdge = 480

// folderThumbnailSize prefers a size that a JPEG can be decoded at, which then needs no shrinking.
func folderThumbnailSize(upright image.Point) image.Point {
	for _, edge := range []int{1, 2, 4} {
		size := reducedSize(upright, edge)
		if long := max(size.X, size.Y); long >= leastThumbnailEdge && long <= thumbnailEdge {
			return size
		}
	}
	return fit(upright, thumbnailEdge)
}

// Thumbnail makes a file's thumbnail: an upright sRGB JPEG with no metadata, 480 to 640 pixels long unless the photo
// is smaller. What is wrong with the file is a *model.Error; a failed read and an ended context are not.
func (s *Studio) Thumbnail(ctx context.Context, file *Upload) ([]byte, error) {
	if file.size > MaxBytes {
		return nil, errTooManyBytes()
	}
	ctx, cancel := file.whileWanted(ctx)
	defer cancel()
	made, err := s.residents.thumbnail(ctx, file)
	if errors.Is(err, errNotForResidents) {
		made, err = s.run(ctx, s.largeThumbnails, job{Task: makeThumbnail, Memory: headerCost(file.size)}, file)
	}
	if err != nil || made.Thumbnail != nil {
		return made.Thumbnail, err
	}
	// The worker had too little memory, and has answered with the header.
	cost := made.Header.thumbnailCost()
	if cost > s.workers.Bytes {
		return nil, made.Header.errOverBudget(folderThumbnailSize, s.workers.Bytes)
	}
	made, err = s.run(ctx, s.largeThumbnails, job{Task: makeThumbnail, Memory: cost}, file)
	if err == nil && made.Thumbnail == nil {
		err = errors.New("the file changed while its thumbnail was being made")
	}
	return made.Thumbnail, err
}

// thumbnail is a worker's part. If it would take more than so much memory, the result has only the header.
func (s source) thumbnail(memory int64) (result, error) {
	size := folderThumbnailSize(s.upright)
	s = s.reducedFor(size)
	if s.header().thumbnailCost() > memory {
		return result{Header: s.header()}, nil
	}
	picture, err := s.picture(size)
	if err != nil {
		return result{}, err
	}
	thumbnail, err := encode(picture)
	return result{Thumbnail: thumbnail}, err
}
