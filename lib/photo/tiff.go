package photo

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"slices"

	"github.com/jogak-game/jogak/model"
)

// The fields that describe a TIFF's pixels.
const (
	tagSubfileType     tiffTag = 254
	tagWidth           tiffTag = 256
	tagHeight          tiffTag = 257
	tagBitsPerSample   tiffTag = 258
	tagCompression     tiffTag = 259
	tagPhotometric     tiffTag = 262
	tagFillOrder       tiffTag = 266
	tagStripOffsets    tiffTag = 273
	tagSamplesPerPixel tiffTag = 277
	tagRowsPerStrip    tiffTag = 278
	tagStripByteCounts tiffTag = 279
	tagPlanar          tiffTag = 284
	tagGroup3Options   tiffTag = 292
	tagPredictor       tiffTag = 317
	tagColourMap       tiffTag = 320
	tagTileWidth       tiffTag = 322
	tagTileHeight      tiffTag = 323
	tagTileOffsets     tiffTag = 324
	tagTileByteCounts  tiffTag = 325
	tagSubDirectories  tiffTag = 330
	tagExtraSamples    tiffTag = 338
	tagSampleFormat    tiffTag = 339
	tagJPEGTables      tiffTag = 347
	tagProfile         tiffTag = 34675
	tagDNGVersion      tiffTag = 50706
)

// The values of tagPhotometric.
const (
	tiffWhiteIsZero = 0
	tiffBlackIsZero = 1
	tiffRGB         = 2
	tiffPalette     = 3
	tiffCMYK        = 5
	tiffYCbCr       = 6
	tiffSensor      = 32803
	tiffLinearRaw   = 34892
)

// tiffColourSamples is how many of a pixel's samples give its colour. Any others are transparency, or a scanner's infrared.
var tiffColourSamples = map[int64]int{tiffWhiteIsZero: 1, tiffBlackIsZero: 1, tiffPalette: 1, tiffRGB: 3, tiffYCbCr: 3, tiffCMYK: 4}

const (
	// maxTIFFSamples leaves room for a few extra channels after the four inks.
	maxTIFFSamples = 8
	// maxTIFFPreviews is how many smaller copies of a picture are looked past.
	maxTIFFPreviews = 4
)

// tiffPage is the first picture of a TIFF file.
type tiffPage struct {
	tiffDirectory
	size                     image.Point
	photometric, compression int64
	// samples is how many a pixel has, and bits is the size of each.
	samples, bits int
	// block is the size of a strip or a tile, each of which is compressed by itself.
	block image.Point
}

func openTIFF(data []byte) (source, error) {
	page, err := readTIFFPage(inMemory(data))
	if err != nil {
		return source{}, err
	}
	return source{
		size: page.size, orientation: page.orientation(), space: colourSpace{icc: page.bytes(tagProfile, maxProfileBytes)},
		cost: page.cost(), decode: page.decode,
	}, nil
}

func outlineTIFF(file section) (outline, error) {
	page, err := readTIFFPage(file)
	if err != nil {
		return outline{}, err
	}
	found := turnedByEXIF(page.size, metadata{exif: page.tiffDirectory, xmp: page.bytes(tagXMP, maxMetadataBytes)})
	found.uncompressed = page.compression == tiffUncompressed || page.compression == tiffPackBits
	return found, nil
}

