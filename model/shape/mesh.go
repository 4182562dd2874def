package shape

import (
	"math"
	"math/rand/v2"
	"slices"
)

// mesh is a picture divided into straight-sided cells, one for each piece.
type mesh struct {
	size    point
	corners []point
	// cells lists each cell's corners clockwise, as indexes into corners.
	cells [][]int
	// headRadius is that of an average tab, as a share of a piece's side.
	headRadius float64
}

// maxTwist is how far, in radians, the sides at a corner may turn from their straight lines. They
// all turn together, so a line flows on through a crossing and no angle gets sharper.
const maxTwist = 0.16

// link is a side as one of its two cells meets it, going clockwise.
type link struct {
	from, to int
	// neighbour is the cell on the other side, or border.
	neighbour int
	curve     curve
}

const border = -1

// pieces draws a curve for every side, and returns the pieces that they enclose.
func (m mesh) pieces(rng *rand.Rand) []Piece {
	side := math.Sqrt(m.size.x * m.size.y / float64(len(m.cells)))
	d := die{side: side, step: precisionFor(side), headRadius: m.headRadius * side, rng: rng}
	corners := make([]corner, len(m.corners))
	for i, at := range m.corners {
		corners[i] = corner{at.rounded(d.step.knot), between(rng, -maxTwist, maxTwist)}
	}
	links, hubs := m.links(), m.hubs()
	// Tabs less holes so far. Leaning against it makes a piece with nothing but holes rare.
	surplus := make([]float64, len(m.cells))
	pieces := make([]Piece, len(m.cells))
	for cell := range links {
		for i := range links[cell] {
			l := &links[cell][i]
			from, to := corners[l.from], corners[l.to]
			switch {
			case l.neighbour == border:
				l.curve = curve{{at: from.at}, {at: to.at}}
			case l.neighbour < cell:
				others := links[l.neighbour]
				l.curve = others[slices.IndexFunc(others, func(o link) bool { return o.from == l.to })].curve.reversed()
			case rng.Float64() < 0.5+0.12*(surplus[cell]-surplus[l.neighbour]):
				l.curve = d.cut(from, to, hubs[cell])
				surplus[cell]--
				surplus[l.neighbour]++
			default:
				l.curve = d.cut(to, from, hubs[l.neighbour]).reversed()
				surplus[cell]++
				surplus[l.neighbour]--
			}
		}
		pieces[cell] = enclose(links[cell])
	}
	return pieces
}

// links lists each cell's sides, with the neighbour across each and no curves yet.
func (m mesh) links() [][]link {
	type departure struct{ to, cell int }
	leaving := make([][]departure, len(m.corners))
	for cell, ring := range m.cells {
		for i, from := range ring {
			leaving[from] = append(leaving[from], departure{ring[(i+1)%len(ring)], cell})
		}
	}
	links := make([][]link, len(m.cells))
	for cell, ring := range m.cells {
		links[cell] = make([]link, len(ring))
		for i, from := range ring {
			l := link{from: from, to: ring[(i+1)%len(ring)], neighbour: border}
			for _, back := range leaving[l.to] {
				if back.to == from {
					l.neighbour = back.cell
				}
			}
			links[cell][i] = l
		}
	}
	return links
}

// hubs returns the middle of each cell.
func (m mesh) hubs() []point {
	hubs := make([]point, len(m.cells))
	var polygon []point
	for cell, ring := range m.cells {
		polygon = polygon[:0]
		for _, c := range ring {
			polygon = append(polygon, m.corners[c])
		}
		hubs[cell] = centroid(polygon)
	}
	return hubs
}
