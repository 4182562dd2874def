package shape

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

var soak = flag.Int("cuts", 40, "how many random pictures TestRandomPictures cuts, of each kind")

var kinds = []Kind{Classic, Irregular}

func TestCutsKeepTheRules(t *testing.T) {
	for _, kind := range kinds {
		for _, c := range [][3]int{
			{1600, 1200, 6}, {1200, 1600, 12}, {1600, 1200, 100}, {1536, 2732, 1000}, {4096, 3072, 5000},
			{90, 60, 6}, {300, 300, 100}, {1200, 750, 1000}, // 900 px² a piece
			{8192, 1024, 2000}, {4096, 400, 12}, {4096, 400, 100}, {4096, 100, 50}, {100, 4096, 90}, {4096, 64, 290},
		} {
			t.Run(fmt.Sprint(kind, c), func(t *testing.T) {
				checkRules(t, kind, c[0], c[1], mustCut(t, kind, c[0], c[1], c[2], 1))
			})
		}
	}
}

func TestRandomPictures(t *testing.T) {
	for seed := range *soak {
		rng := seeded(seed)
		count := int(6 * math.Pow(40, rng.Float64()))
		area := float64(count*MinArea) * math.Pow(30, rng.Float64()*rng.Float64())
		stretch := math.Pow(1.8*float64(count), between(rng, -1, 1))
		width, height := int(math.Sqrt(area*stretch))+1, int(math.Sqrt(area/stretch))+1
		for _, kind := range kinds {
			t.Run(fmt.Sprint(kind, width, height, count, seed), func(t *testing.T) {
				checkRules(t, kind, width, height, mustCut(t, kind, width, height, count, seed))
			})
		}
	}
}

// checkRules checks a cut against every rule, from its printed outlines alone. Simple clockwise outlines
// tile the picture if each side is either on the border or met in reverse by one other piece, and
// their areas add up to the picture's.
func checkRules(t *testing.T, kind Kind, width, height int, pieces []Piece) {
	mean := float64(width*height) / float64(len(pieces))
	sides := make([][][]arc, len(pieces))
	owners := map[arc]int{}
	outlines := map[string]bool{}
	var total float64
	for i, piece := range pieces {
		sides[i] = readSides(t, piece)
		arcs := slices.Concat(sides[i]...)
		for _, a := range arcs {
			owners[a] = i
		}
		polygon := flatten(arcs, 6)
		total += area(polygon)
		unplaced := piece.Outline[strings.IndexAny(piece.Outline, "lc"):]
		if outlines[unplaced] {
			t.Errorf("piece %d has a twin", i)
		}
		outlines[unplaced] = true
		if crossesItself(polygon) {
			t.Errorf("piece %d crosses itself: %s", i, piece.Outline)
		}
		within(t, i, "area ÷ the mean", area(polygon)/mean, 0.3, 2.2)
		within(t, i, "width ÷ height", piece.HalfWidth/piece.HalfHeight, 1/3.5, 3.5)
		checkBox(t, i, piece, flatten(arcs, 32))
		checkTabs(t, i, sides[i], math.Sqrt(mean))
	}
	if math.Abs(total-float64(width*height)) > 0.01 {
		t.Errorf("the pieces cover %f of %d px²", total, width*height)
	}
	for i, piece := range pieces {
		var neighbours []int
		edge := false
		for _, side := range sides[i] {
			if onBorder(side, float64(width), float64(height)) {
				edge = true
				continue
			}
			other := owners[side[0].reversed()]
			for _, a := range side {
				if owner, shared := owners[a.reversed()]; !shared || owner != other {
					t.Fatalf("piece %d shares %v with no neighbour", i, a)
				}
			}
			if kind == Classic && len(side) == 1 {
				t.Errorf("piece %d has an inner side with no tab", i)
			}
			neighbours = append(neighbours, other)
		}
		slices.Sort(neighbours)
		if !slices.Equal(slices.Compact(neighbours), piece.Neighbours) || edge != piece.Edge {
			t.Errorf("piece %d says %v and edge %t, but has %v and %t", i, piece.Neighbours, piece.Edge, neighbours, edge)
		}
	}
	if reached := reachable(pieces); reached != len(pieces) {
		t.Errorf("only %d of %d pieces are connected", reached, len(pieces))
	}
}

func checkBox(t *testing.T, i int, piece Piece, points []point) {
	low, high := points[0], points[0]
	for _, p := range points {
		low, high = point{min(low.x, p.x), min(low.y, p.y)}, point{max(high.x, p.x), max(high.y, p.y)}
	}
	centre := point{piece.X, piece.Y}
	if centre != centre.rounded(1) {
		t.Errorf("piece %d has its centre at %v", i, centre)
	}
	within(t, i, "distance from the middle of its box", low.plus(high).times(0.5).minus(centre).length(), 0, 0.8)
	within(t, i, "spare width", piece.HalfWidth-max(high.x-piece.X, piece.X-low.x), -1e-9, 0.2)
	within(t, i, "spare height", piece.HalfHeight-max(high.y-piece.Y, piece.Y-low.y), -1e-9, 0.2)
}

// checkTabs wants a tab or hole on the piece, each with a neck and clear of the other sides, and no
// corner like a needle. unit is the average piece's side.
func checkTabs(t *testing.T, i int, sides [][]arc, unit float64) {
	tabs := 0
	for n, side := range sides {
		next := sides[(n+1)%len(sides)][0]
		in, out := side[len(side)-1].at(0.9).minus(next[0]), next.at(0.1).minus(next[0])
		within(t, i, "corner in degrees", math.Acos(in.dot(out)/in.length()/out.length()*0.999999)*180/math.Pi, 20, 180)
		if len(side) == 1 {
			continue
		}
		tabs++
		head := flatten(side[1:3], 8)
		neck, _ := distances(flatten(side[:1], 24), flatten(side[3:], 24))
		_, across := distances(head, head)
		within(t, i, "neck ÷ head", neck/across, 0.3, 0.8)
		within(t, i, "head ÷ side", across/unit, 0.06, 0.36)
		gap, _ := distances(head, flatten(slices.Concat(slices.Concat(sides[:n], sides[n+1:])...), 6))
		within(t, i, "gap beside a head ÷ side", gap/unit, 0.06, math.Inf(1))
	}
	if tabs == 0 {
		t.Errorf("piece %d has no tab or hole", i)
	}
}

func within(t *testing.T, piece int, what string, got, low, high float64) {
	if !(got >= low && got <= high) {
		t.Errorf("piece %d: %s is %.3f, want %.3f to %.3f", piece, what, got, low, high)
	}
}

func onBorder(side []arc, width, height float64) bool {
	a, b := side[0][0], side[0][3]
	straight := len(side) == 1 && side[0] == arc{a, a, b, b}
	return straight && (a.x == b.x && (a.x == 0 || a.x == width) || a.y == b.y && (a.y == 0 || a.y == height))
}

func reachable(pieces []Piece) int {
	seen := map[int]bool{0: true}
	for queue := []int{0}; len(queue) > 0; queue = queue[1:] {
		for _, n := range pieces[queue[0]].Neighbours {
			if !seen[n] {
				seen[n] = true
				queue = append(queue, n)
			}
		}
	}
	return len(seen)
}
