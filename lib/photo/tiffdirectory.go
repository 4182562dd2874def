package photo

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// tiffTag numbers a field of a TIFF directory. An EXIF block is a TIFF file with no picture, so it has them too.
type tiffTag uint16

// maxTIFFFields is far above the hundred or so that a camera writes in one directory.
const maxTIFFFields = 1024

// tiffTypeBytes is the size of one value of each type of field. An unknown type has none.
var tiffTypeBytes = [...]int64{1: 1, 2: 1, 3: 2, 4: 4, 5: 8, 6: 1, 7: 1, 8: 2, 9: 4, 10: 8, 11: 4, 12: 8, 13: 4, 16: 8, 17: 8, 18: 8}

// tiffDirectory is a table of fields (TIFF 6.0, section 2). A field that is damaged reads as one that is missing.
type tiffDirectory struct {
	file      section
	bigEndian bool
	// pointerBytes is the size of a count or an offset: 4, or 8 in a BigTIFF.
	pointerBytes int64
	// table is the fields, as they lie in the file.
	table []byte
	// end is the offset just after the table.
	end int64
}

// firstDirectory returns that of the first page of a TIFF file, or the main one of an EXIF block.
func firstDirectory(file section) tiffDirectory {
	d := tiffDirectory{file: file, bigEndian: file.hasPrefix("MM"), pointerBytes: 4}
	if !d.bigEndian && !file.hasPrefix("II") {
		return d
	}
	if isBigTIFF(file.read(0, 4)) {
		d.pointerBytes = 8
	}
	return d.directoryAt(d.integer(file.read(d.pointerBytes, d.pointerBytes)))
}

func isBigTIFF(head []byte) bool {
	return bytes.HasPrefix(head, []byte("II+\x00")) || bytes.HasPrefix(head, []byte("MM\x00+"))
}

func (d tiffDirectory) directoryAt(offset int64) tiffDirectory {
	countBytes := int64(2)
	if d.pointerBytes == 8 {
		countBytes = 8
	}
	d.table, d.end = nil, d.file.length
	if offset > 0 {
		count := min(d.integer(d.file.read(offset, countBytes)), maxTIFFFields)
		d.table = d.file.read(offset+countBytes, count*d.fieldBytes())
		d.end = offset + countBytes + int64(len(d.table))
	}
	return d
}

// next returns the directory of the next page, which is empty if there is none.
func (d tiffDirectory) next() tiffDirectory {
	return d.directoryAt(d.integer(d.file.read(d.end, d.pointerBytes)))
}

// fieldBytes is for a tag, a type, a count, and the values or their offset.
func (d tiffDirectory) fieldBytes() int64 { return 4 + 2*d.pointerBytes }

// integer reads a number of up to 8 bytes. One that is too large for any file reads as 0.
func (d tiffDirectory) integer(b []byte) int64 {
	var wide [8]byte
	if copy(wide[:], b); d.bigEndian {
		slices.Reverse(wide[:len(b)])
	}
	if n := binary.LittleEndian.Uint64(wide[:]); n < 1<<32 {
		return int64(n)
	}
	return 0
}

// field returns a field's values and the size of each.
func (d tiffDirectory) field(tag tiffTag) (values section, each int64) {
	for field := range slices.Chunk(d.table, int(d.fieldBytes())) {
		if int64(len(field)) < d.fieldBytes() || d.integer(field[:2]) != int64(tag) {
			continue
		}
		kind, count, value := d.integer(field[2:4]), d.integer(field[4:4+d.pointerBytes]), field[4+d.pointerBytes:]
		if kind >= int64(len(tiffTypeBytes)) {
			break
		}
		each = tiffTypeBytes[kind]
		if count*each <= d.pointerBytes {
			return inMemory(value[:count*each]), each
		}
		return d.file.part(d.integer(value), count*each), each
	}
	return section{}, 0
}

func (d tiffDirectory) has(tag tiffTag) bool {
	values, _ := d.field(tag)
	return values.length > 0
}

// numbers returns a field's first values, whatever their integer type: writers differ on it.
func (d tiffDirectory) numbers(tag tiffTag, most int64) (numbers []int64) {
	values, each := d.field(tag)
	for value := range slices.Chunk(values.read(0, most*each), int(max(each, 1))) {
		numbers = append(numbers, d.integer(value))
	}
	return numbers
}

// number returns a field's first value.
func (d tiffDirectory) number(tag tiffTag, otherwise int64) int64 {
	if numbers := d.numbers(tag, 1); len(numbers) > 0 {
		return numbers[0]
	}
	return otherwise
}

func (d tiffDirectory) bytes(tag tiffTag, most int64) []byte {
	values, _ := d.field(tag)
	return values.read(0, most)
}

// text returns the start of a field, with no padding and no NULs.
func (d tiffDirectory) text(tag tiffTag) string {
	const most = 128
	return string(bytes.TrimSpace(bytes.ReplaceAll(d.bytes(tag, most), []byte{0}, nil)))
}
