package photo

import (
	"encoding/binary"
	"image"
	"slices"
)

// reducedJPEG decodes a JPEG at a half, a quarter or an eighth of its size. It takes grey and YCbCr files whose frame
// the full decoder has accepted. Of a progressive file it reads only the means of the blocks, which give an eighth.
type reducedJPEG struct {
	// size is the picture's in the file, and edge is how many samples each side of a block becomes.
	size        image.Point
	edge        int
	progressive bool
	planes      []reducedPlane
	// unit is how many blocks of the fullest plane make one unit of the picture, and units is how many of those it has.
	unit, units image.Point

	steps                   [4][64]int32
	meanTables, otherTables [4]huffmanTable
	restartInterval         int
	bits                    scanBits
	// block has the coefficients of the block that is being read. Those that are kept are zero between blocks.
	block [64]int32
}

// reducedPlane is one channel of the result.
type reducedPlane struct {
	jpegComponent
	samples []byte
	stride  int
	// means has one for each block of a progressive file, until its last scan.
	means []int16

	// These are set by each scan.
	meanTable, otherTable *huffmanTable
	lastMean              int32
}

func divideUp(a, b image.Point) image.Point { return image.Pt((a.X+b.X-1)/b.X, (a.Y+b.Y-1)/b.Y) }

// reducedSize is the size of a picture whose blocks have so many samples a side.
func reducedSize(size image.Point, edge int) image.Point {
	return divideUp(size.Mul(edge), image.Pt(8, 8))
}

// reductions returns the ways to decode a grey or YCbCr file at less than its size, the smallest first.
// A file that is in any way unusual has none, and is left to the full decoder.
func (f *jpegFile) reductions(data []byte, size image.Point) (found []reduction) {
	_, isYCbCr := f.chromaRatio()
	// The scans that a progressive file's reduction passes over are not read, so only the end marker shows that they are whole.
	if !isYCbCr && len(f.components) != 1 || !f.allSent() || f.progressive && !f.hasEndMarker || len(f.segments) > maxSegments {
		return nil
	}
	edges, cost := []int{1, 2, 4}, f.cost()
	if f.progressive {
		edges, cost.Scratch = edges[:1], 2*cost.Picture
	}
	for _, edge := range edges {
		decode := func() (image.Image, error) { return f.decodeReduced(data, size, edge) }
		found = append(found, reduction{size: reducedSize(size, edge), scratch: cost.Scratch, decode: decode})
	}
	return found
}

// chromaRatio finds how three components are subsampled, if an image.YCbCr can have them so.
func (f *jpegFile) chromaRatio() (_ image.YCbCrSubsampleRatio, found bool) {
	if c := f.components; len(c) == 3 && c[1].blocks == c[2].blocks && c[1].blocks.In(image.Rect(1, 1, 5, 5)) {
		for ratio, cell := range chromaCells {
			if c[0].blocks == image.Pt(cell.X*c[1].blocks.X, cell.Y*c[1].blocks.Y) {
				return ratio, true
			}
		}
	}
	return 0, false
}

// decodeReduced decodes the file that f describes, with blocks of 1, 2 or 4 samples a side.
func (f *jpegFile) decodeReduced(data []byte, size image.Point, edge int) (image.Image, error) {
	d := &reducedJPEG{size: size, edge: edge, progressive: f.progressive, unit: f.components[0].blocks}
	d.units = divideUp(size, d.unit.Mul(8))
	for _, c := range f.components {
		plane := reducedPlane{jpegComponent: c, stride: d.units.X * c.blocks.X * edge}
		plane.samples = make([]byte, plane.stride*d.units.Y*c.blocks.Y*edge)
		if f.progressive {
			plane.means = make([]int16, len(plane.samples))
		}
		d.planes = append(d.planes, plane)
	}
	for _, s := range f.segments {
		if err := d.readSegment(s.marker, data[s.start:s.end], data[s.end:f.end]); err != nil {
			return nil, err
		}
	}
	for _, p := range d.planes {
		for i, mean := range p.means {
			p.samples[i] = sampleOf(int32(mean) * d.steps[p.table&3][0])
		}
	}
	bounds, luma := image.Rectangle{Max: reducedSize(size, edge)}, d.planes[0]
	if len(d.planes) == 1 {
		return &image.Gray{Pix: luma.samples, Stride: luma.stride, Rect: bounds}, nil
	}
	ratio, _ := f.chromaRatio()
	return &image.YCbCr{
		Y: luma.samples, Cb: d.planes[1].samples, Cr: d.planes[2].samples,
		YStride: luma.stride, CStride: d.planes[1].stride, SubsampleRatio: ratio, Rect: bounds,
	}, nil
}

func (d *reducedJPEG) readSegment(marker byte, body, following []byte) (err error) {
	switch marker {
	case markerSOS:
		return d.readScan(body, following)
	case markerDRI:
		if len(body) != 2 {
			return errBadTable
		}
		d.restartInterval = int(binary.BigEndian.Uint16(body))
	case markerDQT:
		for len(body) > 0 && err == nil {
			body, err = d.readSteps(body[0], body[1:])
		}
	case markerDHT:
		for len(body) > 0 && err == nil {
			body, err = d.readCodes(body[0], body[1:])
		}
	}
	return err
}

