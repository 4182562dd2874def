package shape

import (
	"math"
	"slices"
	"strconv"
)

// precision is what the coordinates of knots and of their handles are multiples of. Each is 1 or
// a half, so sums are exact, and two neighbours' relative commands trace the very same curve.
type precision struct{ knot, handle float64 }

// precisionFor pieces with this side is as coarse as leaves the heads round, since every digit is
// kept in memory and sent to every player.
func precisionFor(side float64) precision {
	switch {
	case side >= 128:
		return precision{1, 1}
	case side >= 48:
		return precision{1, 0.5}
	}
	return precision{0.5, 0.5}
}

// enclose makes the piece that these sides surround.
func enclose(sides []link) Piece {
	piece := Piece{Neighbours: make([]int, 0, len(sides))}
	start := sides[0].curve[0].at
	x, y := span{start.x, start.x}, span{start.y, start.y}
	for _, side := range sides {
		side.curve.widen(&x, &y)
		if side.neighbour == border {
			piece.Edge = true
		} else {
			piece.Neighbours = append(piece.Neighbours, side.neighbour)
		}
	}
	slices.Sort(piece.Neighbours)
	piece.X, piece.Y = math.Round((x.low+x.high)/2), math.Round((y.low+y.high)/2)
	piece.HalfWidth, piece.HalfHeight = x.reach(piece.X), y.reach(piece.Y)

	path := appendCommand(make([]byte, 0, 1024), 'M', start.minus(point{piece.X, piece.Y}))
	for _, side := range sides {
		path = appendCurve(path, side.curve)
	}
	piece.Outline = string(append(path, 'z'))
	return piece
}

// appendCurve prints a curve as relative commands, for a path that has reached its first knot.
func appendCurve(path []byte, c curve) []byte {
	for i, to := range c[1:] {
		from := c[i]
		end := to.at.minus(from.at)
		switch {
		case i > 0:
			path = appendCommand(path, 's', end.minus(to.handle), end)
		case from.handle == point{} && to.handle == point{}:
			path = appendCommand(path, 'l', end)
		default:
			path = appendCommand(path, 'c', from.handle, end.minus(to.handle), end)
		}
	}
	return path
}

// appendCommand prints one command. A minus sign separates two numbers as well as a space does.
func appendCommand(path []byte, command byte, points ...point) []byte {
	path = append(path, command)
	first := len(path)
	for _, p := range points {
		for _, v := range [...]float64{p.x, p.y} {
			if v < 0 {
				path = append(path, '-')
			} else if len(path) > first {
				path = append(path, ' ')
			}
			halves := int64(2 * math.Abs(v))
			if path = strconv.AppendInt(path, halves/2, 10); halves%2 == 1 {
				path = append(path, ".5"...)
			}
		}
	}
	return path
}
