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
	maxTintGap = 6
	// minLikeness is the least correlation between the details of near copies.
	minLikeness = 0.8
	// minDetail is the least variation, in levels of brightness, that is more than noise.
	minDetail = 1.0
)

// IsNearCopyOf reports whether two photos would make much the same puzzle: one is the other resized, saved again,
// brightened or slightly cropped, or is the next frame of a burst. A picture with no detail is a copy of nothing.
func (l Look) IsNearCopyOf(other Look) bool {
	a, b := l.Sketch, other.Sketch
	if len(a) != lumaCells+2*tintCells || len(b) != len(a) || a.tintGap(b) > maxTintGap {
		return false
	}
	return a.contains(b) || b.contains(a)
}

func (s Sketch) tintGap(other Sketch) float64 {
	sum := 0.0
	for i := lumaCells; i < len(s); i++ {
		sum += math.Abs(float64(s[i]) - float64(other[i]))
	}
	return sum / (2 * tintCells)
}

// contains reports whether the other picture is all or most of this one, perhaps shifted a little.
func (s Sketch) contains(other Sketch) bool {
	wanted := other.detail(1, 0, 0)
	for _, scale := range []float64{1, 0.93, 0.86} {
		for _, down := range []float64{0, -0.5, 0.5, -1, 1} {
			for _, across := range []float64{0, -0.5, 0.5, -1, 1} {
				if likeness(s.detail(scale, across, down), wanted) >= minLikeness {
					return true
				}
			}
		}
	}
	return false
}

// detail is how much brighter each inner cell is than its four neighbours. Unlike brightness itself, it does not make
// all pictures with a sky at the top alike.
type detail [(SketchSide - 2) * (SketchSide - 2)]float64

// detail is that of a part of the picture, which has scale times its sides and is some cells off its centre.
func (s Sketch) detail(scale, across, down float64) *detail {
	const side, centre = SketchSide, (SketchSide - 1) / 2.0
	place := func(i int, shift float64) (cell int, towardsNext float64) {
		at := min(max(centre+(float64(i)-centre)*scale+shift, 0), side-1)
		cell = min(int(at), side-2)
		return cell, at - float64(cell)
	}
	var part [side][side]float64
	for y := range side {
		row, fy := place(y, down)
		for x := range side {
			column, fx := place(x, across)
			between := func(i int) float64 { return float64(s[i])*(1-fx) + float64(s[i+1])*fx }
			part[y][x] = between(row*side+column)*(1-fy) + between((row+1)*side+column)*fy
		}
	}
	var d detail
	for i := range d {
		x, y := 1+i%(side-2), 1+i/(side-2)
		d[i] = part[y][x] - (part[y][x-1]+part[y][x+1]+part[y-1][x]+part[y+1][x])/4
	}
	return &d
}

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
