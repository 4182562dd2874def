package model

import (
	"image"
	"math"
)

// A solo board is about 360 points long on a phone, and tiles are compared at one pixel for every two points.
const (
	swatchPixelsAlongPhoto = 180
	minSwatchSide          = 8
)

// How far, in rgb.length, two tiles that look the same may differ. They were set by looking at swaps in real
// photos, of which internal/solo tests some.
const (
	// maxShade is for the tiles' mean colours. The other limits are for what is left once those are made equal.
	maxShade = 10
	// maxSpot is for any one pixel, which is how a bird or a letter shows.
	maxSpot, spotPerGrain = 14, 4
	// maxRimSpot is for the outermost pixels, which the line between two tiles partly hides.
	maxRimSpot = 48
	// maxPattern is for the fine detail of the whole tile, which is how faint lines show.
	maxPattern, patternPerGrain = 1.5, 2
	// Grain, as of gravel or leaves, hides spots and patterns. Anything coarser than this, such as print, hides no more.
	maxGrain = 5
)

// SwatchSize is the size to which NewSoloPicture wants each tile reduced.
func (g Grid) SwatchSize(photo Photo) image.Point {
	tile := g.area(photo, 0).Bounds().Size().Mul(swatchPixelsAlongPhoto).Div(max(photo.Width, photo.Height))
	return image.Pt(max(tile.X, minSwatchSide), max(tile.Y, minSwatchSide))
}

// rgb is a colour, or the difference between two, in 255ths.
type rgb struct{ r, g, b float64 }

func rgbOf(pixel []byte) rgb { return rgb{float64(pixel[0]), float64(pixel[1]), float64(pixel[2])} }

func (c rgb) minus(d rgb) rgb { return rgb{c.r - d.r, c.g - d.g, c.b - d.b} }

// length is the size of a difference in JPEG's YCbCr, which weighs the channels roughly as the eye does.
func (c rgb) length() float64 {
	y := 0.299*c.r + 0.587*c.g + 0.114*c.b
	cb, cr := 0.564*(c.b-y), 0.713*(c.r-y)
	return math.Sqrt(y*y + cb*cb + cr*cr)
}

// swatch is a tile as a phone shows it.
type swatch struct {
	width  int
	pixels []rgb
	// inside is all but the rim. The fields below are measured there.
	inside image.Rectangle
	shade  rgb
	// detail is each pixel less the mean of the 5×5 around it.
	detail []rgb
	// grain is the mean step between neighbouring pixels, across or down, whichever is less. So lines are not grain.
	grain float64
}

func newSwatch(pixels []byte, size image.Point) *swatch {
	s := &swatch{
		width: size.X, inside: image.Rectangle{Max: size}.Inset(1),
		pixels: make([]rgb, size.X*size.Y), detail: make([]rgb, size.X*size.Y),
	}
	for i := range s.pixels {
		s.pixels[i] = rgbOf(pixels[3*i:])
	}
	s.shade = s.mean(s.inside)
	var across, down float64
	for i, pixel := range s.pixels {
		if at := s.point(i); at.In(s.inside) {
			s.detail[i] = pixel.minus(s.mean(image.Rect(-2, -2, 3, 3).Add(at).Intersect(s.inside)))
			across += pixel.minus(s.pixels[i+1]).length()
			down += pixel.minus(s.pixels[i+s.width]).length()
		}
	}
	s.grain = min(across, down) / pixelCount(s.inside)
	return s
}

func (s *swatch) point(i int) image.Point { return image.Pt(i%s.width, i/s.width) }

func pixelCount(area image.Rectangle) float64 { return float64(area.Dx() * area.Dy()) }

func (s *swatch) mean(area image.Rectangle) rgb {
	var sum rgb
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, pixel := range s.pixels[y*s.width:][area.Min.X:area.Max.X] {
			sum = rgb{sum.r + pixel.r, sum.g + pixel.g, sum.b + pixel.b}
		}
	}
	n := pixelCount(area)
	return rgb{sum.r / n, sum.g / n, sum.b / n}
}

// looksLike compares two tiles by themselves, without their neighbours.
func (s *swatch) looksLike(other *swatch) bool {
	shade := s.shade.minus(other.shade)
	if shade.length() > maxShade {
		return false
	}
	grain := min(s.grain, other.grain, maxGrain)
	var squares float64
	for i, pixel := range s.pixels {
		limit := maxSpot + spotPerGrain*grain
		if !s.point(i).In(s.inside) {
			limit = maxRimSpot
		}
		if pixel.minus(other.pixels[i]).minus(shade).length() > limit {
			return false
		}
		detail := s.detail[i].minus(other.detail[i]).length()
		squares += detail * detail
	}
	return math.Sqrt(squares/pixelCount(s.inside)) <= maxPattern+patternPerGrain*grain
}
