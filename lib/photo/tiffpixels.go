package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"io"
	"math/bits"
	"slices"
)

// The pixels are put together here because golang.org/x/image/tiff misses much of what scanners save: 4-bit pictures,
// an infrared channel, JPEG compression and CMYK. It also takes separate planes for one, and scrambles them.

// The values of tagExtraSamples that mean transparency.
const (
	tiffPremultipliedAlpha = 1
	tiffAlpha              = 2
)

var errTIFFBlocks = errors.New("the strips or tiles do not make up the picture")

// tiffCanvas is a picture of 8 bits a channel that is being filled.
type tiffCanvas struct {
	draw.Image
	pix        []byte
	pixelBytes int
	// channels lists, for each sample of a stored pixel, the bytes of the picture's pixel that it sets.
	channels [maxTIFFSamples][]int
	// levels turn a sample's value into a byte, for each sample.
	levels [maxTIFFSamples][256]byte
}

// alpha returns the kind of transparency that follows a grey or RGB pixel's colour, or 0.
func (p tiffPage) alpha() int64 {
	kind := p.number(tagExtraSamples, 0)
	if kind > tiffAlpha || p.samples == tiffColourSamples[p.photometric] || p.photometric > tiffRGB {
		return 0
	}
	return kind
}

func (p tiffPage) pixelBytes() int {
	if tiffColourSamples[p.photometric] == 1 && p.alpha() == 0 {
		return 1
	}
	return 4
}

func (p tiffPage) cost() decodeCost {
	cost := decodeCost{Picture: float64(p.pixelBytes())}
	if p.compression == tiffJPEG {
		// A block is copied, decoded to three planes, and joined if they are RGB.
		cost.Fixed, cost.Scratch = p.file.length, 7*float64(pixelsOf(p.block))/float64(max(pixelsOf(p.size), 1))
	}
	return cost
}

func (p tiffPage) newCanvas() *tiffCanvas {
	c := &tiffCanvas{pixelBytes: p.pixelBytes()}
	c.pix = bytes.Repeat([]byte{0xff}, p.size.X*p.size.Y*c.pixelBytes)
	rgba := image.RGBA{Pix: c.pix, Stride: p.size.X * c.pixelBytes, Rect: image.Rectangle{Max: p.size}}
	switch {
	case p.photometric == tiffPalette:
		c.Image = &image.Paletted{Pix: c.pix, Stride: rgba.Stride, Rect: rgba.Rect, Palette: p.palette()}
	case c.pixelBytes == 1:
		c.Image = (*image.Gray)(&rgba)
	case p.photometric == tiffCMYK:
		c.Image = (*image.CMYK)(&rgba)
	case p.alpha() == tiffAlpha:
		c.Image = (*image.NRGBA)(&rgba)
	default:
		c.Image = &rgba
	}

	colours := tiffColourSamples[p.photometric]
	for sample := range colours {
		c.channels[sample] = []int{sample}
	}
	if p.alpha() != 0 {
		c.channels[colours] = []int{3}
		if colours == 1 {
			c.channels[0] = []int{0, 1, 2}
		}
	}

	most := 1<<min(p.bits, 8) - 1
	for sample := range p.samples {
		for value := range most + 1 {
			level := value * 255 / most
			switch {
			case sample == 0 && p.photometric == tiffPalette:
				level = value
			case sample == 0 && p.photometric == tiffWhiteIsZero:
				level = 255 - level
			}
			c.levels[sample][value] = byte(level)
		}
	}
	return c
}

// palette reads all the reds, then the greens and then the blues.
func (p tiffPage) palette() color.Palette {
	palette := make(color.Palette, 1<<p.bits)
	n := len(palette)
	values := p.numbers(tagColourMap, int64(3*n))
	for i := range palette {
		palette[i] = color.RGBA64{uint16(values[i]), uint16(values[n+i]), uint16(values[2*n+i]), 0xffff}
	}
	return palette
}

