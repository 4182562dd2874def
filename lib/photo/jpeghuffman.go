package photo

import "errors"

var errBadTable = errors.New("a table of the JPEG is damaged or missing")

const (
	longestCode = 16
	// shortCodeBits and leapBits are the lengths of the indexes of the two tables that nearly every look-up uses.
	shortCodeBits = 10
	leapBits      = 12
	// leapEndsBlock is set in the bits of a leap whose last symbol ends the block.
	leapEndsBlock = 0x80
)

// huffmanCode has a code's length in its high byte and its symbol in the low one. It is 0 for bits that are no code.
type huffmanCode uint16

func (c huffmanCode) length() uint { return uint(c>>8) & 31 }

// zeros is how many coefficients of zero come before this one, and size is how many bits of its value follow the code.
func (c huffmanCode) zeros() uint { return uint(c>>4) & 15 }
func (c huffmanCode) size() uint  { return uint(c) & 15 }

// endsBlock reports whether all of the block's other coefficients are zero.
func (c huffmanCode) endsBlock() bool { return c.size() == 0 && c.zeros() != 15 }

// leap passes over several coefficients without working out their values. Most of a reduced decode is spent so.
type leap struct{ bits, places uint8 }

// huffmanTable finds a symbol from the bits at the top of a word.
type huffmanTable struct {
	short [1 << shortCodeBits]huffmanCode
	leaps [1 << leapBits]leap
	// Codes rise with their length. Filled out to 16 bits, those of each length are below its limit.
	limits [longestCode + 1]uint32
	// offsets turn a code of each length into its index in symbols.
	offsets [longestCode + 1]int32
	symbols [256]byte
}

// read takes the number of codes of each length and then their symbols (T.81, B.2.4.2), and returns what follows them.
func (t *huffmanTable) read(body []byte) (rest []byte, _ error) {
	if len(body) < longestCode {
		return nil, errBadTable
	}
	*t = huffmanTable{}
	code, total := 0, 0
	for length := 1; length <= longestCode; length++ {
		count := int(body[length-1])
		t.offsets[length] = int32(total - code)
		code, total = code+count, total+count
		if code > 1<<length {
			return nil, errBadTable
		}
		t.limits[length] = uint32(code) << (longestCode - length)
		code *= 2
	}
	if body = body[longestCode:]; total > min(len(body), len(t.symbols)) {
		return nil, errBadTable
	}
	copy(t.symbols[:], body[:total])
	for i := range t.short {
		if found := t.search(uint64(i)<<(64-shortCodeBits), 1); found.length() <= shortCodeBits {
			t.short[i] = found
		}
	}
	return body[total:], nil
}

func (t *huffmanTable) lookUp(ahead uint64) huffmanCode {
	if code := t.short[ahead>>(64-shortCodeBits)]; code != 0 {
		return code
	}
	return t.search(ahead, shortCodeBits+1)
}

// search tries each length from the shortest that the code may have.
func (t *huffmanTable) search(ahead uint64, shortest int) huffmanCode {
	top := uint32(ahead >> (64 - longestCode))
	for length := shortest; length <= longestCode; length++ {
		if top < t.limits[length] {
			return huffmanCode(length)<<8 | huffmanCode(t.symbols[byte(int32(top>>(longestCode-length))+t.offsets[length])])
		}
	}
	return 0
}

// planLeaps finds, for each index, the symbols whose codes lie wholly in it. With none, the leap is too long to be taken.
func (t *huffmanTable) planLeaps() {
	for i := range t.leaps {
		var bits, places, ends uint
		for bits < leapBits && ends == 0 {
			code := t.lookUp(uint64(i) << (64 - leapBits) << bits)
			if code == 0 || bits+code.length() > leapBits {
				break
			}
			if bits += code.length() + code.size(); code.endsBlock() {
				ends = leapEndsBlock
			} else {
				places += code.zeros() + 1
			}
		}
		if bits == 0 {
			places = 64
		}
		t.leaps[i] = leap{bits: uint8(bits | ends), places: uint8(places)}
	}
}
