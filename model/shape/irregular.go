package shape

import (
	"math"
	"math/rand/v2"
	"slices"
)

// relaxations is how often each site moves to the middle of its cell (Lloyd's algorithm). Fewer
// leave cells of very different sizes, and many more make a honeycomb.
const relaxations = 4

// minSide is the length, as a share of a piece's side, under which a side is shrunk to a corner.
// Two pieces that share less would not look like neighbours.
const minSide = 0.25

// irregularMesh divides the picture into exactly count relaxed Voronoi cells.
func irregularMesh(size point, count int, rng *rand.Rand) (mesh, error) {
	if max(size.x, size.y) > maxStretch*float64(count)*min(size.x, size.y) {
		return mesh{}, ErrTooThin
	}
	side := math.Sqrt(size.x * size.y / float64(count))
	sites := scatter(size, count, rng)
	for range relaxations {
		diagram := newVoronoi(size, sites)
		sites = make([]point, count)
		for i := range sites {
			sites[i] = centroid(diagram.cell(i).corners)
		}
	}
	m := newVoronoi(size, sites).mesh()
	m.headRadius = 0.108
	for m.dropShortSides(minSide * side) {
	}
	return m, nil
}

// scatter puts one site at random in each of count equal parts of the picture, which it finds by
// dividing the longer way at a random share, again and again. That is even, and shows no rows.
func scatter(size point, count int, rng *rand.Rand) []point {
	sites := make([]point, 0, count)
	var fill func(origin, size point, count int)
	fill = func(origin, size point, count int) {
		if count == 1 {
			sites = append(sites, origin.plus(point{size.x * between(rng, 0.1, 0.9), size.y * between(rng, 0.1, 0.9)}))
			return
		}
		first := int(math.Round(float64(count) * between(rng, 0.35, 0.65)))
		share := float64(first) / float64(count)
		part, offset := point{size.x * share, size.y}, point{size.x * share, 0}
		if size.y > size.x {
			part, offset = point{size.x, size.y * share}, point{0, size.y * share}
		}
		fill(origin, part, first)
		fill(origin.plus(offset), size.minus(offset), count-first)
	}
	fill(point{}, size, count)
	return sites
}

// dropShortSides merges the two corners of each side shorter than limit, and reports whether
// there was one. It merges a corner only once, so a run of short sides takes several calls.
func (m *mesh) dropShortSides(limit float64) bool {
	mergedInto := make(map[int]int)
	for _, ring := range m.cells {
		for i, a := range ring {
			b := ring[(i+1)%len(ring)]
			_, aMerged := mergedInto[a]
			_, bMerged := mergedInto[b]
			p, q := m.corners[a], m.corners[b]
			if !aMerged && !bMerged && p.minus(q).length() < limit {
				mergedInto[a], mergedInto[b] = a, a
				m.corners[a] = point{meet(p.x, q.x, m.size.x), meet(p.y, q.y, m.size.y)}
			}
		}
	}
	for cell, ring := range m.cells {
		for i, c := range ring {
			if into, merged := mergedInto[c]; merged {
				ring[i] = into
			}
		}
		if ring = slices.Compact(ring); ring[0] == ring[len(ring)-1] {
			ring = ring[1:]
		}
		m.cells[cell] = ring
	}
	return len(mergedInto) > 0
}

// meet is where two coordinates merge: halfway, unless one is on the border, at 0 or end.
func meet(a, b, end float64) float64 {
	switch {
	case min(a, b) == 0:
		return 0
	case max(a, b) == end:
		return end
	}
	return (a + b) / 2
}
