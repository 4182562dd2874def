package shape

import (
	"math"
	"slices"
)

// voronoi finds, for each site, the part of the picture that is nearer to it than to any other.
type voronoi struct {
	size  point
	sites []point
	// The sites are sorted into square buckets, so that a cell looks only at those around it.
	bucketSide    float64
	columns, rows int
	buckets       [][]int
	// current is the cell being clipped, and spare is memory for its next state.
	current, spare polygon
}

// polygon is a convex cell, clockwise. beyond[i] is the site across the side that leaves corners[i],
// or a negative number for each of the picture's borders.
type polygon struct {
	corners []point
	beyond  []int
}

func (p *polygon) add(corner point, beyond int) {
	p.corners, p.beyond = append(p.corners, corner), append(p.beyond, beyond)
}

func (p *polygon) clear() {
	p.corners, p.beyond = p.corners[:0], p.beyond[:0]
}

func newVoronoi(size point, sites []point) *voronoi {
	side := math.Sqrt(size.x * size.y / float64(len(sites)))
	v := &voronoi{size: size, sites: sites, bucketSide: side, columns: int(size.x/side) + 1, rows: int(size.y/side) + 1}
	v.buckets = make([][]int, v.columns*v.rows)
	for i, site := range sites {
		bucket := int(site.y/side)*v.columns + int(site.x/side)
		v.buckets[bucket] = append(v.buckets[bucket], i)
	}
	return v
}

// cell returns a site's cell, which is valid until the next call. It clips the whole picture by the
// sites in ever wider rings of buckets, until the rest are too far away to matter.
func (v *voronoi) cell(i int) polygon {
	v.current.clear()
	for n, corner := range [...]point{{}, {v.size.x, 0}, v.size, {0, v.size.y}} {
		v.current.add(corner, -1-n)
	}
	site := v.sites[i]
	column, row := int(site.x/v.bucketSide), int(site.y/v.bucketSide)
	for ring := 0; ; ring++ {
		for r := max(row-ring, 0); r <= min(row+ring, v.rows-1); r++ {
			for c := max(column-ring, 0); c <= min(column+ring, v.columns-1); c++ {
				if max(r-row, row-r, c-column, column-c) < ring {
					continue
				}
				for _, other := range v.buckets[r*v.columns+c] {
					if other != i {
						v.clip(site, other)
					}
				}
			}
		}
		// A site can cut the cell only from within twice the distance of its furthest corner.
		safe := float64(ring) * v.bucketSide / 2
		if !slices.ContainsFunc(v.current.corners, func(p point) bool { return p.minus(site).length() > safe }) {
			return v.current
		}
	}
}

// clip takes from the current cell all that is nearer to the other site than to its own.
func (v *voronoi) clip(site point, other int) {
	direction := v.sites[other].minus(site)
	halfway := site.plus(direction.times(0.5)).dot(direction)
	corners := v.current.corners
	if !slices.ContainsFunc(corners, func(p point) bool { return p.dot(direction) > halfway }) {
		return
	}
	v.spare.clear()
	for i, p := range corners {
		q := corners[(i+1)%len(corners)]
		pOver, qOver := p.dot(direction)-halfway, q.dot(direction)-halfway
		crossing := p.plus(q.minus(p).times(pOver / (pOver - qOver)))
		switch {
		case pOver <= 0 && qOver <= 0:
			v.spare.add(p, v.current.beyond[i])
		case pOver <= 0:
			v.spare.add(p, v.current.beyond[i])
			v.spare.add(crossing, other)
		case qOver <= 0:
			v.spare.add(crossing, v.current.beyond[i])
		}
	}
	v.current, v.spare = v.spare, v.current
}

// mesh joins the cells up. A corner is known by the three sites or borders that meet there, since
// each cell computes its place with a rounding error of its own.
func (v *voronoi) mesh() mesh {
	m := mesh{size: v.size, cells: make([][]int, len(v.sites))}
	known := make(map[[3]int]int, 2*len(v.sites)+2)
	for i := range v.sites {
		cell := v.cell(i)
		n := len(cell.corners)
		m.cells[i] = make([]int, n)
		for j, at := range cell.corners {
			meeting := [3]int{i, cell.beyond[j], cell.beyond[(j+n-1)%n]}
			slices.Sort(meeting[:])
			if _, ok := known[meeting]; !ok {
				known[meeting] = len(m.corners)
				m.corners = append(m.corners, at)
			}
			m.cells[i][j] = known[meeting]
		}
	}
	return m
}
