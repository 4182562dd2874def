package photo

import (
	"image"
	"slices"
)

const swatchEdge = 16

// Swatches reduces each area of a game copy to 16×16 pixels: 768 bytes of RGB, row by row.
func Swatches(gameCopy []byte, areas []image.Rectangle) ([][]byte, error) {
	picture, err := decodeCopy(gameCopy)
	if err != nil {
		return nil, err
	}
	swatches := make([][]byte, len(areas))
	for i, area := range areas {
		tile, err := crop(picture, area)
		if err != nil {
			return nil, err
		}
		for pixel := range slices.Chunk(shrink(tile, image.Pt(swatchEdge, swatchEdge)).Pix, 4) {
			swatches[i] = append(swatches[i], pixel[:3]...)
		}
	}
	return swatches, nil
}
