package model

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"

	"github.com/jogak-game/jogak/model/shape"
)

// JigsawCut is the geometry of a jigsaw's pieces, by their numbers. The rules read only their
// centres, extents and neighbours, so a new shape needs no new rule.
type JigsawCut []shape.Piece

// BytesPerPiece is about the memory that a piece takes in a cut, or in a replay.
const BytesPerPiece = 500

// Footprint is about the memory that the cut takes, in bytes.
func (c JigsawCut) Footprint() int64 { return BytesPerPiece * int64(len(c)) }

func (c JigsawCut) home(piece int) Point { return Point{X: c[piece].X, Y: c[piece].Y} }

// box is the area that a piece covers with its centre at a point.
func (c JigsawCut) box(piece int, centre Point, rotation int) Bounds {
	halfWidth, halfHeight := c[piece].HalfWidth, c[piece].HalfHeight
	if rotation%180 != 0 {
		halfWidth, halfHeight = halfHeight, halfWidth
	}
	return Bounds{Left: centre.X - halfWidth, Top: centre.Y - halfHeight, Width: 2 * halfWidth, Height: 2 * halfHeight}
}

// pixelsOf is the part of the photo that a piece reaches into, with the piece's centre in its middle.
func (c JigsawCut) pixelsOf(piece int) Rect {
	halfWidth, halfHeight := int(math.Ceil(c[piece].HalfWidth)), int(math.Ceil(c[piece].HalfHeight))
	return Rect{X: int(c[piece].X) - halfWidth, Y: int(c[piece].Y) - halfHeight, W: 2 * halfWidth, H: 2 * halfHeight}
}

// pieceSide is the side of a square that has the area of an average piece.
func pieceSide(photo Photo, cut JigsawCut) float64 {
	return math.Sqrt(float64(photo.Width*photo.Height) / float64(len(cut)))
}

// JigsawOptions is the choices that a jigsaw is made with.
type JigsawOptions struct {
	Pieces   int
	Shape    shape.Kind
	Rotation bool
	// Day is set for the puzzle of an album's day.
	Day Date

	HasNote, Mystery bool
	// CopyOf is the jigsaw whose photo this one takes, if it is a copy.
	CopyOf *Room
	// Company are seated with the maker.
	Company []Companion
}

// Check refuses options that no photo could be cut by.
func (o JigsawOptions) Check() error {
	if o.Pieces < shape.MinPieces || o.Pieces > shape.MaxPieces {
		return Errorf(InvalidInput, "pieces must be %d to %d.", shape.MinPieces, shape.MaxPieces).At("pieces")
	}
	if o.Shape != shape.Classic && o.Shape != shape.Irregular {
		return Errorf(InvalidInput, "shape must be CLASSIC or IRREGULAR.").At("shape")
	}
	return nil
}

func (o JigsawOptions) cut(width, height int, rng *rand.Rand) (JigsawCut, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	switch fit := width * height / shape.MinArea; {
	case fit < shape.MinPieces:
		return nil, Errorf(PhotoTooSmall, "A %d×%d photo is too small for a jigsaw: only %d pieces would fit, and the least is %d.", width, height, fit, shape.MinPieces)
	case fit < o.Pieces:
		return nil, Errorf(PhotoTooSmall, "A %d×%d photo is too small for %d pieces: at most %d would fit.", width, height, o.Pieces, fit).At("pieces")
	}
	// A cut takes some hundred thousand random numbers. Nothing in it is secret, so they come from a fast generator.
	cut, err := shape.Cut(o.Shape, width, height, o.Pieces, rand.New(rand.NewPCG(rng.Uint64(), rng.Uint64())))
	if errors.Is(err, shape.ErrTooThin) {
		return nil, Errorf(PhotoTooSmall, "A %d×%d photo is too narrow for %d pieces. Crop it, or choose another number.", width, height, o.Pieces).At("pieces")
	}
	return cut, err
}

// CutPreview is a cut like the one that a photo would get, in the pixels of its game copy.
type CutPreview struct {
	Width, Height int
	PieceCount    int
	Pieces        []shape.Piece
}

// Preview cuts an imaginary photo of a size.
func (o JigsawOptions) Preview(width, height int, rng *rand.Rand) (*CutPreview, error) {
	for field, edge := range map[string]int{"width": width, "height": height} {
		if edge < 1 || edge > math.MaxUint16 {
			return nil, Errorf(InvalidInput, "%s must be 1 to %d.", field, math.MaxUint16).At(field)
		}
	}
	size := o.CopySize(image.Pt(width, height))
	cut, err := o.cut(size.X, size.Y, rng)
	if err != nil {
		return nil, err
	}
	return &CutPreview{Width: size.X, Height: size.Y, PieceCount: len(cut), Pieces: cut}, nil
}
