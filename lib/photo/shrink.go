package photo

import (
	"image"
	"image/color"
	"image/draw"
)

// raster is an opaque picture of four bytes a pixel, still in its file's colour space.
type raster struct {
	// When channels is 4, the four bytes of a pixel are cyan, magenta, yellow and black.
	*image.RGBA
	// channels is 3 for RGB or grey, and 4 for CMYK.
	channels int
}

var everyPixel = image.Pt(1, 1)

// chromaCells are the pixels that share a chroma sample.
var chromaCells = map[image.YCbCrSubsampleRatio]image.Point{
	image.YCbCrSubsampleRatio444: {1, 1},
	image.YCbCrSubsampleRatio422: {2, 1},
	image.YCbCrSubsampleRatio420: {2, 2},
	image.YCbCrSubsampleRatio440: {1, 2},
	image.YCbCrSubsampleRatio411: {4, 1},
	image.YCbCrSubsampleRatio410: {4, 2},
}

// shrink resizes a picture and lays it on white.
func shrink(src image.Image, size image.Point) raster {
	dst := image.NewRGBA(image.Rectangle{Max: size})
	switch src := src.(type) {
	case *image.YCbCr:
		shrinkYCbCr(dst, src)
		return raster{dst, 3}
	case *image.CMYK:
		shrinkRows(dst, src.Rect.Size(), 4, func(y int) []byte { return src.Pix[y*src.Stride:] })
		return raster{dst, 4}
	}
	bounds := src.Bounds()
	row := image.NewRGBA(image.Rect(0, 0, bounds.Dx(), 1))
	draw.Draw(dst, dst.Rect, image.White, image.Point{}, draw.Src)
	shrinkRows(dst, bounds.Size(), 3, func(y int) []byte {
		draw.Draw(row, row.Rect, image.White, image.Point{}, draw.Src)
		draw.Draw(row, row.Rect, src, bounds.Min.Add(image.Pt(0, y)), draw.Over)
		return row.Pix
	})
	return raster{dst, 3}
}

// shrinkYCbCr resizes the planes as they are stored, which is half the samples of the same photo in RGB.
func shrinkYCbCr(dst *image.RGBA, src *image.YCbCr) {
	for channel := range 3 {
		resamplePlane(src, src.Rect.Size(), channel, dst.Rect.Size()).finish(dst.Pix, channelOf(dst, channel))
	}
	for i := 0; i < len(dst.Pix); i += 4 {
		p := dst.Pix[i : i+4]
		p[0], p[1], p[2] = color.YCbCrToRGB(p[0], p[1], p[2])
		p[3] = 0xff
	}
}

// resamplePlane returns a resampler that has been given the whole of Y, Cb or Cr, which are the channels 0 to 2.
// If src is a reduced decode, whole is the photo's real size, which tells how much of the last row and column is in it.
func resamplePlane(src *image.YCbCr, whole image.Point, channel int, size image.Point) *resampler {
	samples, stride, cell := src.Y, src.YStride, everyPixel
	if channel > 0 {
		samples, stride, cell = [][]byte{src.Cb, src.Cr}[channel-1], src.CStride, chromaCells[src.SubsampleRatio]
	}
	for reduced := whole; reduced.X > src.Rect.Dx() || reduced.Y > src.Rect.Dy(); reduced = divideUp(reduced, image.Pt(2, 2)) {
		cell = cell.Mul(2)
	}
	r := newResampler(whole, cell, size)
	for y := 0; r.wantsRow(); y++ {
		r.addRow(samples[y*stride:])
	}
	return r
}

// shrinkTurned resizes and turns a picture without leaving YCbCr, which is what the encoder wants.
// whole is as in resamplePlane, and size is that after the turn.
func shrinkTurned(src *image.YCbCr, whole, size image.Point, turn orientation) *image.YCbCr {
	ratio := image.YCbCrSubsampleRatio420
	if size.X%2 != 0 || size.Y%2 != 0 {
		ratio = image.YCbCrSubsampleRatio444 // A chroma sample that hangs over the edge would shift the colours.
	}
	dst := image.NewYCbCr(image.Rectangle{Max: size}, ratio)
	for channel, plane := range [][]byte{dst.Y, dst.Cb, dst.Cr} {
		if channel == 1 {
			size = divideUp(size, chromaCells[ratio])
		}
		resamplePlane(src, whole, channel, turn.turn(size)).finish(plane, turnedLayout(size, turn))
	}
	return dst
}

// turnedLayout places the samples of a plane so that it is turned, and then has this size.
func turnedLayout(size image.Point, turn orientation) layout {
	to := layout{across: 1, down: size.X}
	if turn.flipX {
		to.first, to.across = to.first+size.X-1, -1
	}
	if turn.flipY {
		to.first, to.down = to.first+(size.Y-1)*size.X, -size.X
	}
	if turn.swap {
		to.across, to.down = to.down, to.across
	}
	return to
}

// shrinkRows resizes the first channels of a picture whose rows have four bytes a pixel.
func shrinkRows(dst *image.RGBA, from image.Point, channels int, rowAt func(y int) []byte) {
	resamplers := make([]*resampler, channels)
	for channel := range resamplers {
		resamplers[channel] = newResampler(from, everyPixel, dst.Rect.Size())
	}
	samples := make([]byte, from.X)
	for y := range from.Y {
		row := rowAt(y)
		for channel, r := range resamplers {
			for x := range samples {
				samples[x] = row[4*x+channel]
			}
			r.addRow(samples)
		}
	}
	for channel, r := range resamplers {
		r.finish(dst.Pix, channelOf(dst, channel))
	}
}
