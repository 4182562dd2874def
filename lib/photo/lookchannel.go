package photo

import (
	"image"
	"image/draw"
)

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

// span returns the ends of one of n equal parts of a length. It has at least one pixel.
func span(length, n, i int) (from, to int) {
	from = i * length / n
	return from, max((i+1)*length/n, from+1)
}

func (c channel) row(y int) []byte { return c.Pix[y*c.Stride:][:c.Rect.Dx()] }

// means returns the mean of each cell of a square grid, row by row.
func (c channel) means(side int) []byte {
	means, sums := make([]byte, 0, side*side), make([]int, c.Rect.Dx())
	for down := range side {
		clear(sums)
		top, bottom := span(c.Rect.Dy(), side, down)
		for y := top; y < bottom; y++ {
			for x, v := range c.row(y) {
				sums[x] += int(v)
			}
		}
		for across := range side {
			left, right := span(len(sums), side, across)
			count := (right - left) * (bottom - top)
			sum := count / 2
			for _, column := range sums[left:right] {
				sum += column
			}
			means = append(means, byte(sum/count))
		}
	}
	return means
}

// samples returns one pixel of each cell of a square grid. Unlike means, they keep the contrast of fine detail.
func (c channel) samples(side int) []byte {
	samples := make([]byte, 0, side*side)
	for down := range side {
		row := c.row(down * c.Rect.Dy() / side)
		for across := range side {
			samples = append(samples, row[across*len(row)/side])
		}
	}
	return samples
}

// resized returns the channel with a long edge of at most so many pixels.
func (c channel) resized(edge int) channel {
	size := fit(c.Rect.Size(), edge)
	grey := image.NewGray(image.Rectangle{Max: size})
	r := newResampler(c.Rect.Size(), everyPixel, size)
	for y := 0; r.wantsRow(); y++ {
		r.addRow(c.row(y))
	}
	r.finish(grey.Pix, layout{across: 1, down: grey.Stride})
	return channel{grey}
}

func gap(a, b byte) int { return int(max(a, b) - min(a, b)) }

// percentile returns the least value that more than so many percent of the values do not exceed.
func percentile(values []byte, percent int) byte {
	var counts [256]int
	for _, v := range values {
		counts[v]++
	}
	value := 0
	for left := len(values) * percent / 100; left >= counts[value]; value++ {
		left -= counts[value]
	}
	return byte(value)
}
