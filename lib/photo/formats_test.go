package photo

import (
	"image"
	"path/filepath"
	"strings"
	"testing"
)

var (
	testSize  = image.Pt(256, 192)
	colourful = quarters{{0xc8, 0x3c, 0x32}, {0x3c, 0xaa, 0x50}, {0x32, 0x50, 0xbe}, {0xe6, 0xc8, 0x46}}
	// onWhite is colourful with a half-transparent top right and a clear bottom right.
	onWhite = quarters{colourful[0], {0x9d, 0xd4, 0xa7}, colourful[2], {0xff, 0xff, 0xff}}
	greys   = quarters{{0x20, 0x20, 0x20}, {0x60, 0x60, 0x60}, {0xa0, 0xa0, 0xa0}, {0xe0, 0xe0, 0xe0}}
)

// developHere skips the worker, so that the WebAssembly is compiled once for all tests.
func developHere(t *testing.T, upload []byte) Copy {
	t.Helper()
	src, err := inspect(upload)
	if err != nil {
		t.Fatal(err)
	}
	if src.format == "HEIC" || src.format == "AVIF" {
		skipUnderRace(t)
	}
	made, err := src.develop(usualSize.sizeFor(src.upright))
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func drawnFiles(t testing.TB, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no test pictures match %s: %v", pattern, err)
	}
	return paths
}

func TestPicturesFromOtherEncoders(t *testing.T) {
	for _, extension := range []string{"heic", "avif", "webp", "jpg", "bmp", "tif"} {
		for _, path := range drawnFiles(t, "*."+extension) {
			name := filepath.Base(path)
			want := colourful
			switch {
			case strings.HasPrefix(name, "untagged"), name == "narrow.heic":
				continue
			case strings.Contains(name, "alpha"):
				want = onWhite
			case strings.HasPrefix(name, "grey"):
				want = greys
			case strings.HasPrefix(name, "bilevel"):
				want = quarters{{}, {0xff, 0xff, 0xff}, {0xff, 0xff, 0xff}, {0xff, 0xff, 0xff}}
			}
			t.Run(name, func(t *testing.T) {
				checkPicture(t, developHere(t, readFile(t, path)).JPEG, testSize, want)
			})
		}
	}
}
