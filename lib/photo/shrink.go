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
	cell := chromaCells[src.SubsampleRatio]
	for channel, plane := range []struct {
		samples []byte
		stride  int
		cell    image.Point
	}{{src.Y, src.YStride, everyPixel}, {src.Cb, src.CStride, cell}, {src.Cr, src.CStride, cell}} {
		r := newResampler(src.Rect.Size(), plane.cell, dst.Rect.Size())
		for y := 0; r.wantsRow(); y++ {
			r.addRow(plane.samples[y*plane.stride:])
		}
		r.finish(dst.Pix[channel:])
	}
	for i := 0; i < len(dst.Pix); i += 4 {
		p := dst.Pix[i : i+4]
		p[0], p[1], p[2] = color.YCbCrToRGB(p[0], p[1], p[2])
		p[3] = 0xff
	}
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
		r.finish(dst.Pix[channel:])
	}
}
