package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"testing"
)

func TestTheRuleIsGivenTheUprightSizeAndNeverEnlarges(t *testing.T) {
	skipUnderRace(t)
	c, quarterTurned := colourful, segment(markerAPP1, "Exif\x00\x00", exifWith(binary.BigEndian, 6))
	for _, test := range []struct{ upright, asked, made image.Point }{
		{image.Pt(90, 3000), image.Pt(61, 2000), image.Pt(61, 2000)},
		{image.Pt(90, 3000), image.Pt(120, 4000), image.Pt(90, 3000)},
		{image.Pt(100, 10000), image.Pt(100, 10000), image.Pt(82, 8192)},
	} {
		file := jpegWith(t, painted(image.Pt(test.upright.Y, test.upright.X), c), quarterTurned)
		made, err := newStudio().Prepare(t.Context(), bytes.NewReader(file), func(upright image.Point) image.Point {
			if upright != test.upright {
				t.Errorf("the rule was given %v, want %v", upright, test.upright)
			}
			return test.asked
		})
		must(t, err)
		checkPicture(t, made.JPEG, test.made, quarters{c[2], c[0], c[3], c[1]})
	}
}

func TestTheUprightSizeIsKnownFromTheHeader(t *testing.T) {
	for _, name := range []string{"turned.avif", "cropped.avif", "p3-grid.avif", "plain.heic"} {
		if got := headerOf(t, readFile(t, "testdata/"+name)).Upright; got != testSize {
			t.Errorf("%s is %v", name, got)
		}
	}
	if got := headerOf(t, rewrapHEIC(t, "plain.heic", true, box("irot", []byte{1}))).Upright; got != image.Pt(192, 256) {
		t.Errorf("a turned HEIC is %v", got)
	}
}
