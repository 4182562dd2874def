package photo

import (
	"bytes"
	"errors"
	"image"
	"math"
)

const (
	// maxHEIFMetaBytes is far above the few kilobytes that phones write, and has room for any profile.
	maxHEIFMetaBytes = 2 << 20
	// maxAuxiliaries bounds the search for alpha among depth maps, mattes and gain maps.
	maxAuxiliaries = 32
	// chromaFormatAt is the offset of the chroma format in an hvcC box.
	chromaFormatAt = 16
)

// heifItem is what the properties of a picture in a HEIC or AVIF file say.
type heifItem struct {
	// size and crop are in the stored pixels, before they are turned.
	size        image.Point
	crop        image.Rectangle
	orientation orientation
	// oriented says that a property gives the way up, if only as a turn of 0.
	oriented bool
	space    colourSpace
	coding   chromaCoding
	// chromaFormat is 0 for grey, and 1 to 3 for 4:2:0, 4:2:2 and 4:4:4.
	chromaFormat uint32
	isAlpha      bool
}

func (m heifMeta) item(id uint32) heifItem {
	var item heifItem
	for kind, body := range m.properties(id) {
		switch kind {
		case "ispe":
			body.take(4)
			item.size = image.Pt(int(body.number(4)), int(body.number(4)))
		case "clap":
			turned := item.orientation.turn(item.size)
			item.crop = item.orientation.before(cleanAperture(body, turned), turned)
		case "irot":
			item.turn(clockwise(4 - int(body.number(1)&3)))
		case "imir":
			item.turn([]orientation{mirrorTopBottom, mirrorLeftRight}[body.number(1)&1])
		case "hvcC":
			body.take(chromaFormatAt)
			item.chromaFormat = body.number(1) & 3
		case "auxC":
			item.isAlpha = bytes.Contains(body, []byte("auxiliary:alpha\x00")) || bytes.Contains(body, []byte("hevc:2015:auxid:1\x00"))
		case "colr":
			if string(body.take(4)) != "nclx" {
				item.space.icc = body
				continue
			}
			item.space.primaries, item.space.transfer = uint8(body.number(2)), uint8(body.number(2))
			item.coding = chromaCoding{matrix: uint8(body.number(2)), limited: body.number(1)&0x80 == 0}
		}
	}
	return item
}

func (item *heifItem) turn(next orientation) {
	item.orientation, item.oriented = item.orientation.then(next), true
}

func (item heifItem) upright() image.Point {
	if item.cropped() {
		return item.orientation.turn(item.crop.Size())
	}
	return item.orientation.turn(item.size)
}

func (item heifItem) cropped() bool {
	return !item.crop.Empty() && item.crop.In(image.Rectangle{Max: item.size})
}

// cut applies the item's crop to its stored pixels.
func (item heifItem) cut(stored image.Image) image.Image {
	if !item.cropped() || !item.crop.In(stored.Bounds()) {
		return stored
	}
	return stored.(interface {
		SubImage(image.Rectangle) image.Image
	}).SubImage(item.crop)
}

// cleanAperture reads a crop: its size, then its centre's offset from the picture's, all as fractions.
func cleanAperture(body fields, size image.Point) image.Rectangle {
	fraction := func() float64 { return float64(int32(body.number(4))) / float64(max(body.number(4), 1)) }
	width, height := fraction(), fraction()
	left, top := fraction()+(float64(size.X)-width)/2, fraction()+(float64(size.Y)-height)/2
	round := func(v float64) int { return int(math.Round(v)) }
	return image.Rect(0, 0, round(width), round(height)).Add(image.Pt(round(left), round(top)))
}

// shown returns the primary item. A grid with no colours of its own has those of its tiles.
func (m heifMeta) shown(file section) (heifItem, error) {
	if len(m) > maxHEIFMetaBytes {
		return heifItem{}, errors.New("the meta box is too long")
	}
	primary := m.primary()
	item := m.item(primary)
	// The standard says to ignore EXIF's way up, which a phone repeats in a property. But some files have
	// only the one in EXIF, and Apple's viewers turn them by it.
	if !item.oriented {
		item.orientation = m.exif(file).orientation()
	}
	for grid, tile := range m.references("dimg") {
		if grid == primary {
			// The HEIC decoder joins tiles in RGB, and codes the result in JPEG's way.
			item.coding = chromaCoding{}
			if item.space.icc == nil && item.space.primaries == 0 {
				item.space = m.item(tile).space
			}
			break
		}
	}
	return item, nil
}

func (m heifMeta) alpha() (id uint32, ok bool) {
	primary, seen := m.primary(), 0
	for auxiliary, of := range m.references("auxl") {
		if seen++; seen > maxAuxiliaries {
			break
		}
		if of == primary && m.item(auxiliary).isAlpha {
			return auxiliary, true
		}
	}
	return 0, false
}

// outlineHEIF is for both HEIC and AVIF.
func outlineHEIF(file section) (outline, error) {
	// One byte over the limit is enough for shown to refuse the box.
	meta := heifMeta(findBox(file, "meta").read(4, maxHEIFMetaBytes+1))
	item, err := meta.shown(file)
	if err != nil {
		return outline{}, err
	}
	xmp := meta.metadata(file, "mime")
	return outline{size: item.size, upright: item.upright(), metadata: metadata{exif: meta.exif(file), xmp: xmp}}, nil
}