// readSteps reads one quantisation table, whose numbers have one byte each or two, and returns what follows it.
func (d *reducedJPEG) readSteps(kind byte, body []byte) ([]byte, error) {
	width, id := int(kind>>4)+1, kind&15
	if width > 2 || id > 3 || len(body) < 64*width {
		return nil, errBadTable
	}
	for i := range 64 {
		d.steps[id][i] = int32(body[i])
		if width == 2 {
			d.steps[id][i] = int32(binary.BigEndian.Uint16(body[2*i:]))
		}
	}
	return body[64*width:], nil
}

// readCodes reads one Huffman table, and returns what follows it.
func (d *reducedJPEG) readCodes(kind byte, body []byte) ([]byte, error) {
	class, id := kind>>4, kind&15
	if class > 1 || id > 3 {
		return nil, errBadTable
	}
	if class == 0 {
		return d.meanTables[id].read(body)
	}
	return d.otherTables[id].read(body)
}

// jpegScan is one pass over some of the planes.
type jpegScan struct {
	planes []*reducedPlane
	// In a progressive file, a scan gives the means without their lowest shift bits, or refines them by one bit.
	refines bool
	shift   uint8
}

// readScan takes a header as T.81 has it in B.2.3, and the coded data after it.
func (d *reducedJPEG) readScan(header, coded []byte) error {
	if len(header) < 6 || header[0] > maxComponents || len(header) != 4+2*int(header[0]) {
		return errBadScan
	}
	band := header[len(header)-3:]
	if d.progressive && band[0] > 0 {
		return nil
	}
	scan := jpegScan{refines: band[2]>>4 != 0, shift: band[2] & 15}
	for selector := range slices.Chunk(header[1:len(header)-3], 2) {
		i := slices.IndexFunc(d.planes, func(p reducedPlane) bool { return p.id == selector[0] })
		if i < 0 || selector[1]&^0x33 != 0 || slices.Contains(scan.planes, &d.planes[i]) {
			return errBadScan
		}
		p := &d.planes[i]
		p.meanTable, p.otherTable, p.lastMean = &d.meanTables[selector[1]>>4], &d.otherTables[selector[1]&3], 0
		if !d.progressive {
			p.otherTable.planLeaps()
		}
		scan.planes = append(scan.planes, p)
	}
	d.bits.start(coded)
	return d.readUnits(scan)
}

func (d *reducedJPEG) readUnits(scan jpegScan) error {
	units, last := d.units, lastPlace[d.edge]
	// In a scan of one plane, each block is a unit, and there are only as many as cover the picture (T.81, A.2.2).
	alone := len(scan.planes) == 1
	if blocks := scan.planes[0].blocks; alone {
		units = divideUp(image.Pt(d.size.X*blocks.X, d.size.Y*blocks.Y), d.unit.Mul(8))
	}
	restarts, sinceRestart := 0, 0
	for y := range units.Y {
		for x := range units.X {
			if sinceRestart == d.restartInterval && sinceRestart > 0 {
				if err := d.bits.restart(restarts % 8); err != nil {
					return err
				}
				restarts, sinceRestart = restarts+1, 0
				for _, p := range scan.planes {
					p.lastMean = 0
				}
			}
			sinceRestart++
			for _, p := range scan.planes {
				blocks := p.blocks
				if alone {
					blocks = image.Pt(1, 1)
				}
				for row := y * blocks.Y; row < (y+1)*blocks.Y; row++ {
					for column := x * blocks.X; column < (x+1)*blocks.X; column++ {
						if !d.readBlock(&scan, p, (row*p.stride+column)*d.edge, last) || d.bits.overran() {
							return errBadScan
						}
					}
				}
			}
		}
	}
	return nil
}

// readBlock reads the block whose first sample is at an index of its plane. It keeps the coefficients up to last.
func (d *reducedJPEG) readBlock(scan *jpegScan, p *reducedPlane, at int, last uint) (ok bool) {
	d.bits.prepareBlock()
	if d.progressive && scan.refines {
		p.means[at] |= int16(d.bits.bit() << scan.shift)
		return true
	}
	difference, ok := d.bits.difference(p.meanTable)
	p.lastMean += difference
	if d.progressive {
		p.means[at] = int16(p.lastMean << scan.shift)
		return ok
	}
	block, steps := &d.block, &d.steps[p.table&3]
	if !ok || !d.bits.coefficients(p.otherTable, block, last) {
		return false
	}
	block[0] = p.lastMean
	switch d.edge {
	case 1:
		p.samples[at] = sampleOf(block[0] * steps[0])
	case 2:
		drawBlock2(p.samples[at:], p.stride, block, steps)
		*(*[5]int32)(block[:]) = [5]int32{}
	default:
		drawBlock4(p.samples[at:], p.stride, block, steps)
		*(*[25]int32)(block[:]) = [25]int32{}
	}
	return true
}
