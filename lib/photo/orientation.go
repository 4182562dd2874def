package photo

import (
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

// turn returns the size that a picture has after apply, which is also the size that it needs before.
func (o orientation) turn(size image.Point) image.Point {
	if o.swap {
		return image.Pt(size.Y, size.X)
	}
	return size
}

// before returns where a part of a turned picture, which has this size, was before the turn.
func (o orientation) before(part image.Rectangle, size image.Point) image.Rectangle {
	if o.flipX {
		part.Min.X, part.Max.X = size.X-part.Max.X, size.X-part.Min.X
	}
	if o.flipY {
		part.Min.Y, part.Max.Y = size.Y-part.Max.Y, size.Y-part.Min.Y
	}
	return image.Rectangle{Min: o.turn(part.Min), Max: o.turn(part.Max)}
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
var exifOrientations = map[int64]orientation{
	2: mirrorLeftRight, 3: clockwise(2), 4: mirrorTopBottom,
	5: {swap: true}, 6: clockwise(1), 7: {swap: true, flipX: true, flipY: true}, 8: clockwise(3),
}

func (d tiffDirectory) orientation() orientation {
	return exifOrientations[d.number(tagOrientation, 1)]
}

// exifOrientation finds no turn in a damaged block: a photo is not refused for its metadata.
func exifOrientation(exif []byte) orientation { return readEXIF(inMemory(exif)).orientation() }
