package photo

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"slices"

	"github.com/jogak-game/jogak/model"
)

// LookOf measures a thumbnail that Jogak has made. Package model judges the result.
func LookOf(thumbnail []byte) (model.Look, error) {
	decoded, err := jpeg.Decode(bytes.NewReader(thumbnail))
	if err != nil {
		return model.Look{}, fmt.Errorf("decode a thumbnail: %w", err)
	}
	y, cb, cr := channelsOf(decoded)
	patches := patchesOf(y, cb, cr)
	return model.Look{
		Blank: blankShare(patches), Light: light(y, cb, cr), Sharpness: sharpness(y), Lines: plainLines(y, cb, cr),
		Sketch: slices.Concat(y.means(model.SketchSide), cb.means(model.TintSide), cr.means(model.TintSide)),
	}, nil
}

// channel is one of a picture's Y, Cb and Cr.
type channel struct{ *image.Gray }

func channelsOf(picture image.Image) (y, cb, cr channel) {
	of := func(samples []byte, stride int, size image.Point) channel {
		return channel{&image.Gray{Pix: samples, Stride: stride, Rect: image.Rectangle{Max: size}}}
	}
	size := picture.Bounds().Size()
	if colour, ok := picture.(*image.YCbCr); ok {
		cell := chromaCells[colour.SubsampleRatio]
		chroma := image.Pt((size.X+cell.X-1)/cell.X, (size.Y+cell.Y-1)/cell.Y)
		return of(colour.Y, colour.YStride, size), of(colour.Cb, colour.CStride, chroma), of(colour.Cr, colour.CStride, chroma)
	}
	grey, neutral := image.NewGray(picture.Bounds()), of([]byte{128}, 1, everyPixel)
	draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
	return channel{grey}, neutral, neutral
}

// cell returns a cell of a square grid laid over the picture, counting row by row. It has at least one pixel.
func (c channel) cell(side, i int) image.Rectangle {
	width, height, x, y := c.Rect.Dx(), c.Rect.Dy(), i%side, i/side
	left, top := x*width/side, y*height/side
	return image.Rect(left, top, max((x+1)*width/side, left+1), max((y+1)*height/side, top+1))
}

func (c channel) row(area image.Rectangle, y int) []byte {
	return c.Pix[y*c.Stride:][area.Min.X:area.Max.X]
}

// means returns the mean of each cell of a square grid.
func (c channel) means(side int) []byte {
	means := make([]byte, side*side)
	for i := range means {
		area := c.cell(side, i)
		count := area.Dx() * area.Dy()
		sum := count / 2
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for _, v := range c.row(area, y) {
				sum += int(v)
			}
		}
		means[i] = byte(sum / count)
	}
	return means
}

func gap(a, b byte) int { return int(max(a, b) - min(a, b)) }

// patch is about a piece's worth of a picture.
type patch struct {
	y, cb, cr byte
	// plain is true when nothing in it would help to place the piece.
	plain bool
}

func patchesOf(y, cb, cr channel) []patch {
	// Each patch is looked at as 6 by 6 means, in which grain and noise cancel out.
	const side, fine, maxSpread = 12, 6, 12
	patches := make([]patch, side*side)
	planes := [3][]byte{y.means(side * fine), cb.means(side * fine), cr.means(side * fine)}
	for i := range patches {
		var middle [3]byte
		spread := 0
		for p, plane := range planes {
			var values [fine * fine]byte
			for row := range fine {
				copy(values[row*fine:][:fine], plane[(i/side*fine+row)*side*fine+i%side*fine:])
			}
			low, high := slices.Min(values[:]), slices.Max(values[:])
			middle[p], spread = low+(high-low)/2, max(spread, gap(low, high))
		}
		patches[i] = patch{middle[0], middle[1], middle[2], spread <= maxSpread}
	}
	return patches
}

// blankShare is the percentage of the patches that are plain and of one colour, give or take the shading of a sky or a wall.
func blankShare(patches []patch) (percent int) {
	const shading, tinting = 40, 14
	for _, a := range patches {
		alike := 0
		for _, b := range patches {
			if b.plain && gap(a.y, b.y) <= shading && gap(a.cb, b.cb) <= tinting && gap(a.cr, b.cr) <= tinting {
				alike++
			}
		}
		percent = max(percent, 100*alike/len(patches))
	}
	return percent
}

func light(y, cb, cr channel) int {
	const side = 48
	ys, cbs, crs := y.means(side), cb.means(side), cr.means(side)
	for i := range ys {
		r, g, b := color.YCbCrToRGB(ys[i], cbs[i], crs[i])
		ys[i] = max(r, g, b)
	}
	slices.Sort(ys)
	return int(ys[len(ys)*95/100])
}

func sharpness(c channel) int {
	const side, reach, minRise = 12, 8, 16
	var scores []int
	for i := range side * side {
		area := c.cell(side, i).Intersect(image.Rect(0, 0, c.Rect.Dx()-reach, c.Rect.Dy()-reach))
		var step, rise int
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for at := y*c.Stride + area.Min.X; at < y*c.Stride+area.Max.X; at++ {
				v := c.Pix[at]
				step = max(step, gap(v, c.Pix[at+1]), gap(v, c.Pix[at+c.Stride]))
				rise = max(rise, gap(v, c.Pix[at+reach]), gap(v, c.Pix[at+reach*c.Stride]))
			}
		}
		if rise >= minRise {
			scores = append(scores, min(100*step/rise, 100))
		}
	}
	if len(scores) == 0 {
		return 0
	}
	slices.Sort(scores)
	return scores[max(len(scores)-6, 0)]
}

func plainLines(y, cb, cr channel) (lines int) {
	const maxSpread, maxTint = 8, 8
	wasPlain := false
	for row := range y.Rect.Dy() {
		samples := y.row(y.Rect, row)
		at := image.Pt(cb.Rect.Dx()/2, row*cb.Rect.Dy()/y.Rect.Dy())
		plain := gap(slices.Min(samples), slices.Max(samples)) <= maxSpread &&
			gap(cb.GrayAt(at.X, at.Y).Y, 128) <= maxTint && gap(cr.GrayAt(at.X, at.Y).Y, 128) <= maxTint
		if plain && !wasPlain {
			lines++
		}
		wasPlain = plain
	}
	return lines
}
