package photo

import (
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/model"
)

func nclx(primaries, transfer, matrix int, fullRange byte) []byte {
	return box("colr", []byte("nclx"), be16(primaries, transfer, matrix), []byte{fullRange << 7})
}

// itemOf returns the coded picture of a test file, with the properties that decoding needs and some more.
func itemOf(t testing.TB, name string, more ...[]byte) codedItem {
	t.Helper()
	file := readFile(t, "testdata/"+name)
	all := child(child(fields(readHEIFMeta(file)), "iprp"), "ipco")
	kind, config := "hvc1", "hvcC"
	if strings.HasSuffix(name, ".avif") {
		kind, config = "av01", "av1C"
		more = append(more, box("pixi", child(all, "pixi")), box("colr", child(all, "colr")))
	}
	return codedItem{kind, child(file, "mdat"), append([][]byte{box(config, child(all, config)), ispe(testSize)}, more...)}
}

// tiled repeats a test file's picture over a grid of a size, which is how phones store photos.
func tiled(t testing.TB, name string, size image.Point, properties ...[]byte) (items []codedItem, tiles []byte) {
	t.Helper()
	colours := slices.DeleteFunc(slices.Clone(properties), func(property []byte) bool { return string(property[4:8]) != "colr" })
	rows, columns := (size.Y+testSize.Y-1)/testSize.Y, (size.X+testSize.X-1)/testSize.X
	items = slices.Repeat([]codedItem{itemOf(t, name, colours...)}, rows*columns)
	return slices.Insert(items, 0, gridItem(rows, columns, size, properties...)), tilesOfGrid(rows * columns)
}

// rewrapHEIC puts the coded picture of a test file into a new file with other properties:
// as the primary item, or as the one tile of a grid.
func rewrapHEIC(t testing.TB, name string, grid bool, properties ...[]byte) []byte {
	t.Helper()
	if grid {
		return writeHEIC(tiled(t, name, testSize, properties...))
	}
	return writeHEIC([]codedItem{itemOf(t, name, properties...)})
}

// clap crops a picture of a size to a part of it.
func clap(size image.Point, part image.Rectangle) []byte {
	offset := part.Min.Add(part.Max).Sub(size)
	return box("clap", be32(part.Dx(), 1, part.Dy(), 1, offset.X, 2, offset.Y, 2))
}

// inBands is a grid of 2×3 tiles, cropped to a tile's size from the middle of one tile to that of the next,
// across two bands. So its quarters are the test file's, in the reverse order.
func inBands(t testing.TB, name string, properties ...[]byte) (items []codedItem, tiles []byte) {
	t.Helper()
	size := image.Pt(2*testSize.X-11, 3*testSize.Y-21)
	part := image.Rectangle{Max: testSize}.Add(image.Pt(testSize.X/2, testSize.Y*3/2))
	return tiled(t, name, size, append([][]byte{clap(size, part)}, properties...)...)
}

func (q quarters) reversed() quarters { return quarters{q[3], q[2], q[1], q[0]} }

// reread gives the colours that colourful's stored samples mean under another matrix and range.
func reread(red, blue float64, limited bool) (out quarters) {
	for i, c := range colourful {
		y8, cb8, cr8 := color.RGBToYCbCr(c[0], c[1], c[2])
		y, cb, cr := float64(y8), float64(cb8)-128, float64(cr8)-128
		if limited {
			y, cb, cr = (y-16)*255/219, cb*255/224, cr*255/224
		}
		r, b := y+2*(1-red)*cr, y+2*(1-blue)*cb
		for channel, v := range []float64{r, (y - red*r - blue*b) / (1 - red - blue), b} {
			out[i][channel] = byte(min(max(math.Round(v), 0), 255))
		}
	}
	return out
}

// asGBR gives the colours that colourful's stored samples mean under no matrix at all.
func asGBR() (out quarters) {
	for i, c := range colourful {
		out[i][1], out[i][2], out[i][0] = color.RGBToYCbCr(c[0], c[1], c[2])
	}
	return out
}