func (p tiffPage) decode() (image.Image, error) {
	offsetsTag, lengthsTag := tagStripOffsets, tagStripByteCounts
	if p.has(tagTileOffsets) {
		offsetsTag, lengthsTag = tagTileOffsets, tagTileByteCounts
	}
	planes := 1
	if p.inPlanes() {
		planes = p.samples
	}
	across, down := (p.size.X+p.block.X-1)/p.block.X, (p.size.Y+p.block.Y-1)/p.block.Y
	count := int64(across*down) * int64(planes)
	offsets, lengths := p.numbers(offsetsTag, count), p.numbers(lengthsTag, count)
	if int64(len(offsets)) < count || p.photometric == tiffPalette && len(p.numbers(tagColourMap, 3<<p.bits)) < 3<<p.bits {
		return nil, errTIFFBlocks
	}

	canvas := p.newCanvas()
	for i, offset := range offsets {
		length := p.file.length // Some writers leave the lengths out.
		if i < len(lengths) {
			length = lengths[i]
		}
		corner := image.Pt(i%across*p.block.X, i/across%down*p.block.Y)
		area := image.Rectangle{Max: p.block}.Add(corner).Intersect(canvas.Bounds())
		var err error
		if coded := p.file.read(offset, length); p.compression == tiffJPEG {
			err = p.drawJPEG(canvas, area, coded)
		} else {
			err = p.drawRows(canvas, area, coded, i/(across*down), p.samples/planes)
		}
		if err != nil {
			return nil, err
		}
	}
	return canvas.Image, nil
}

// drawRows decodes a block a row at a time. The block has some samples of each pixel, from the one numbered first.
func (p tiffPage) drawRows(canvas *tiffCanvas, area image.Rectangle, coded []byte, first, samples int) error {
	if p.number(tagFillOrder, 1) == 2 {
		coded = slices.Clone(coded)
		for i, b := range coded {
			coded[i] = bits.Reverse8(b)
		}
	}
	rows, err := tiffDecompressors[p.compression](coded, p.block)
	if err != nil {
		return err
	}
	row, values := make([]byte, (p.block.X*samples*p.bits+7)/8), make([]byte, p.block.X*samples)
	// Only LZW and Deflate store differences. With other compressions the field is to be ignored.
	differences := p.number(tagPredictor, 1) == 2 && slices.Contains([]int64{tiffLZW, tiffDeflate, tiffOldDeflate}, p.compression)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		if _, err := io.ReadFull(rows, row); err != nil {
			return err
		}
		if differences {
			p.addUp(row, samples)
		}
		p.unpack(values, row)
		pixels := canvas.pix[(y*p.size.X+area.Min.X)*canvas.pixelBytes:]
		for sample := range samples {
			levels := &canvas.levels[first+sample]
			for _, channel := range canvas.channels[first+sample] {
				for x := range area.Dx() {
					pixels[x*canvas.pixelBytes+channel] = levels[values[x*samples+sample]]
				}
			}
		}
	}
	return nil
}

// addUp restores a row in which each sample is stored as its difference from that of the pixel before.
func (p tiffPage) addUp(row []byte, samples int) {
	if p.bits != 16 {
		for i := samples; i < len(row); i++ {
			row[i] += row[i-samples]
		}
		return
	}
	var order binary.ByteOrder = binary.LittleEndian
	if p.bigEndian {
		order = binary.BigEndian
	}
	for i := 2 * samples; i < len(row); i += 2 {
		order.PutUint16(row[i:], order.Uint16(row[i:])+order.Uint16(row[i-2*samples:]))
	}
}

// unpack gives each sample a byte of its own. Of 16 bits it keeps the high 8.
func (p tiffPage) unpack(values, row []byte) {
	switch p.bits {
	case 8:
		copy(values, row)
	case 16:
		if !p.bigEndian {
			row = row[1:]
		}
		for i := range values {
			values[i] = row[2*i]
		}
	default:
		for i := range values {
			values[i] = row[i*p.bits/8] << (i * p.bits % 8) >> (8 - p.bits)
		}
	}
}

// drawJPEG decodes a block that is a JPEG file, but for the tables that all blocks share.
func (p tiffPage) drawJPEG(canvas *tiffCanvas, area image.Rectangle, coded []byte) error {
	// Adobe's segment, which tells the decoder that the channels are not YCbCr.
	const plainChannels = "\xff\xee\x00\x0eAdobe\x00\x64\x00\x00\x00\x00\x00"
	start, end := []byte{0xff, markerSOI}, []byte{0xff, markerEOI}
	var channels []byte
	if p.photometric == tiffRGB {
		channels = []byte(plainChannels)
	}
	tables := bytes.TrimSuffix(bytes.TrimPrefix(p.bytes(tagJPEGTables, maxMetadataBytes), start), end)
	block, err := openJPEG(slices.Concat(start, channels, tables, bytes.TrimPrefix(coded, start)))
	// A writer may round a block up to whole units of JPEG.
	const unit = 16
	if err != nil || block.size.X < area.Dx() || block.size.Y < area.Dy() || pixelsOf(block.size) > pixelsOf(p.block.Add(image.Pt(unit, unit))) {
		return errTIFFBlocks
	}
	picture, err := block.decode()
	if err != nil {
		return err
	}
	draw.Draw(canvas.Image, area, picture, image.Point{}, draw.Src)
	return nil
}
