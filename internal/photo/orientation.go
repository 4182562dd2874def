package photo

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation is one of the eight ways to turn and mirror a picture: first swap the axes, then flip.
// The zero value leaves it as it is.
type orientation struct{ swap, flipX, flipY bool }

var (
	quarterTurn     = orientation{swap: true, flipX: true} // clockwise
	mirrorLeftRight = orientation{flipX: true}
	mirrorTopBottom = orientation{flipY: true}
)

// then returns o followed by next.
func (o orientation) then(next orientation) orientation {
	if next.swap {
		o = orientation{!o.swap, o.flipY, o.flipX}
	}
	return orientation{o.swap, o.flipX != next.flipX, o.flipY != next.flipY}
}

func clockwise(quarters int) orientation {
	var o orientation
	for range quarters {
		o = o.then(quarterTurn)
	}
	return o
}

func (o orientation) apply(src *image.RGBA) *image.RGBA {
	if o == (orientation{}) {
		return src
	}
	width, height := src.Rect.Dx(), src.Rect.Dy()
	start, stepX, stepY := 0, 4, src.Stride
	if o.swap {
		width, height, stepX, stepY = height, width, stepY, stepX
	}
	if o.flipX {
		start, stepX = start+(width-1)*stepX, -stepX
	}
	if o.flipY {
		start, stepY = start+(height-1)*stepY, -stepY
	}
	dst := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		row, from := dst.Pix[y*dst.Stride:], start+y*stepY
		for x := range width {
			*(*[4]byte)(row[4*x:]) = [4]byte(src.Pix[from+x*stepX:])
		}
	}
	return dst
}

// exifOrientations make a picture upright, by the value of its Orientation tag.
var exifOrientations = map[uint32]orientation{
	2: mirrorLeftRight, 3: clockwise(2), 4: mirrorTopBottom,
	5: {swap: true}, 6: clockwise(1), 7: {swap: true, flipX: true, flipY: true}, 8: clockwise(3),
}

// exifOrientation looks at that one tag alone, so that no damage to another can hide it.
func exifOrientation(exif []byte) orientation {
	const orientationTag, typeLong, entrySize = 0x0112, 4, 12
	if len(exif) > 6 && bytes.HasPrefix(exif, []byte("Exif")) {
		exif = exif[6:]
	}
	if len(exif) < 8 {
		return orientation{}
	}
	var order binary.ByteOrder = binary.BigEndian
	if exif[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := int64(order.Uint32(exif[4:]))
	if directory+2 > int64(len(exif)) {
		return orientation{}
	}
	entries := exif[directory+2:]
	for left := order.Uint16(exif[directory:]); left > 0 && len(entries) >= entrySize; left-- {
		if order.Uint16(entries) == orientationTag {
			if order.Uint16(entries[2:]) == typeLong {
				return exifOrientations[order.Uint32(entries[8:])]
			}
			return exifOrientations[uint32(order.Uint16(entries[8:]))]
		}
		entries = entries[entrySize:]
	}
	return orientation{}
}
