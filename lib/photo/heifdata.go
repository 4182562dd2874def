package photo

import (
	"bytes"
	"iter"
)

// maxExtents is far above the one run of bytes in which writers store an item.
const maxExtents = 64

// types gives each item's type, such as hvc1, grid or Exif.
func (m heifMeta) types() map[uint32]string {
	types := map[uint32]string{}
	for entry := range m.entries() {
		size, _ := entry.idSize(3)
		id := entry.number(size)
		entry.take(2)
		types[id] = string(entry.take(4))
	}
	return types
}

// entries yields the box that describes each item.
func (m heifMeta) entries() iter.Seq[fields] {
	return func(yield func(fields) bool) {
		all := child(fields(m), "iinf")
		countSize, _ := all.idSize(1)
		all.take(countSize)
		for _, entry := range boxes(all) {
			if !yield(entry) {
				return
			}
		}
	}
}

// content returns an item's bytes, or nil if they are not all in the file.
func (m heifMeta) content(file []byte, item uint32) []byte {
	for id, extents := range m.locations(file) {
		if id != item {
			continue
		}
		length := 0
		for _, extent := range extents {
			if length += len(extent); extent == nil || length > len(file) {
				return nil
			}
		}
		return bytes.Join(extents, nil)
	}
	return nil
}

// locations yields the runs of bytes that make up each item. One that is out of bounds is nil.
func (m heifMeta) locations(file []byte) iter.Seq2[uint32, [][]byte] {
	return func(yield func(uint32, [][]byte) bool) {
		const inMeta = 1
		table, own := child(fields(m), "iloc"), child(fields(m), "idat")
		version := table.number(4) >> 24
		sizes := int(table.number(2))
		offsetSize, lengthSize, baseSize, indexSize := sizes>>12, sizes>>8&15, sizes>>4&15, sizes&15
		idSize, methodSize := 2, 2
		switch version {
		case 0:
			methodSize, indexSize = 0, 0
		case 2:
			idSize = 4
		}
		for table.take(idSize); len(table) > 0; {
			id, from := table.number(idSize), file
			if table.number(methodSize)&15 == inMeta {
				from = own
			}
			table.take(2)
			base, count := table.wideNumber(baseSize), table.number(2)
			if count > maxExtents {
				return
			}
			extents := make([][]byte, count)
			for i := range extents {
				table.take(indexSize)
				extents[i] = within(from, base+table.wideNumber(offsetSize), table.wideNumber(lengthSize))
			}
			if !yield(id, extents) {
				return
			}
		}
	}
}

// within returns a run of bytes, or nil. A length of 0 means all the rest.
func within(data []byte, start, length uint64) []byte {
	switch size := uint64(len(data)); {
	case start > size || length > size-start:
		return nil
	case length == 0:
		return data[start:]
	default:
		return data[start : start+length]
	}
}

// exif returns the primary item's EXIF block, or nil.
func (m heifMeta) exif(file []byte) []byte {
	primary, types := m.primary(), m.types()
	for id, describes := range m.references("cdsc") {
		if describes == primary && types[id] == "Exif" {
			block := fields(m.content(file, id))
			padding := block.wideNumber(4)
			return within(block, padding, 0)
		}
	}
	return nil
}
