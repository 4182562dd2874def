package photo

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
	"testing"

	"github.com/jogak-game/jogak/model"
)

// tags are the fields of a directory. A value is an int, []int, a string, or the tags of another directory.
type tags map[tiffTag]any

// nextPage stands for the offset after a directory's fields.
const nextPage tiffTag = 0

func (t tags) with(more tags) tags {
	all := maps.Clone(t)
	maps.Copy(all, more)
	return all
}

// tiffWith writes pixels at offset 8, and then the directories. With no pixels it is an EXIF block.
func tiffWith(order binary.AppendByteOrder, pixels []byte, first tags) []byte {
	var rest []byte
	place := func(b []byte) []byte {
		rest = append(rest, b...)
		return order.AppendUint32(nil, uint32(8+len(rest)-len(b)))
	}
	var directory func(tags) []byte
	directory = func(fields tags) []byte {
		var table []byte
		next := make([]byte, 4)
		for _, tag := range slices.Sorted(maps.Keys(fields)) {
			kind, count, value := 4, 1, []byte(nil)
			switch v := fields[tag].(type) {
			case int:
				value = order.AppendUint32(nil, uint32(v))
			case []int:
				kind, count = 3, len(v)
				for _, n := range v {
					value = order.AppendUint16(value, uint16(n))
				}
			case string:
				kind, count, value = 2, len(v), []byte(v)
			case tags:
				value = directory(v)
			}
			if len(value) > 4 {
				value = place(value)
			}
			if tag == nextPage {
				next = value
				continue
			}
			table = order.AppendUint32(order.AppendUint16(order.AppendUint16(table, uint16(tag)), uint16(kind)), uint32(count))
			table = append(table, append(value, 0, 0, 0, 0)[:4]...)
		}
		return place(slices.Concat(order.AppendUint16(nil, uint16(len(table)/12)), table, next))
	}
	place(pixels)
	firstAt := directory(first)
	mark := map[bool]string{true: "II", false: "MM"}[order == binary.LittleEndian]
	return slices.Concat(order.AppendUint16([]byte(mark), 42), firstAt, rest)
}

var rgbPage = tags{
	tagWidth: testSize.X, tagHeight: testSize.Y, tagPhotometric: tiffRGB, tagSamplesPerPixel: 3, tagBitsPerSample: []int{8, 8, 8}, tagStripOffsets: 8,
}

// rgbTIFF is the colourful picture, uncompressed, with more fields or other ones.
func rgbTIFF(more tags) []byte {
	var pixels []byte
	for p := range slices.Chunk(painted(testSize, colourful).Pix, 4) {
		pixels = append(pixels, p[:3]...)
	}
	return tiffWith(binary.LittleEndian, pixels, rgbPage.with(more))
}

func TestTIFFsWrittenHere(t *testing.T) {
	// Each row of 4-bit samples has 0 or 2 in its left half, and 1 or 3 in its right.
	var nibbles []byte
	for _, pair := range []byte{0x00, 0x22} {
		row := slices.Concat(bytes.Repeat([]byte{pair}, testSize.X/4), bytes.Repeat([]byte{pair + 0x11}, testSize.X/4))
		nibbles = append(nibbles, bytes.Repeat(row, testSize.Y/2)...)
	}
	fourBits := rgbPage.with(tags{tagPhotometric: tiffBlackIsZero, tagSamplesPerPixel: 1, tagBitsPerSample: 4})
	colourMap := func(colours int) []int {
		values := make([]int, 3*colours)
		for i, c := range colourful {
			values[i], values[colours+i], values[2*colours+i] = 257*int(c[0]), 257*int(c[1]), 257*int(c[2])
		}
		return values
	}
	var indices, greyAndAlpha []byte
	for _, pair := range nibbles {
		indices = append(indices, pair&3, pair&3)
		greyAndAlpha = append(greyAndAlpha, 0, 85*(pair&3), 0, 85*(pair&3))
	}
	grey := func(levels ...byte) (q quarters) {
		for i, v := range levels {
			q[i] = rgb{v, v, v}
		}
		return q
	}
	for name, test := range map[string]struct {
		file []byte
		want quarters
	}{
		"uncompressed":             {rgbTIFF(nil), colourful},
		"a predictor to ignore":    {rgbTIFF(tags{tagPredictor: 2}), colourful},
		"endless rows in a strip":  {rgbTIFF(tags{tagRowsPerStrip: -1}), colourful},
		"a preview first":          {rgbTIFF(tags{tagSubfileType: 1, tagWidth: 8, tagHeight: 6, nextPage: rgbPage}), colourful},
		"a preview below":          {rgbTIFF(tags{tagSubDirectories: rgbPage.with(tags{tagSubfileType: 1, tagWidth: 8})}), colourful},
		"a damaged profile":        {rgbTIFF(tags{tagProfile: "no profile"}), colourful},
		"4-bit grey":               {tiffWith(binary.BigEndian, nibbles, fourBits), grey(0, 17, 34, 51)},
		"a palette of 16 colours":  {tiffWith(binary.BigEndian, nibbles, fourBits.with(tags{tagPhotometric: tiffPalette, tagColourMap: colourMap(16)})), colourful},
		"a palette of 256 colours": {tiffWith(binary.BigEndian, indices, fourBits.with(tags{tagPhotometric: tiffPalette, tagBitsPerSample: 8, tagColourMap: colourMap(256)})), colourful},
		"grey with transparency": {
			tiffWith(binary.BigEndian, greyAndAlpha, fourBits.with(tags{tagSamplesPerPixel: 2, tagBitsPerSample: 8, tagExtraSamples: tiffAlpha})), grey(255, 170, 85, 0),
		},
	} {
		t.Run(name, func(t *testing.T) {
			checkPicture(t, prepare(t, test.file).JPEG, testSize, test.want)
			if size := described(t, test.file).Size; size != testSize {
				t.Errorf("described as %v", size)
			}
		})
	}
}

