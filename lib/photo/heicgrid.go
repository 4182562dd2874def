package photo

import (
	"errors"
	"image"
	"image/draw"
)

// heicGrid is a photo stored as rows of tiles, as phones store them. The decoder takes 7 bytes for each
// pixel that it is given, so it is given one band of tiles at a time, as a file of its own.
type heicGrid struct {
	file []byte
	meta heifMeta
	size image.Point
	// tiles are item ids, row by row.
	tiles   []uint32
	columns int
	// A band has bandRows rows of tiles, which are bandHeight pixels.
	bandRows, bandHeight int
}

var errTiles = errors.New("the tiles do not make up the picture")

// readGrid reports whether the primary item, which has this size, is a grid of several bands.
func readGrid(file []byte, meta heifMeta, size image.Point) (heicGrid, bool) {
	g, primary := heicGrid{file: file, meta: meta, size: size}, meta.primary()
	types := meta.types()
	for grid, tile := range meta.references("dimg") {
		if grid != primary {
			continue
		}
		if types[tile] != "hvc1" {
			return g, false
		}
		g.tiles = append(g.tiles, tile)
	}
	if types[primary] != "grid" {
		return g, false
	}
	layout := fields(meta.content(file, primary))
	layout.take(2)
	rows := int(layout.number(1)) + 1
	if g.columns = int(layout.number(1)) + 1; len(g.tiles) != rows*g.columns {
		return g, false
	}
	tileHeight := meta.item(g.tiles[0]).upright().Y
	g.bandRows = 1 + tileHeight&1 // Two rows of pixels can share their chroma, so a band's height is even.
	g.bandHeight = g.bandRows * tileHeight
	return g, 0 < g.bandHeight && g.bandHeight < size.Y
}

func (g heicGrid) cost() decodeCost {
	cost := decodeCost{Fixed: wasmBytes + int64(len(g.file)), Scratch: heicBytesAPixel * float64(g.bandHeight) / float64(g.size.Y)}
	// By chroma format: grey, 4:2:0, 4:2:2, and 4:4:4, which may be RGB.
	cost.Picture = []float64{1.5, 1.5, 2, 4}[g.meta.item(g.tiles[0]).chromaFormat]
	return cost
}

// decode returns the pixels as they are stored: not cropped, and not turned.
func (g heicGrid) decode() (whole image.Image, _ error) {
	tiles := g.tiles
	for top := 0; top < g.size.Y; top += g.bandHeight {
		count := min(g.bandRows*g.columns, len(tiles))
		if count == 0 {
			return nil, errTiles
		}
		band, err := decodeHEIC(g.band(tiles[:count], min(g.bandHeight, g.size.Y-top)), chromaCoding{})
		if err != nil {
			return nil, err
		}
		if whole == nil {
			whole = blankLike(band, g.size)
		}
		if err := paste(whole, band, top); err != nil {
			return nil, err
		}
		freeWasmMemory()
		tiles = tiles[count:]
	}
	return whole, nil
}

// band writes some rows of tiles as a grid. The decoder then treats their colours as it would the whole grid's.
func (g heicGrid) band(tiles []uint32, height int) []byte {
	var colours [][]byte
	for kind, body := range g.meta.properties(g.meta.primary()) {
		if kind == "colr" || kind == "pixi" {
			colours = append(colours, box(kind, body))
		}
	}
	items := []codedItem{gridItem(len(tiles)/g.columns, g.columns, image.Pt(g.size.X, height), colours...)}
	for _, id := range tiles {
		tile := codedItem{kind: "hvc1", content: g.meta.content(g.file, id)}
		for kind, body := range g.meta.properties(id) {
			tile.properties = append(tile.properties, box(kind, body))
		}
		items = append(items, tile)
	}
	return writeHEIC(items, tilesOfGrid(len(tiles)))
}

func blankLike(band image.Image, size image.Point) image.Image {
	if band, ok := band.(*image.YCbCr); ok {
		return image.NewYCbCr(image.Rectangle{Max: size}, band.SubsampleRatio)
	}
	return image.NewRGBA(image.Rectangle{Max: size})
}

// paste copies a band to a picture that blankLike made.
func paste(whole, band image.Image, top int) error {
	if whole, ok := whole.(*image.RGBA); ok {
		draw.Draw(whole, band.Bounds().Add(image.Pt(0, top)), band, image.Point{}, draw.Src)
		return nil
	}
	to := whole.(*image.YCbCr)
	from, ok := band.(*image.YCbCr)
	if !ok || from.SubsampleRatio != to.SubsampleRatio {
		return errTiles
	}
	for y := range from.Rect.Dy() {
		copy(to.Y[to.YOffset(0, top+y):][:to.YStride], from.Y[from.YOffset(0, y):])
		copy(to.Cb[to.COffset(0, top+y):][:to.CStride], from.Cb[from.COffset(0, y):])
		copy(to.Cr[to.COffset(0, top+y):][:to.CStride], from.Cr[from.COffset(0, y):])
	}
	return nil
}
