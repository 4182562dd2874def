package photo

import (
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
	return m.start(inMemory(file), item, int64(len(file)))
}

// start returns at most so many of an item's bytes, or nil if they are not all in the file.
func (m heifMeta) start(file section, item uint32, most int64) (content []byte) {
	for id, extents := range m.locations(file) {
		if id != item {
			continue
		}
		for _, extent := range extents {
			if extent.length == 0 {
				return nil
			}
			content = append(content, extent.read(0, most-int64(len(content)))...)
		}
		break
	}
	return content
}

// locations yields the runs of bytes that make up each item, in a slice that it reuses. One that is out of bounds is empty.
func (m heifMeta) locations(file section) iter.Seq2[uint32, []section] {
	return func(yield func(uint32, []section) bool) {
		var extents []section
		const inMeta = 1
		table, own := child(fields(m), "iloc"), inMemory(child(fields(m), "idat"))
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
			extents = extents[:0]
			for range count {
				table.take(indexSize)
				extents = append(extents, within(from, base+table.wideNumber(offsetSize), table.wideNumber(lengthSize)))
			}
			if !yield(id, extents) {
				return
			}
		}
	}
}

// within returns a run of bytes, which is empty unless all of it is there. A length of 0 means all the rest.
func within(data section, start, length uint64) section {
	switch size := uint64(data.length); {
	case start > size || length > size-start:
		return section{}
	case length == 0:
		return data.from(int64(start))
	default:
		return data.part(int64(start), int64(length))
	}
}

// metadata returns the first item of a type that describes the primary item, or nil. XMP has the type mime.
func (m heifMeta) metadata(file section, kind string) []byte {
	primary, types := m.primary(), m.types()
	for id, describes := range m.references("cdsc") {
		if describes == primary && types[id] == kind {
			return m.start(file, id, maxMetadataBytes)
		}
	}
	return nil
}

func (m heifMeta) exif(file section) tiffDirectory {
	block := fields(m.metadata(file, "Exif"))
	padding := block.wideNumber(4)
	return readEXIF(within(inMemory(block), padding, 0))
}
