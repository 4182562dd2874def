package photo

import (
	"fmt"
	"image"
	"image/draw"
	"runtime"
)

// cores contains a token for each game copy that is being decoded or cut in this process. Each takes megabytes,
// and more of them than cores would finish no sooner.
var cores = make(chan struct{}, runtime.GOMAXPROCS(0))

func takeCore() (release func()) {
	cores <- struct{}{}
	return func() { <-cores }
}

// Piece returns an area of a game copy, turned clockwise by 0, 90, 180 or 270 degrees, as a JPEG.
// load gives the game copy's JPEG, and is called only when photoID is not in the cache.
func (s *Studio) Piece(photoID string, load func() ([]byte, error), area image.Rectangle, degrees int) ([]byte, error) {
	if degrees < 0 || degrees >= 360 || degrees%90 != 0 {
		return nil, fmt.Errorf("a piece cannot be turned by %d degrees", degrees)
	}
	picture, err := s.decodedCopy(photoID, load)
	if err != nil {
		return nil, err
	}
	defer takeCore()()
	piece, err := crop(picture, area)
	if err != nil {
		return nil, err
	}
	return encode(clockwise(degrees / 90).apply(piece))
}

func (s *Studio) decodedCopy(photoID string, load func() ([]byte, error)) (image.Image, error) {
	// The cache is read inside shared. Otherwise a request that missed it just before another's load ended would load again.
	return shared(&s.loading, photoID, func() (image.Image, error) {
		if picture, ok := s.copies.Get(photoID); ok {
			return picture, nil
		}
		gameCopy, err := load()
		if err != nil {
			return nil, err
		}
		defer takeCore()()
		picture, err := decodeCopy(gameCopy)
		if err != nil {
			return nil, err
		}
		s.copies.Add(photoID, picture)
		return picture, nil
	})
}

func crop(picture image.Image, area image.Rectangle) (*image.RGBA, error) {
	if area.Empty() || !area.In(picture.Bounds()) {
		return nil, fmt.Errorf("the area %v is not a part of the game copy %v", area, picture.Bounds())
	}
	part := image.NewRGBA(image.Rectangle{Max: area.Size()})
	draw.Draw(part, part.Rect, picture, area.Min, draw.Src)
	return part, nil
}
