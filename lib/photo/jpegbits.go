package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
)

var errBadScan = errors.New("a scan of the JPEG is damaged or cut off")

const (
	// windowBytes is how much of a scan is kept ready to read. It fits a processor's fastest cache.
	windowBytes = 8 << 10
	// blockMargin is more than the bytes that one block can take: 64 symbols of 32 bits, and a read of 8 bytes ahead.
	blockMargin = 512
)

// scanBits reads the coded data of a scan. It copies a window of it without the zero that follows each 0xff,
// so that the loops over symbols can take eight bytes at once and check nothing.
type scanBits struct {
	// ahead has the next bits at its top, of which count are known to be there.
	ahead uint64
	count uint
	// at is the first byte of the window that is not counted in ahead, and end is where the window's data stops.
	at, end uint
	// rest is the part of the file that has not been copied. atMarker is true when it has no more coded data.
	rest     []byte
	atMarker bool
	window   [windowBytes + blockMargin]byte
}

func (b *scanBits) start(coded []byte) {
	b.ahead, b.count, b.at, b.end, b.rest, b.atMarker = 0, 0, 0, 0, coded, false
}

// restart moves past the restart marker with a number from 0 to 7, which must be the next marker.
func (b *scanBits) restart(number int) error {
	for rest := b.rest; len(rest) >= 2; rest = rest[1:] {
		if rest[0] != 0xff || rest[1] == 0 || rest[1] == 0xff {
			continue
		}
		if int(rest[1]) != markerRST0+number {
			break
		}
		b.start(rest[2:])
		return nil
	}
	return errBadScan
}

// prepareBlock makes sure that a whole block can be read from the window. Past the scan's end that gives zeros.
func (b *scanBits) prepareBlock() {
	if b.at+blockMargin > b.end && !b.atMarker {
		b.slide()
	}
}

func (b *scanBits) slide() {
	b.at, b.end = 0, uint(copy(b.window[:], b.window[b.at:b.end]))
	for b.end < windowBytes && !b.atMarker {
		run := b.rest[:min(len(b.rest), int(windowBytes-b.end))]
		plain, _, found := bytes.Cut(run, []byte{0xff})
		b.end += uint(copy(b.window[b.end:], plain))
		b.rest = b.rest[len(plain):]
		if found && len(b.rest) >= 2 && b.rest[1] == 0 {
			b.window[b.end] = 0xff
			b.end, b.rest = b.end+1, b.rest[2:]
		} else {
			b.atMarker = found || len(b.rest) == 0
		}
	}
	clear(b.window[b.end:][:blockMargin])
}

// overran reports whether more bits have been read than the scan has.
func (b *scanBits) overran() bool { return 8*b.at > 8*b.end+b.count }

// topUp returns ahead, count and at with 56 bits or more in ahead. The loops over symbols keep
// these three in variables of their own, which stay in registers.
func (b *scanBits) topUp(ahead uint64, count, at uint) (uint64, uint, uint) {
	return ahead | binary.BigEndian.Uint64(b.window[at:at+8])>>(count&63), count | 56, at + (63-count)>>3
}

// take reads a number of up to 16 bits.
func (b *scanBits) take(bits uint) int32 {
	ahead, count, at := b.topUp(b.ahead, b.count, b.at)
	b.ahead, b.count, b.at = ahead<<bits, count-bits, at
	return int32(ahead >> (64 - bits))
}

// symbol reads a code, which is 0 if there is none, and the value that follows it.
func (b *scanBits) symbol(table *huffmanTable) (_ huffmanCode, value int32) {
	ahead, count, at := b.topUp(b.ahead, b.count, b.at)
	code := table.lookUp(ahead)
	length, size := code.length(), code.size()
	ahead <<= length
	b.ahead, b.count, b.at = ahead<<size, count-length-size, at
	return code, signedValue(ahead, size)
}

// difference reads how much a block's mean differs from that of the block before.
func (b *scanBits) difference(table *huffmanTable) (_ int32, ok bool) {
	code, value := b.symbol(table)
	return value, code != 0 && code.zeros() == 0
}

// signedValue reads a number of size bits from the top of ahead. Those that start with a 0 are negative (T.81, F.2.2.1).
func signedValue(ahead uint64, size uint) int32 {
	negative := int32(^int64(ahead) >> 63)
	return int32(ahead>>32>>((32-size)&63)) + negative&(1-1<<(size&31))
}

// coefficients reads the 63 coefficients that follow a block's mean. It stores those up to the place last, in
// zigzag order, and passes over the others. It may store some of those too.
func (b *scanBits) coefficients(table *huffmanTable, block *[64]int32, last uint) (ok bool) {
	ahead, count, at := b.ahead, b.count, b.at
	for place := uint(1); place < 64; place++ {
		ahead, count, at = b.topUp(ahead, count, at)
		if place > last {
			// A leap is safe if the block can't have ended within it.
			leap := table.leaps[ahead>>(64-leapBits)]
			if next := place + uint(leap.places); next < 64 {
				ahead, count = ahead<<(leap.bits&63), count-uint(leap.bits&63)
				if leap.bits&leapEndsBlock != 0 {
					break
				}
				place = next - 1
				continue
			}
		}
		code := table.lookUp(ahead)
		length, size := code.length(), code.size()
		if length == 0 {
			return false
		}
		ahead, count = ahead<<length, count-length-size
		if code.endsBlock() {
			break
		}
		place += code.zeros()
		block[min(place, 63)] = signedValue(ahead, size)
		ahead <<= size
	}
	b.ahead, b.count, b.at = ahead, count, at
	return true
}
