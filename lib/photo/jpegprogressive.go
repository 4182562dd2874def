package photo

import "slices"

// A progressive JPEG gives each block's coefficients over several scans: some places at a time, and first their
// high bits and then one more bit in each scan (T.81, G.1.2).

// gatheredPerBlock is how many coefficients are kept of each block. How a scan refines the slowest ones depends
// on which of the others are zero, so all are kept unless the mean is enough.
func gatheredPerBlock(edge int) int {
	if edge == 1 {
		return 1
	}
	return 64
}

// gather reads what a scan has of the block with a number.
func (d *reducedJPEG) gather(scan *jpegScan, p *reducedPlane, number int) (ok bool) {
	block := p.gathered[number*gatheredPerBlock(d.edge):]
	switch {
	case scan.first > 0 && scan.refines:
		return d.refineBand(scan, p.otherTable, block[scan.first:scan.last+1])
	case scan.first > 0:
		return d.readBand(scan, p.otherTable, block[scan.first:scan.last+1])
	case scan.refines:
		block[0] |= int16(d.bits.take(1) << scan.shift)
		return true
	default:
		difference, ok := d.bits.difference(p.meanTable)
		p.lastMean += difference
		block[0] = int16(p.lastMean << scan.shift)
		return ok
	}
}

// readBand reads the high bits of a run of coefficients.
func (d *reducedJPEG) readBand(scan *jpegScan, table *huffmanTable, band []int16) (ok bool) {
	for at := uint(0); at < uint(len(band)) && scan.emptyBlocks == 0; at++ {
		code, value := d.bits.symbol(table)
		if code == 0 {
			return false
		}
		if code.endsBlock() {
			scan.emptyBlocks = d.countEmptyBlocks(code)
		} else if at += code.zeros(); at < uint(len(band)) {
			band[at] = int16(value << scan.shift)
		}
	}
	scan.emptyBlocks = max(scan.emptyBlocks-1, 0)
	return true
}

// countEmptyBlocks reads how many blocks, starting with the rest of this one, have no new coefficient.
func (d *reducedJPEG) countEmptyBlocks(code huffmanCode) int32 {
	return 1<<code.zeros() + d.bits.take(code.zeros())
}

// refineBand reads one more bit of a run of coefficients. Symbols place those that stop being zero.
func (d *reducedJPEG) refineBand(scan *jpegScan, table *huffmanTable, band []int16) (ok bool) {
	for len(band) > 0 && scan.emptyBlocks == 0 {
		code, sign := d.bits.symbol(table)
		if code == 0 || code.size() > 1 {
			return false
		}
		if code.endsBlock() {
			scan.emptyBlocks = d.countEmptyBlocks(code)
		} else if band = d.refineUpTo(band, code.zeros(), scan.shift); len(band) > 0 {
			band[0], band = int16(sign<<scan.shift), band[1:]
		}
	}
	if scan.emptyBlocks > 0 {
		scan.emptyBlocks--
		d.refineUpTo(band, 64, scan.shift)
	}
	return true
}

// refineUpTo passes over so many zeros, and reads a bit for each other coefficient on the way. It returns
// the band from the next zero on.
func (d *reducedJPEG) refineUpTo(band []int16, zeros uint, shift uint8) []int16 {
	for i, value := range band {
		switch {
		case value > 0:
			band[i] += int16(d.bits.take(1) << shift)
		case value < 0:
			band[i] -= int16(d.bits.take(1) << shift)
		case zeros == 0:
			return band[i:]
		default:
			zeros--
		}
	}
	return nil
}

// drawGathered turns a progressive file's coefficients into samples.
func (d *reducedJPEG) drawGathered() {
	for i := range d.planes {
		p, number := &d.planes[i], 0
		for block := range slices.Chunk(p.gathered, gatheredPerBlock(d.edge)) {
			for place, value := range block[:lastPlace[d.edge]+1] {
				d.block[place] = int32(value)
			}
			d.drawBlock(p, number%p.across, number/p.across)
			number++
		}
	}
}
