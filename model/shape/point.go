package shape

import "math"

// point is a place or a vector, in pixels. As in SVG, y grows downwards.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }
func (p point) dot(q point) float64   { return p.x*q.x + p.y*q.y }
func (p point) cross(q point) float64 { return p.x*q.y - p.y*q.x }
func (p point) length() float64       { return math.Sqrt(p.dot(p)) }

// turned rotates a vector clockwise.
func (p point) turned(radians float64) point {
	sin, cos := math.Sincos(radians)
	return point{p.x*cos - p.y*sin, p.x*sin + p.y*cos}
}

// rounded moves a point to the nearest multiples of step.
func (p point) rounded(step float64) point {
	return point{math.Round(p.x/step) * step, math.Round(p.y/step) * step}
}

// rightOf is how far p lies to the right of the line from a to b. To its left, it is negative.
func (p point) rightOf(a, b point) float64 {
	line := b.minus(a)
	return line.cross(p.minus(a)) / line.length()
}

// centroid is the centre of gravity of a polygon.
func centroid(polygon []point) point {
	var sum point
	var area float64
	for i := 2; i < len(polygon); i++ {
		a, b := polygon[i-1].minus(polygon[0]), polygon[i].minus(polygon[0])
		area += a.cross(b)
		sum = sum.plus(a.plus(b).times(a.cross(b)))
	}
	return polygon[0].plus(sum.times(1 / (3 * area)))
}
