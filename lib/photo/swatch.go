package photo

import "image"

const swatchEdge = 16

// Swatches reduces each area of a game copy to 16×16 pixels: 768 bytes of RGB, row by row.
func Swatches(gameCopy []byte, areas []image.Rectangle) ([][]byte, error) {
	defer takeCore()()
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
		swatches[i] = swatchOf(tile)
	}
	return swatches, nil
}

// swatchOf takes the mean of each cell, so that JPEG's noise on a plain sky cancels out.
func swatchOf(tile *image.RGBA) []byte {
	span := func(cell, length int) (from, to int) {
		from = cell * length / swatchEdge
		return from, max((cell+1)*length/swatchEdge, from+1)
	}
	swatch := make([]byte, 0, 3*swatchEdge*swatchEdge)
	for cell := range swatchEdge * swatchEdge {
		left, right := span(cell%swatchEdge, tile.Rect.Dx())
		top, bottom := span(cell/swatchEdge, tile.Rect.Dy())
		var red, green, blue int
		for y := top; y < bottom; y++ {
			for p := tile.Pix[y*tile.Stride:][4*left : 4*right]; len(p) >= 4; p = p[4:] {
				red, green, blue = red+int(p[0]), green+int(p[1]), blue+int(p[2])
			}
		}
		count := (right - left) * (bottom - top)
		swatch = append(swatch, byte((red+count/2)/count), byte((green+count/2)/count), byte((blue+count/2)/count))
	}
	return swatch
}
