package shape

import (
	"math"
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"
)

// arc is a cubic Bézier arc in the picture's coordinates. A line has its controls at its ends.
type arc [4]point

func (a arc) reversed() arc { return arc{a[3], a[2], a[1], a[0]} }

func (a arc) at(t float64) point {
	u := 1 - t
	return a[0].times(u * u * u).plus(a[1].times(3 * u * u * t)).plus(a[2].times(3 * u * t * t)).plus(a[3].times(t * t * t))
}

var (
	commandPattern = regexp.MustCompile(`[A-Za-z][^A-Za-z]*`)
	numberPattern  = regexp.MustCompile(`-?\d*\.?\d+`)
)

// readSides reads an outline as a browser would, and returns the arcs of each side.
func readSides(t testing.TB, piece Piece) (sides [][]arc) {
	t.Helper()
	at := point{piece.X, piece.Y}
	commands := commandPattern.FindAllString(piece.Outline, -1)
	if commands[0][0] != 'M' || commands[len(commands)-1] != "z" {
		t.Fatalf("not a closed path: %s", piece.Outline)
	}
	for _, command := range commands[:len(commands)-1] {
		var p []point
		for numbers := numberPattern.FindAllString(command, -1); len(numbers) > 0; numbers = numbers[2:] {
			x, _ := strconv.ParseFloat(numbers[0], 64)
			y, _ := strconv.ParseFloat(numbers[1], 64)
			p = append(p, at.plus(point{x, y}))
		}
		switch command[:1] + strconv.Itoa(len(p)) {
		case "M1":
		case "l1":
			sides = append(sides, []arc{{at, at, p[0], p[0]}})
		case "c3":
			sides = append(sides, []arc{{at, p[0], p[1], p[2]}})
		case "s2":
			side := &sides[len(sides)-1]
			*side = append(*side, arc{at, at.times(2).minus((*side)[len(*side)-1][2]), p[0], p[1]})
		default:
			t.Fatalf("unknown command %q in %s", command, piece.Outline)
		}
		at = p[len(p)-1]
	}
	if at != sides[0][0][0] {
		t.Fatalf("the outline does not return to its start: %s", piece.Outline)
	}
	return sides
}

// flatten returns points along some arcs, without the very last.
func flatten(arcs []arc, steps int) (points []point) {
	for _, a := range arcs {
		for i := range steps {
			points = append(points, a.at(float64(i)/float64(steps)))
		}
	}
	return points
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func mustCut(t testing.TB, kind Kind, width, height, count, seed int) []Piece {
	t.Helper()
	pieces, err := Cut(kind, width, height, count, seeded(seed))
	if err != nil {
		t.Fatalf("%s, %d×%d in %d: %v", kind, width, height, count, err)
	}
	return pieces
}

// area is positive for a clockwise polygon.
func area(polygon []point) (sum float64) {
	for i, p := range polygon {
		sum += p.cross(polygon[(i+1)%len(polygon)]) / 2
	}
	return sum
}

func crossesItself(polygon []point) bool {
	straddles := func(a, b, c, d point) bool {
		return b.minus(a).cross(c.minus(a))*b.minus(a).cross(d.minus(a)) < -1e-9
	}
	for i, a := range polygon {
		for j := i + 2; j < len(polygon); j++ {
			b, c, d := polygon[i+1], polygon[j], polygon[(j+1)%len(polygon)]
			if straddles(a, b, c, d) && straddles(c, d, a, b) {
				return true
			}
		}
	}
	return false
}

// distances returns the least and the greatest between a point of one list and a point of the other.
func distances(these, those []point) (least, greatest float64) {
	least = math.Inf(1)
	for _, p := range these {
		for _, q := range those {
			squared := p.minus(q).dot(p.minus(q))
			least, greatest = min(least, squared), max(greatest, squared)
		}
	}
	return math.Sqrt(least), math.Sqrt(greatest)
}
