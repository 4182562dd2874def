package model

import "math"

// A Sketch has SketchSide by SketchSide cells of brightness, and TintSide by TintSide cells of colour.
const (
	SketchSide = 16
	TintSide   = 4
)

// Sketch is a picture squeezed into a square of a few cells, row by row: first the mean Y of each, then on the
// coarser grid the mean Cb of each, and then the mean Cr.
type Sketch []byte

const (
	lumaCells = SketchSide * SketchSide
	tintCells = TintSide * TintSide

	// maxTintGap is how far the colours of near copies are apart, on average.
	maxTintGap = 10
	// minLikeness is the least correlation between the details of near copies.
	minLikeness = 0.8
	// hopeless is the correlation under which no crop or shift is tried. Most pairs of photos end there.
	hopeless = 0.3
	// minDetail is the least variation, in levels of brightness, that is more than noise.
	minDetail = 1.5
)

// IsNearCopyOf reports whether two photos would make much the same puzzle: one is the other resized, saved again,
// brightened or slightly cropped, or is the next frame of a burst. A picture with no detail is a copy of nothing.
func (l Look) IsNearCopyOf(other Look) bool {
	a, b := l.Sketch, other.Sketch
	if len(a) != lumaCells+2*tintCells || len(b) != len(a) || a.tintGap(b) > maxTintGap {
		return false
	}
	wholeA, wholeB := a.detail(framing{}), b.detail(framing{})
	return likeness(wholeA, wholeB) > hopeless && (a.contains(wholeB) || b.contains(wholeA))
}

func (s Sketch) tintGap(other Sketch) float64 {
	sum := 0.0
	for i := lumaCells; i < len(s); i++ {
		sum += math.Abs(float64(s[i]) - float64(other[i]))
	}
	return sum / (2 * tintCells)
}

// framing is a part of a sketch: the shares of its width and height that are cut off, and how many cells it is off the centre.
type framing struct{ cutAcross, cutDown, right, down float64 }

// contains reports whether another picture is all or most of this one, perhaps shifted a little.
func (s Sketch) contains(other *detail) bool {
	shifts := []float64{0, -0.4, 0.4, -0.8, 0.8}
	for _, cut := range [][2]float64{{0, 0}, {0.06, 0.06}, {0.12, 0.12}, {0.12, 0}, {0, 0.12}} {
		for _, down := range shifts {
			for _, right := range shifts {
				if likeness(s.detail(framing{cut[0], cut[1], right, down}), other) >= minLikeness {
					return true
				}
			}
		}
	}
	return false
}

// detailSide leaves out a sketch's outer cells, where a scan has its border.
const detailSide = SketchSide - 2

// detail is each cell's brightness, less the means of its row and its column. So two pictures are not alike just
// because both have a sky above grass.
type detail [detailSide * detailSide]float64

func (s Sketch) detail(f framing) *detail {
	place := func(i int, cut, shift float64) (cell int, towardsNext float64) {
		const centre = (SketchSide - 1) / 2.0
		at := centre + (float64(i+1)-centre)*(1-cut) + shift
		return int(at), at - float64(int(at))
	}
	var d detail
	var rows, columns [detailSide]float64
	var all float64
	for y := range detailSide {
		row, fy := place(y, f.cutDown, f.down)
		for x := range detailSide {
			column, fx := place(x, f.cutAcross, f.right)
			between := func(i int) float64 { return float64(s[i])*(1-fx) + float64(s[i+1])*fx }
			v := between(row*SketchSide+column)*(1-fy) + between((row+1)*SketchSide+column)*fy
			d[y*detailSide+x], rows[y], columns[x], all = v, rows[y]+v, columns[x]+v, all+v
		}
	}
	for i := range d {
		d[i] += (all/detailSide - rows[i/detailSide] - columns[i%detailSide]) / detailSide
	}
	return &d
}

// likeness is the correlation of two details, or 0 if either is only noise.
func likeness(a, b *detail) float64 {
	var aa, bb, ab float64
	for i := range a {
		aa, bb, ab = aa+a[i]*a[i], bb+b[i]*b[i], ab+a[i]*b[i]
	}
	if min(aa, bb) < minDetail*minDetail*float64(len(a)) {
		return 0
	}
	return ab / math.Sqrt(aa*bb)
}
