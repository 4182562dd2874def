// Package shape cuts a rectangle into interlocking jigsaw pieces.
//
// A cutter divides the picture into straight-sided cells (classic.go, irregular.go). Every side
// between two cells then becomes one curve with a tab (side.go), which both pieces print in their
// outlines (outline.go). So the pieces tile the picture whatever the curves are.
package shape

import (
	"errors"
	"fmt"
	"math/rand/v2"
)

// Kind is a way of cutting.
type Kind string

const (
	// Classic is gently waving rows and columns, with a tab on every inner side.
	Classic Kind = "CLASSIC"
	// Irregular is cells with any number of sides, with a tab on every side long enough for one.
	Irregular Kind = "IRREGULAR"
)

// The limits of a cut.
const (
	MinPieces = 6
	MaxPieces = 5000
	// MinArea is the fewest square pixels of picture for each piece asked for.
	MinArea = 900
)

// maxStretch is how many times as long as it is wide a cell may be. Nothing less would do for every
// panorama: where one row of cells is twice as tall as wide, two rows are twice as wide as tall.
const maxStretch = 2

// ErrTooThin means that the picture is too narrow or too small for that many well-formed pieces.
var ErrTooThin = errors.New("the picture is too thin for that number of pieces")

// Piece is one piece of a cut. Cuts are stored, so its JSON names must not change.
type Piece struct {
	// X and Y are the centre in the picture: the whole pixel nearest the middle of the bounding box.
	X float64 `json:"x"`
	Y float64 `json:"y"`
	// Outline is closed, clockwise SVG path data, with the centre as its origin.
	Outline string `json:"o"`
	// Neighbours are the indexes of the pieces that share a side with this one, in rising order.
	Neighbours []int `json:"n"`
	// Edge is whether one of the sides lies on the picture's border.
	Edge bool `json:"e,omitempty"`
	// HalfWidth and HalfHeight are how far the outline reaches from the centre.
	HalfWidth  float64 `json:"w"`
	HalfHeight float64 `json:"h"`
}

// Cut divides a picture of width by height pixels into about count pieces: within 10% from 50 up,
// and never outside MinPieces to MaxPieces. An irregular cut has exactly count.
func Cut(kind Kind, width, height, count int, rng *rand.Rand) ([]Piece, error) {
	count = min(max(count, MinPieces), MaxPieces)
	size := point{float64(width), float64(height)}
	if min(width, height) <= 0 || size.x*size.y < float64(count*MinArea) {
		return nil, ErrTooThin
	}
	var divide func(size point, count int, rng *rand.Rand) (mesh, error)
	switch kind {
	case Classic:
		divide = classicMesh
	case Irregular:
		divide = irregularMesh
	default:
		return nil, fmt.Errorf("no such piece shape: %q", kind)
	}
	m, err := divide(size, count, rng)
	if err != nil {
		return nil, err
	}
	return m.pieces(rng), nil
}

// between returns a random number from low to high.
func between(rng *rand.Rand, low, high float64) float64 {
	return low + (high-low)*rng.Float64()
}
