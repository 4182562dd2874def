package shape

import (
	"math"
	"math/rand/v2"
)

// corner is where sides meet. Each leaves it turned by twist radians from its straight line.
type corner struct {
	at    point
	twist float64
}

// die draws the sides of one cut.
type die struct {
	// side is that of a square as large as the average piece.
	side       float64
	step       precision
	headRadius float64
	rng        *rand.Rand
}

// Lengths, as shares of a piece's side.
const (
	// minTabSide is the shortest side that gets a tab.
	minTabSide = 0.36
	// clearance is half of the least material between two holes of a piece.
	clearance = 0.045
)

// cut draws the side between two corners, with its tab reaching to the right, into the cell whose
// middle is hub.
//
// The head stays inside the triangle of the two corners and the hub. A cell's triangles do not
// overlap, so tabs cannot collide and none needs to know of the others. A head that does not fit is
// drawn again, smaller and nearer the middle of the side.
func (d die) cut(from, to corner, hub point) curve {
	chord := to.at.minus(from.at)
	length := chord.length()
	if length >= minTabSide*d.side {
		along := chord.times(1 / length)
		for scale := 1.0; scale > 0.5; scale -= 0.025 {
			radius := min(d.headRadius, 0.2*length) * between(d.rng, 0.9, 1.1) * scale
			shift := between(d.rng, -1, 1) * (0.5*length - 2*radius) * 0.5 * (2*scale - 1)
			up := point{-along.y, along.x}.turned(between(d.rng, -0.18, 0.18))
			head := from.at.plus(along.times(length/2 + shift)).plus(up.times(radius * between(d.rng, 1.2, 1.45)))
			if min(head.rightOf(to.at, hub), head.rightOf(hub, from.at)) >= radius+clearance*d.side {
				return d.tab(from, to, head, up, radius)
			}
		}
	}
	return curve{d.end(from, chord.times(1.0/3)), d.end(to, chord.times(1.0/3))}
}

// tab draws a side as four arcs: a shoulder up to the neck, the two halves of the head, and the
// other shoulder. up is the unit vector from the neck to the crown.
func (d die) tab(from, to corner, head, up point, radius float64) curve {
	// The head is a circle from the crown to this angle either way, where the neck begins.
	sweep := between(d.rng, 2.24, 2.36)
	left := head.plus(up.turned(sweep).times(radius)).rounded(d.step.knot)
	right := head.plus(up.turned(-sweep).times(radius)).rounded(d.step.knot)
	// Rounding moves a small neck noticeably, so the head is built on the rounded one.
	forward := right.minus(left).times(1 / (2 * math.Sin(sweep)))
	rise := up.times(radius * (1 - math.Cos(sweep)) * between(d.rng, 0.88, 1))
	crown := left.plus(right).times(0.5).plus(rise).rounded(d.step.knot)
	handle := forward.times(4.0 / 3 * math.Tan(sweep/4))

	// The shoulders dip away from the head, which leaves room for a soft curve into the neck.
	chord := to.at.minus(from.at)
	shoulder := func(run point, dip float64) point {
		return chord.times(0.62 * run.dot(chord) / chord.dot(chord)).turned(dip * between(d.rng, 0.08, 0.22))
	}
	return curve{
		d.end(from, shoulder(left.minus(from.at), -1)),
		{left, handle.turned(sweep).rounded(d.step.handle)},
		{crown, handle.rounded(d.step.handle)},
		{right, handle.turned(-sweep).rounded(d.step.handle)},
		d.end(to, shoulder(to.at.minus(right), 1)),
	}
}

// end is the knot of a side at a corner.
func (d die) end(c corner, handle point) knot {
	return knot{c.at, handle.turned(c.twist).rounded(d.step.knot)}
}
