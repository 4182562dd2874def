package model

import (
	"image"
	"math"
)

// Steps in colour across a seam, in rgb.length. The line between two tiles hides one of up to maxSeamStep. But many
// faint steps together look like patchwork, so a board may have only as many as one swap can make.
const (
	maxSeamStep   = 11.5
	faintSeamStep = 6
	maxFaintSeams = 8
)

// A tile's edge is kept as the mean colours of three strips, each two swatch pixels deep.
const (
	stripsPerEdge = 3
	stripDepth    = 2
)

// The sides of a tile.
const (
	leftSide = iota
	rightSide
	topSide
	bottomSide
)

var towardsSide = [...]image.Point{leftSide: {X: -1}, rightSide: {X: 1}, topSide: {Y: -1}, bottomSide: {Y: 1}}

// edges returns the RGB of each strip of each side.
func (s *swatch) edges() (colours []byte) {
	in := s.inside
	for _, towards := range towardsSide {
		// Shifted this far towards a side, the inside overlaps itself only along that side.
		edge := in.Intersect(in.Add(image.Pt(towards.X*(in.Dx()-stripDepth), towards.Y*(in.Dy()-stripDepth))))
		for i := range stripsPerEdge {
			strip := edge
			if towards.X == 0 {
				strip.Min.X, strip.Max.X = in.Min.X+i*in.Dx()/stripsPerEdge, in.Min.X+(i+1)*in.Dx()/stripsPerEdge
			} else {
				strip.Min.Y, strip.Max.Y = in.Min.Y+i*in.Dy()/stripsPerEdge, in.Min.Y+(i+1)*in.Dy()/stripsPerEdge
			}
			mean := s.mean(strip)
			colours = append(colours, byte(math.Round(mean.r)), byte(math.Round(mean.g)), byte(math.Round(mean.b)))
		}
	}
	return colours
}

// besideVisibleSeams returns the cells on either side of each seam that shows a step which the photo does not have
// there. It takes the tiles as they lie, so two that are each a little off can show where they meet.
func (s *Solo) besideVisibleSeams(board soloBoard) []int {
	var stark, faint []int
	judge := func(a, sideOfA, b, sideOfB int) {
		if board[a] == a && board[b] == b {
			return
		}
		step := 0.0
		for strip := range stripsPerEdge {
			step += s.edgeChange(board, a, sideOfA, strip).minus(s.edgeChange(board, b, sideOfB, strip)).length() / stripsPerEdge
		}
		if step > maxSeamStep {
			stark = append(stark, a, b)
		}
		if step > faintSeamStep {
			faint = append(faint, a, b)
		}
	}
	for cell := range board {
		if cell%s.Columns > 0 {
			judge(cell, leftSide, cell-1, rightSide)
		}
		if cell >= s.Columns {
			judge(cell, topSide, cell-s.Columns, bottomSide)
		}
	}
	if len(faint) > 2*maxFaintSeams {
		return faint
	}
	return stark
}

// edgeChange is how a strip of a cell differs from the photo. A tile that is no look-alike counts as no change, since
// it is wrong in any case and must not make its neighbours so.
func (s *Solo) edgeChange(board soloBoard, cell, side, strip int) rgb {
	lying, belonging := s.Picture.Edges[board[cell]], s.Picture.Edges[cell]
	if lying == nil || !s.alike(board[cell], cell) {
		return rgb{}
	}
	i := 3 * (side*stripsPerEdge + strip)
	return rgbOf(lying[i:]).minus(rgbOf(belonging[i:]))
}
