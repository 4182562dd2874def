package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/jpeg"
	"testing"

	"github.com/jogak-game/jogak/model"
)

// The parsers are called directly here, because inspect would hide their panics.

// fuzzOpener checks that whatever a format's opener lets through ends as a readable copy or a refusal.
func fuzzOpener(f *testing.F, format string, seeds ...[]byte) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		src, err := formats[format].open(data)
		if err != nil || src.checkSize() != nil || src.size.X*src.size.Y > 1<<16 {
			return
		}
		src.space = colourSpace{} // FuzzProfile covers it, and tables would slow this down.
		made, err := src.develop(src.size)
		if err != nil {
			if model.CodeOf(err) != model.UnsupportedPhoto {
				t.Fatal(err)
			}
			return
		}
		config, err := jpeg.DecodeConfig(bytes.NewReader(made.JPEG))
		if err != nil || config.Width != made.Width || config.Height != made.Height || made.Width*made.Height > src.size.X*src.size.Y {
			t.Fatalf("a header of %v gave %d×%d, whose JPEG is %+v: %v", src.size, made.Width, made.Height, config, err)
		}
	})
}

var (
	tiny     = painted(image.Pt(8, 6), colourful)
	seedEXIF = exifWith(binary.LittleEndian, 6)
)

func FuzzJPEG(f *testing.F) {
	fuzzOpener(f, "JPEG", readFile(f, "testdata/progressive.jpg"),
		jpegWith(f, tiny, segment(markerAPP1, "Exif\x00\x00", seedEXIF), segment(markerAPP2, "ICC_PROFILE\x00\x01\x01", linearGrey())))
}

func FuzzPNG(f *testing.F) {
	fuzzOpener(f, "PNG", pngWith(f, tiny, pngChunk("eXIf", seedEXIF), iCCP(f, linearGrey())), pngWith(f, tiny, pngChunk("cICP", []byte{9, 16, 0, 1})))
}

func FuzzWebP(f *testing.F) {
	fuzzOpener(f, "WebP", readFile(f, "testdata/animated-alpha.webp"), webpWith(f, "untagged-p3.webp", riffChunk("EXIF", seedEXIF)))
}

func FuzzBMP(f *testing.F) { fuzzOpener(f, "BMP", bmpWith(tiny, linearGrey())) }

func FuzzHEIF(f *testing.F) {
	for _, name := range []string{"plain-alpha.heic", "cropped.avif", "transposed.avif", "p3-grid.avif"} {
		f.Add(readFile(f, "testdata/"+name))
	}
	items, tiles := inBands(f, "plain.heic")
	f.Add(withEXIF(items, tiles, seedEXIF))
	f.Fuzz(func(t *testing.T, data []byte) {
		meta := readHEIFMeta(bytes.Clone(data))
		item, err := meta.shown(inMemory(data))
		if err != nil {
			return
		}
		if grid, ok := readGrid(data, meta, item.size); ok {
			if band := readHEIFMeta(grid.band(grid.tiles[:grid.columns], 2)); band.types()[band.primary()] != "grid" {
				t.Fatal("a band is not a grid")
			}
		}
		meta.declareColour()
		if id, ok := meta.alpha(); ok && id <= 0xffff && len(meta.primaryID()) >= 2 {
			if meta.makePrimary(id); meta.primary() != id {
				t.Fatalf("item %d is primary, want %d", meta.primary(), id)
			}
		}
	})
}

func FuzzEXIF(f *testing.F) {
	f.Add(seedEXIF)
	f.Add(exifWith(binary.BigEndian, 3))
	f.Fuzz(func(t *testing.T, exif []byte) {
		bare, prefixed := exifOrientation(exif), exifOrientation(append([]byte("Exif\x00\x00"), exif...))
		if bare != prefixed && !bytes.HasPrefix(exif, []byte("Exif")) {
			t.Fatalf("%+v bare, but %+v with JPEG's prefix", bare, prefixed)
		}
	})
}

func FuzzProfile(f *testing.F) {
	f.Add(displayP3())
	f.Add(linearGrey())
	f.Add(cyanIsBlack())
	f.Fuzz(func(t *testing.T, profile []byte) {
		if !tagsFit(profile) {
			return
		}
		pixel := image.NewRGBA(image.Rect(0, 0, 1, 1))
		if got := (colourSpace{icc: profile}).toSRGB(raster{pixel, 4}); !got.Opaque() {
			t.Fatalf("inks became %v", got.Pix)
		}
	})
}
