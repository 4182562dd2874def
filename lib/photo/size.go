package photo

import (
	"image"

	"github.com/jogak-game/jogak/model"
)

// Sizer is a game's rule for the size of its copy, given the size of the photo when upright.
// A copy is never larger than its photo or longer than model.MaxCopyEdge, whatever the rule asks.
type Sizer func(upright image.Point) image.Point

// LongEdge is the rule that keeps the proportions, and makes the longer side at most edge pixels.
func LongEdge(edge int) Sizer {
	return func(upright image.Point) image.Point { return fit(upright, edge) }
}

func (rule Sizer) sizeFor(upright image.Point) image.Point {
	wanted := rule(upright)
	if wanted.X > upright.X || wanted.Y > upright.Y {
		wanted = upright
	}
	return fit(image.Pt(max(wanted.X, 1), max(wanted.Y, 1)), model.MaxCopyEdge)
}

// fit returns the size with the same proportions whose long edge is at most `edge`.
func fit(size image.Point, edge int) image.Point {
	long := max(size.X, size.Y)
	if long <= edge {
		return size
	}
	return image.Pt(max((size.X*edge+long/2)/long, 1), max((size.Y*edge+long/2)/long, 1))
}
