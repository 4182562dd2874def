package photo

import (
	"bytes"
	"fmt"
	"image/color"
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
	const side = 96
	pixels := colours{y.samples(side), cb.samples(side), cr.samples(side)}
	return model.Look{
		Plain: plainShare(y, cb, cr), Even: pixels.evenShare(), Light: pixels.light(), Sharpness: sharpness(y),
		Flat: flatShare(y), Lines: textLines(y),
		Sketch: slices.Concat(y.means(model.SketchSide), cb.means(model.TintSide), cr.means(model.TintSide)),
	}, nil
}

// colours are some pixels of a picture.
type colours struct{ y, cb, cr []byte }

// light is how bright the brightest parts are. A pixel counts by its strongest primary, so that deep blue is not dark.
func (c colours) light() int {
	strongest := make([]byte, len(c.y))
	for i := range strongest {
		r, g, b := color.YCbCrToRGB(c.y[i], c.cb[i], c.cr[i])
		strongest[i] = max(r, g, b)
	}
	return int(percentile(strongest, 98))
}

// evenShare is the percentage of the pixels that are close to the median colour. It is 0 if that is nearly black,
// as in a night scene, whose few lights are spread out enough to make a puzzle.
func (c colours) evenShare() int {
	const shading, tinting, night = 16, 8, 40
	y, cb, cr, near := percentile(c.y, 50), percentile(c.cb, 50), percentile(c.cr, 50), 0
	if y < night {
		return 0
	}
	for i := range c.y {
		if gap(c.y[i], y) <= shading && gap(c.cb[i], cb) <= tinting && gap(c.cr[i], cr) <= tinting {
			near++
		}
	}
	return 100 * near / len(c.y)
}

// plainShare is the percentage of the picture that has no detail and is of one colour, give or take the shading of a
// sky or a wall. It goes by patches that are about the size of a piece.
func plainShare(y, cb, cr channel) (percent int) {
	// Each patch is looked at as 6 by 6 means, in which grain and noise cancel out.
	const side, fine, maxSpread, shading, tinting = 12, 6, 12, 48, 16
	planes := [3][]byte{y.means(side * fine), cb.means(side * fine), cr.means(side * fine)}
	var plain [][3]byte
	for i := range side * side {
		var colour [3]byte
		spread := 0
		for p, plane := range planes {
			var values [fine * fine]byte
			for row := range fine {
				copy(values[row*fine:][:fine], plane[(i/side*fine+row)*side*fine+i%side*fine:])
			}
			low, high := slices.Min(values[:]), slices.Max(values[:])
			colour[p], spread = low+(high-low)/2, max(spread, gap(low, high))
		}
		if spread <= maxSpread {
			plain = append(plain, colour)
		}
	}
	for _, a := range plain {
		alike := 0
		for _, b := range plain {
			if gap(a[0], b[0]) <= shading && gap(a[1], b[1]) <= tinting && gap(a[2], b[2]) <= tinting {
				alike++
			}
		}
		percent = max(percent, 100*alike/(side*side))
	}
	return percent
}