func TestRefusedTIFFsNameTheirCause(t *testing.T) {
	sensor := tags{tagWidth: 6000, tagHeight: 4000, tagPhotometric: tiffSensor}
	cr2 := rgbTIFF(nil)
	copy(cr2[8:], "CR\x02\x00")
	for name, test := range map[string]struct {
		file []byte
		says string
	}{
		"DNG":               {rgbTIFF(tags{tagDNGVersion: "\x01\x04\x00\x00"}), "raw file"},
		"CR2":               {cr2, "raw file"},
		"NEF":               {rgbTIFF(tags{tagSubfileType: 1, tagSubDirectories: tags{tagCompression: 6}}), "raw file"},
		"ARW":               {tiffWith(binary.LittleEndian, nil, tags{tagCompression: 6, tagSubDirectories: 1 << 20}), "raw file"},
		"PEF":               {tiffWith(binary.BigEndian, nil, sensor), "raw file"},
		"an unmarked raw":   {rgbTIFF(tags{tagSubDirectories: sensor}), "raw file"},
		"old JPEG":          {rgbTIFF(tags{tagCompression: 6}), "old-style JPEG compression"},
		"a new compression": {rgbTIFF(tags{tagCompression: 54321}), "type 54321 compression"},
		"a fax":             {rgbTIFF(tags{tagCompression: tiffGroup3, tagGroup3Options: 5}), "two-dimensional"},
		"Lab":               {rgbTIFF(tags{tagPhotometric: 8}), "colours other than"},
		"floats":            {rgbTIFF(tags{tagSampleFormat: 3, tagBitsPerSample: 32}), "floating-point"},
		"12 bits":           {rgbTIFF(tags{tagBitsPerSample: 12}), "12 bits a sample"},
		"5, 6 and 5 bits":   {rgbTIFF(tags{tagBitsPerSample: []int{5, 6, 5}}), "different depths"},
		"many channels":     {rgbTIFF(tags{tagSamplesPerPixel: 9}), "9 channels"},
		"JPEG of CMYK":      {rgbTIFF(tags{tagCompression: tiffJPEG, tagPhotometric: tiffCMYK, tagSamplesPerPixel: 4}), "JPEG compression of"},
		"empty tiles":       {rgbTIFF(tags{tagTileWidth: 0}), "damaged TIFF"},
		"cut off":           {rgbTIFF(nil)[:1000], "damaged TIFF"},
	} {
		t.Run(name, func(t *testing.T) { checkBothRefuse(t, test.file, model.UnsupportedPhoto, test.says) })
	}
	checkBothRefuse(t, rgbTIFF(tags{tagWidth: 30000, tagHeight: 20000}), model.PhotoTooLarge, "30000×20000")
}

func TestTIFFWithMissingPixelsIsDamaged(t *testing.T) {
	for name, more := range map[string]tags{
		"a short strip":    {tagStripByteCounts: 1000},
		"too few strips":   {tagRowsPerStrip: 16},
		"no palette":       {tagPhotometric: tiffPalette},
		"not Deflate":      {tagCompression: tiffDeflate},
		"not JPEG":         {tagCompression: tiffJPEG},
		"pixels elsewhere": {tagStripOffsets: 1 << 30},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := newStudio().Prepare(t.Context(), bytes.NewReader(rgbTIFF(more)), usualSize)
			checkRefusal(t, err, model.UnsupportedPhoto, "damaged TIFF")
		})
	}
}

func FuzzTIFF(f *testing.F) {
	seeds := [][]byte{tiffWith(binary.BigEndian, tiny.Pix, rgbPage.with(tags{tagWidth: 8, tagHeight: 6}))}
	for _, path := range drawnFiles(f, "*.tif") {
		seeds = append(seeds, readFile(f, path))
	}
	fuzzOpener(f, "TIFF", seeds...)
}
