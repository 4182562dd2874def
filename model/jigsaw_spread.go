package model

import (
	"math"
	"math/rand/v2"
)

// leastTableAspect is how many times as wide as high a table is at least, unless its photo is upright.
const leastTableAspect = 1.65

// spread lays the pieces round the frame, shuffled, and returns a table with room to work beyond them.
func spread(cut JigsawCut, photo Photo, rotation bool, rng *rand.Rand) (table Bounds, places []GroupPlace) {
	g := newSpreadGrid(cut, photo, rotation)
	cellSide := max(g.cell.X, g.cell.Y)
	// An area of the spread's shape that would hold both the frame and the cells has enough of them, once it is
	// grown by those that its edges cut through.
	unusable := g.frame.grown(cellSide + 2*g.gap)
	halfHeight := math.Sqrt((unusable.Width*unusable.Height+float64(len(cut))*g.cell.X*g.cell.Y)/spreadAspect) / 2
	half := Point{X: halfHeight * spreadAspect, Y: halfHeight}
	cells := g.cellsRoundFrame(boundsBetween(g.origin().minus(half), g.origin().plus(half)).grown(cellSide))

	used := g.frame
	for i, piece := range rng.Perm(len(cut)) {
		var turn int
		if rotation {
			turn = 90 * rng.IntN(4)
		}
		places, used = append(places, g.lay(piece, turn, cells[i], rng)), used.union(g.area(cells[i]))
	}
	// The same reach on opposite sides keeps the frame in the middle.
	margin := max(cellSide, (g.frame.Width+g.frame.Height)/8)
	reach := Point{
		X: math.Ceil(max(-used.Left, used.bottomRight().X-g.frame.Width) + margin),
		Y: math.Ceil(max(-used.Top, used.bottomRight().Y-g.frame.Height) + margin),
	}
	if photo.Width >= photo.Height {
		reach.X = max(reach.X, math.Ceil((leastTableAspect*(g.frame.Height+2*reach.Y)-g.frame.Width)/2))
	}
	return boundsBetween(g.frame.topLeft().minus(reach), g.frame.bottomRight().plus(reach)), places
}
