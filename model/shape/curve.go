package shape

import "math"

// knot is a point on a curve. Its Bézier control points are at-handle and at+handle, so the curve
// is smooth there, and SVG's short "s" command can print it in either direction.
type knot struct{ at, handle point }

// curve is a chain of cubic Bézier arcs. A straight line has two knots without handles.
type curve []knot

// reversed is the same curve from its other end.
func (c curve) reversed() curve {
	back := make(curve, len(c))
	for i, k := range c {
		back[len(c)-1-i] = knot{k.at, k.handle.times(-1)}
	}
	return back
}

// span is a range of one coordinate.
type span struct{ low, high float64 }

// widen makes the spans cover the curve.
func (c curve) widen(x, y *span) {
	for i, to := range c[1:] {
		from := c[i]
		x.cover(from.at.x, from.at.x+from.handle.x, to.at.x-to.handle.x, to.at.x)
		y.cover(from.at.y, from.at.y+from.handle.y, to.at.y-to.handle.y, to.at.y)
	}
}

// cover widens the span to the ends and turning points of a cubic Bézier arc.
func (s *span) cover(p0, p1, p2, p3 float64) {
	s.low, s.high = min(s.low, p0, p3), max(s.high, p0, p3)
	// The derivative is 3(at² + 2bt + c). This form of its roots also works when a is 0.
	a, b, c := p3-3*p2+3*p1-p0, p2-2*p1+p0, p1-p0
	q := -b - math.Copysign(math.Sqrt(b*b-a*c), b)
	for _, t := range [...]float64{q / a, c / q} {
		if t > 0 && t < 1 { // False for the NaN of an arc that never turns.
			v := p0 + t*(3*c+t*(3*b+t*a))
			s.low, s.high = min(s.low, v), max(s.high, v)
		}
	}
}

// reach is how far the span extends from a centre, rounded up to a tenth.
func (s span) reach(centre float64) float64 {
	return math.Ceil(10*max(s.high-centre, centre-s.low)) / 10
}