func TestHEICProperties(t *testing.T) {
	c := colourful
	for _, test := range []struct {
		name, file string
		properties [][]byte
		size       image.Point
		want       quarters
	}{
		{"none", "plain.heic", nil, testSize, c},
		{"10 bits", "10bit.heic", nil, testSize, c},
		{"turned", "plain.heic", [][]byte{box("irot", []byte{1})}, image.Pt(192, 256), quarters{c[1], c[3], c[0], c[2]}},
		{"mirrored", "plain.heic", [][]byte{box("imir", []byte{1})}, testSize, quarters{c[1], c[0], c[3], c[2]}},
		{"P3 profile", "untagged-p3.heic", [][]byte{box("colr", []byte("prof"), displayP3())}, testSize, c},
		{"P3 code points", "untagged-p3.heic", [][]byte{nclx(12, 13, 6, 1)}, testSize, c},
		{"damaged profile", "plain.heic", [][]byte{box("colr", []byte("prof"), displayP3()[:150])}, testSize, c},
		{"limited range", "plain.heic", [][]byte{nclx(1, 13, 6, 0)}, testSize, reread(0.299, 0.114, true)},
		{"BT.709", "plain.heic", [][]byte{nclx(1, 1, 1, 1)}, testSize, reread(0.2126, 0.0722, false)},
		{"BT.709 limited", "plain.heic", [][]byte{nclx(1, 1, 1, 0)}, testSize, reread(0.2126, 0.0722, true)},
		{"BT.2020 matrix in 10 bits", "10bit.heic", [][]byte{nclx(1, 13, 9, 0)}, testSize, reread(0.2627, 0.0593, true)},
		{"coded in RGB", "444.heic", [][]byte{nclx(1, 13, 0, 1)}, testSize, asGBR()},
	} {
		for layout, grid := range map[string]bool{"single": false, "grid": true} {
			t.Run(test.name+"/"+layout, func(t *testing.T) {
				checkPicture(t, developHere(t, rewrapHEIC(t, test.file, grid, test.properties...)).JPEG, test.size, test.want)
			})
		}
		t.Run(test.name+"/bands", func(t *testing.T) {
			checkPicture(t, developHere(t, writeHEIC(inBands(t, test.file, test.properties...))).JPEG, test.size, test.want.reversed())
		})
	}
}

func TestCutOffHEIFIsRefused(t *testing.T) {
	skipUnderRace(t)
	for _, name := range []string{"plain.avif", "plain-alpha.avif", "10bit-alpha.avif", "p3-grid.avif", "plain.heic", "10bit.heic"} {
		t.Run(name, func(t *testing.T) {
			file := readFile(t, "testdata/"+name)
			src, err := inspect(file[:len(file)-30])
			must(t, err)
			_, err = src.develop(usualSize.sizeFor(src.upright))
			checkRefusal(t, err, model.UnsupportedPhoto, "damaged")
		})
	}
}

func TestAMajorBrandThatNamesNoCodecIsAccepted(t *testing.T) {
	for _, name := range []string{"plain.heic", "plain.avif"} {
		for _, brand := range []string{"mif1", "miaf"} {
			t.Run(name+"/"+brand, func(t *testing.T) {
				file := readFile(t, "testdata/"+name)
				copy(file[8:], brand)
				checkPicture(t, developHere(t, file).JPEG, testSize, colourful)
			})
		}
	}
}

func TestNoPixelAtTheStartOfADecodeIsSpoilt(t *testing.T) {
	skipUnderRace(t)
	for name, file := range map[string][]byte{
		"HEIC":  readFile(t, "testdata/plain.heic"),
		"AVIF":  readFile(t, "testdata/plain.avif"),
		"bands": writeHEIC(tiled(t, "plain.heic", testSize.Mul(2))),
	} {
		src, err := inspect(file)
		must(t, err)
		picture, err := src.decode()
		must(t, err)
		for top := 0; top < src.size.Y; top += testSize.Y {
			for x := range testSize.X / 4 {
				if c := color.RGBAModel.Convert(picture.At(x, top)).(color.RGBA); distance([]byte{c.R, c.G, c.B}, colourful[0][:]) > 6 {
					t.Errorf("%s: the pixel at %d,%d is %v", name, x, top, c)
					break
				}
			}
		}
	}
}