// readTIFFPage refuses a kind of TIFF that can't be decoded.
func readTIFFPage(file section) (tiffPage, error) {
	d := firstDirectory(file)
	if isRaw(d) {
		return tiffPage{}, errRaw()
	}
	for range maxTIFFPreviews {
		if isPreview(d) && d.next().has(tagWidth) {
			d = d.next()
		}
	}
	// These are cut to 30 bits so that they fit an int anywhere. No picture within the limits has more.
	number := func(tag tiffTag, otherwise int) int { return int(min(d.number(tag, int64(otherwise)), 1<<30)) }
	p := tiffPage{
		tiffDirectory: d, size: image.Pt(number(tagWidth, 0), number(tagHeight, 0)),
		photometric: d.number(tagPhotometric, tiffWhiteIsZero), compression: d.number(tagCompression, tiffUncompressed),
		samples: number(tagSamplesPerPixel, 1), bits: number(tagBitsPerSample, 1),
	}
	p.block = image.Pt(p.size.X, min(cmp.Or(number(tagRowsPerStrip, 0), p.size.Y), p.size.Y))
	if d.has(tagTileWidth) {
		p.block = image.Pt(number(tagTileWidth, 0), number(tagTileHeight, 0))
		if p.block.X > maxEdge || p.block.Y > maxEdge {
			return p, errors.New("the tiles are too large")
		}
	}
	if p.block.X == 0 || p.block.Y == 0 || p.samples < tiffColourSamples[p.photometric] {
		return p, errors.New("the directory describes no picture")
	}
	if kind := p.unreadable(); kind != "" {
		return p, model.Errorf(model.UnsupportedPhoto,
			"The file is a TIFF with %s, which cannot be read. Save it as an RGB TIFF with LZW compression, or as a JPEG.", kind)
	}
	return p, nil
}

// unreadable names what the page has that can't be decoded, if anything.
func (p tiffPage) unreadable() string {
	isJPEG := p.compression == tiffJPEG
	switch {
	case !isJPEG && tiffDecompressors[p.compression] == nil:
		return cmp.Or(otherTIFFCompressions[p.compression], fmt.Sprint("type ", p.compression)) + " compression"
	case p.compression == tiffGroup3 && p.number(tagGroup3Options, 0) != 0:
		return "two-dimensional or padded CCITT Group 3 compression"
	case tiffColourSamples[p.photometric] == 0 || p.photometric == tiffYCbCr && !isJPEG:
		return "colours other than grey, RGB or CMYK"
	case p.number(tagSampleFormat, 1) != 1:
		return "floating-point or signed samples"
	case p.samples > maxTIFFSamples:
		return fmt.Sprint(p.samples, " channels")
	case slices.ContainsFunc(p.numbers(tagBitsPerSample, int64(p.samples)), func(bits int64) bool { return bits != int64(p.bits) }):
		return "channels of different depths"
	case !slices.Contains([]int{1, 2, 4, 8, 16}, p.bits) || p.bits == 16 && p.photometric == tiffPalette:
		return fmt.Sprint(p.bits, " bits a sample")
	case isJPEG && (p.inPlanes() || p.samples != 3 && (p.samples != 1 || p.photometric != tiffBlackIsZero)):
		return "JPEG compression of other than plain grey or RGB"
	default:
		return ""
	}
}

// inPlanes reports whether each channel has blocks of its own.
func (p tiffPage) inPlanes() bool { return p.samples > 1 && p.number(tagPlanar, 1) == 2 }

func isPreview(d tiffDirectory) bool { return d.number(tagSubfileType, 0)&1 != 0 }

// isRaw finds a camera's raw file, such as a DNG, NEF or ARW. Most are TIFF files whose first picture is a small
// preview, with the sensor's data in a directory below it.
func isRaw(first tiffDirectory) bool {
	below := first.numbers(tagSubDirectories, maxTIFFPreviews)
	isSensor := func(d tiffDirectory) bool {
		photometric := d.number(tagPhotometric, 0)
		return photometric == tiffSensor || photometric == tiffLinearRaw
	}
	return first.has(tagDNGVersion) || isSensor(first) || len(below) > 0 && (isPreview(first) || !first.has(tagWidth)) ||
		slices.ContainsFunc(below, func(offset int64) bool { return isSensor(first.directoryAt(offset)) })
}

func errRaw() error {
	return model.Errorf(model.UnsupportedPhoto, "The file is a camera's raw file. Export it as a JPEG first.")
}
