package photo

import (
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/jogak-game/jogak/model"
)

func be16(values ...int) (out []byte) {
	for _, v := range values {
		out = binary.BigEndian.AppendUint16(out, uint16(v))
	}
	return out
}

func be32(values ...int) (out []byte) {
	for _, v := range values {
		out = binary.BigEndian.AppendUint32(out, uint32(v))
	}
	return out
}

func box(kind string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(be32(8+len(body)), []byte(kind), body)
}

func ispe(size image.Point) []byte { return box("ispe", be32(0, size.X, size.Y)) }

func nclx(primaries, transfer, matrix int, fullRange byte) []byte {
	return box("colr", []byte("nclx"), be16(primaries, transfer, matrix), []byte{fullRange << 7})
}

// rewrapHEIC puts the coded picture of a test file into a new file with other properties:
// as the primary item, or as the one tile of a grid, which is how phones store photos.
func rewrapHEIC(t testing.TB, name string, grid bool, properties ...[]byte) []byte {
	t.Helper()
	original := readFile(t, "testdata/"+name)
	coded := child(original, "mdat")
	config := child(child(child(fields(readHEIFMeta(original)), "iprp"), "ipco"), "hvcC")
	layout := be16(0, 0, testSize.X, testSize.Y)
	var extra []byte
	for i := range properties {
		extra = append(extra, byte(3+i))
	}
	primary, tileLinks, gridLinks := 1, append([]byte{0x81, 2}, extra...), append([]byte{2}, extra...)
	if grid {
		primary, tileLinks = 2, tileLinks[:2]
		for i, property := range properties {
			if string(property[4:8]) == "colr" {
				tileLinks = append(tileLinks, byte(3+i))
			}
		}
	}
	brands := box("ftyp", []byte("heix\x00\x00\x00\x00mif1heix"))
	at := len(brands) + 8
	return slices.Concat(brands, box("mdat", coded, layout), box("meta", be32(0),
		box("hdlr", be32(0, 0), []byte("pict"), make([]byte, 13)),
		box("pitm", be32(0), be16(primary)),
		box("iloc", be32(0), be16(0x4400, 2), be16(1, 0, 1), be32(at, len(coded)), be16(2, 0, 1), be32(at+len(coded), len(layout))),
		box("iinf", be32(0), be16(2),
			box("infe", be32(2<<24), be16(1, 0), []byte("hvc1\x00")),
			box("infe", be32(2<<24), be16(2, 0), []byte("grid\x00"))),
		box("iref", be32(0), box("dimg", be16(2, 1, 1))),
		box("iprp",
			box("ipco", box("hvcC", config), ispe(testSize), slices.Concat(properties...)),
			box("ipma", be32(0, 2), be16(1), []byte{byte(len(tileLinks))}, tileLinks, be16(2), []byte{byte(len(gridLinks))}, gridLinks))))
}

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
