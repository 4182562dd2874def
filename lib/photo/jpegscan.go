package photo

import (
	"image"
	"slices"
)

// jpegScan is one pass over some of the planes.
type jpegScan struct {
	planes []*reducedPlane
	// first and last are the places in the zigzag of the coefficients that are wanted from it.
	first, last uint
	// A progressive file's scan gives them without their lowest shift bits, or refines them by one bit.
	refines bool
	shift   uint8
	// emptyBlocks is how many of the next blocks have no new coefficient in a progressive scan.
	emptyBlocks int32
}

// readScan takes a header as T.81 has it in B.2.3, and the coded data after it.
func (d *reducedJPEG) readScan(header, coded []byte) error {
	if len(header) < 6 || header[0] > maxComponents || len(header) != 4+2*int(header[0]) {
		return errBadScan
	}
	band := header[len(header)-3:]
	scan := jpegScan{last: lastPlace[d.edge]}
	if d.progressive {
		scan = jpegScan{first: uint(band[0]), last: uint(band[1]), refines: band[2]>>4 != 0, shift: band[2] & 15}
		if scan.first > 0 && d.edge == 1 {
			return nil // The means alone give an eighth.
		}
		if scan.last > 63 || scan.first > scan.last {
			return errBadScan
		}
	}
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
	units := d.units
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
				restarts, sinceRestart, scan.emptyBlocks = restarts+1, 0, 0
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
						if !d.readBlock(&scan, p, column, row) || d.bits.overran() {
							return errBadScan
						}
					}
				}
			}
		}
	}
	return nil
}

func (d *reducedJPEG) readBlock(scan *jpegScan, p *reducedPlane, column, row int) (ok bool) {
	d.bits.prepareBlock()
	if d.progressive {
		return d.gather(scan, p, row*p.across+column)
	}
	difference, ok := d.bits.difference(p.meanTable)
	if !ok || !d.bits.coefficients(p.otherTable, &d.block, scan.last) {
		return false
	}
	p.lastMean += difference
	d.block[0] = p.lastMean
	d.drawBlock(p, column, row)
	return true
}

// drawBlock turns d.block into samples of a plane, and clears it.
func (d *reducedJPEG) drawBlock(p *reducedPlane, column, row int) {
	block, steps, stride := &d.block, &d.steps[p.table&3], p.across*d.edge
	out := p.samples[(row*stride+column)*d.edge:]
	switch d.edge {
	case 1:
		out[0] = sampleOf(block[0] * steps[0])
	case 2:
		drawBlock2(out, stride, block, steps)
		clear(block[:lastPlace[2]+1])
	case 4:
		drawBlock4(out, stride, block, steps)
		clear(block[:lastPlace[4]+1])
	default:
		drawBlock8(out, stride, block, steps)
		clear(block[:])
	}
}
