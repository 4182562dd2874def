package photo

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/jpeg"
)

// Rendition returns a stored JPEG turned clockwise by so many quarter turns, and shrunk so that it has the given size
// after the turn. A zero size keeps its size. key names what load gives. Callers must not change the bytes.
func (s *Studio) Rendition(ctx context.Context, key string, load func() ([]byte, error), size image.Point, turns int) ([]byte, error) {
	stored, err := load()
	if err != nil {
		return nil, err
	}
	config, err := jpeg.DecodeConfig(bytes.NewReader(stored))
	if err != nil {
		return nil, fmt.Errorf("read the size of %s: %w", key, err)
	}
	turn, whole := clockwise(turns&3), image.Pt(config.Width, config.Height)
	if size == (image.Point{}) {
		size = turn.turn(whole)
	}
	if turn == (orientation{}) && size == whole {
		return stored, nil
	}
	defer takeCore()()
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	picture, err := decodeCopy(stored)
	if err != nil {
		return nil, err
	}
	return encode(turn.apply(shrink(picture, turn.turn(size)).RGBA))
}
