package model

import (
	"image"
	"math"
)

const (
	// sharpPieceSide is the side, in pixels, that a jigsaw's copy of its photo tries to give each piece.
	sharpPieceSide = 64
	// A cut may have this many times the pieces that were asked for.
	mostExtraPieces = 1.1

	// maxCopyPixels is about the area of the largest copy, whatever its proportions. Memory goes by the area, on the
	// server and in a browser, and iOS refuses a canvas of over 4096×4096 pixels in all.
	maxCopyPixels = 4096 * 3072
	// MaxCopyEdge is the longest side of any copy. It is the longest that iOS draws with its graphics processor.
	MaxCopyEdge = 8192
)

// CopySize returns the size of the game copy for a photo of a size. It is never the larger of the two.
func (o JigsawOptions) CopySize(photo image.Point) image.Point {
	long, area := float64(max(photo.X, photo.Y)), float64(photo.X)*float64(photo.Y)
	longFor := func(pixels float64) float64 { return long * math.Sqrt(pixels/area) }
	wanted := max(math.Ceil(longFor(float64(o.Pieces)*mostExtraPieces*sharpPieceSide*sharpPieceSide)), CopyLongEdge)
	scale := min(wanted, long, MaxCopyEdge, math.Round(longFor(maxCopyPixels))) / long
	scaled := func(edge int) int { return max(int(math.Round(float64(edge)*scale)), 1) }
	return image.Pt(scaled(photo.X), scaled(photo.Y))
}
