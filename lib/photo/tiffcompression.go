package photo

import (
	"bytes"
	"compress/zlib"
	"image"
	"io"

	"golang.org/x/image/ccitt"
	"golang.org/x/image/tiff/lzw"
)

// The values of tagCompression that are read.
const (
	tiffUncompressed = 1
	tiffGroup3       = 3
	tiffGroup4       = 4
	tiffLZW          = 5
	tiffJPEG         = 7
	tiffDeflate      = 8
	tiffPackBits     = 32773
	tiffOldDeflate   = 32946
)

// otherTIFFCompressions are named in a refusal.
var otherTIFFCompressions = map[int64]string{
	2: "CCITT run-length", 6: "old-style JPEG", 34661: "JBIG", 34712: "JPEG 2000", 34925: "LZMA", 50000: "Zstandard", 50001: "WebP",
}

// tiffDecompressor returns the rows of a strip or a tile of some size.
type tiffDecompressor func(coded []byte, size image.Point) (io.Reader, error)

var tiffDecompressors = map[int64]tiffDecompressor{
	tiffUncompressed: func(coded []byte, _ image.Point) (io.Reader, error) { return bytes.NewReader(coded), nil },
	tiffPackBits:     func(coded []byte, _ image.Point) (io.Reader, error) { return &packBits{coded: coded}, nil },
	tiffLZW: func(coded []byte, _ image.Point) (io.Reader, error) {
		return lzw.NewReader(bytes.NewReader(coded), lzw.MSB, 8), nil
	},
	tiffDeflate:    inflateRows,
	tiffOldDeflate: inflateRows,
	tiffGroup3:     faxRows(ccitt.Group3),
	tiffGroup4:     faxRows(ccitt.Group4),
}

func inflateRows(coded []byte, _ image.Point) (io.Reader, error) {
	return zlib.NewReader(bytes.NewReader(coded))
}

// faxRows gives the runs that a fax calls white as zeros. The page then says whether zero is white.
func faxRows(group ccitt.SubFormat) tiffDecompressor {
	return func(coded []byte, size image.Point) (io.Reader, error) {
		return ccitt.NewReader(bytes.NewReader(coded), ccitt.MSB, group, size.X, size.Y, &ccitt.Options{Invert: true}), nil
	}
}

// packBits expands runs (TIFF 6.0, section 9). Each starts with a signed count, of bytes to copy or of repeats of one byte.
type packBits struct {
	coded fields
	run   []byte
}

func (r *packBits) Read(p []byte) (int, error) {
	for len(r.run) == 0 {
		if len(r.coded) == 0 {
			return 0, io.EOF
		}
		switch count := int(int8(r.coded.number(1))); {
		case count >= 0:
			r.run = r.coded.take(1 + count)
		case count > -128:
			r.run = bytes.Repeat(r.coded.take(1), 1-count)
		}
	}
	n := copy(p, r.run)
	r.run = r.run[n:]
	return n, nil
}
