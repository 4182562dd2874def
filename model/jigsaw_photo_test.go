package model_test

import (
	"image"
	"math"
	"testing"

	. "github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
)

func TestTheCopyGivesEachPiece64PixelsWithinItsLimits(t *testing.T) {
	for _, c := range []struct {
		pieces      int
		photo, want image.Point
	}{
		{100, image.Pt(4032, 3024), image.Pt(1600, 1200)},
		{100, image.Pt(640, 480), image.Pt(640, 480)},
		{1000, image.Pt(3024, 4032), image.Pt(1839, 2452)},
		{5000, image.Pt(4032, 3024), image.Pt(4032, 3024)},
		{5000, image.Pt(8000, 6000), image.Pt(4096, 3072)},
		{5000, image.Pt(6000, 4000), image.Pt(4344, 2896)},
		{5000, image.Pt(6000, 6000), image.Pt(3547, 3547)},
		{500, image.Pt(16000, 2000), image.Pt(4246, 531)},
		{5000, image.Pt(16000, 4000), image.Pt(7094, 1774)},
		{5000, image.Pt(2000, 16000), image.Pt(1024, 8192)},
	} {
		equal(t, JigsawOptions{Pieces: c.pieces}.CopySize(c.photo), c.want)
	}
}

func TestAPanoramasPiecesAreAsSharpAsAnyOthers(t *testing.T) {
	for _, photo := range []image.Point{{6400, 800}, {800, 6400}, KeptCopySize(image.Pt(6400, 800)), KeptCopySize(image.Pt(16000, 2000))} {
		for _, kind := range []shape.Kind{shape.Classic, shape.Irregular} {
			cut, err := JigsawOptions{Pieces: 1000, Shape: kind}.Preview(photo.X, photo.Y, seeded(1))
			code(t, err, "")
			if side := math.Sqrt(float64(cut.Width*cut.Height) / float64(cut.PieceCount)); side < 64 {
				t.Errorf("%s pieces of %v have a side of %.0f px", kind, photo, side)
			}
		}
	}
}
