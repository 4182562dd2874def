package photo

import "image"

// Swatches reduces each area of a game copy to a size, as RGB, row by row.
func Swatches(gameCopy []byte, areas []image.Rectangle, size image.Point) ([][]byte, error) {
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
		swatches[i] = swatchOf(tile, size)
	}
	return swatches, nil
}

// swatchOf takes the mean of each cell, so that JPEG's noise on a plain sky cancels out.
func swatchOf(tile *image.RGBA, size image.Point) []byte {
	span := func(cell, cells, length int) (from, to int) {
		from = cell * length / cells
		return from, max((cell+1)*length/cells, from+1)
	}
	swatch := make([]byte, 0, 3*size.X*size.Y)
	for cell := range size.X * size.Y {
		left, right := span(cell%size.X, size.X, tile.Rect.Dx())
		top, bottom := span(cell/size.X, size.Y, tile.Rect.Dy())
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
