package photo

import (
	"encoding/binary"
	"iter"
)

// fields reads big-endian numbers from the front of a box. Past the end it reads zeros.
type fields []byte

func (f *fields) take(size int) []byte {
	taken := (*f)[:min(size, len(*f))]
	*f = (*f)[len(taken):]
	return taken
}

func (f *fields) number(size int) uint32 { return uint32(f.wideNumber(size)) }

func (f *fields) wideNumber(size int) (n uint64) {
	taken := f.take(size)
	for _, b := range taken {
		n = n<<8 | uint64(b)
	}
	return n << (8 * (size - len(taken)))
}

// idSize reads a full box's version and flags. Item ids have 2 bytes before version `wideFrom`, then 4.
func (f *fields) idSize(wideFrom uint32) (size int, flags uint32) {
	version, flags := f.number(1), f.number(3)
	if version >= wideFrom {
		return 4, flags
	}
	return 2, flags
}

// boxes yields the type and body of each box of ISO/IEC 14496-12, and stops at one that does not fit.
func boxes(data fields) iter.Seq2[string, fields] {
	return func(yield func(string, fields) bool) {
		for len(data) >= 8 {
			kind, header, size := boxHeader(data, int64(len(data)))
			if size == 0 || !yield(kind, data[header:size]) {
				return
			}
			data = data[size:]
		}
	}
}

// boxHeader reads a box's type, where its body starts and where it ends. The end is 0 if the box needs more than room.
func boxHeader(start fields, room int64) (kind string, body, end int64) {
	size, kind, body := uint64(start.number(4)), string(start.take(4)), 8
	switch size {
	case 0:
		size = uint64(room)
	case 1:
		size, body = start.wideNumber(8), 16
	}
	if size < uint64(body) || size > uint64(room) {
		return kind, 0, 0
	}
	return kind, body, int64(size)
}

// findBox is child for a file that is not in memory.
func findBox(rest section, kind string) section {
	for {
		found, body, end := boxHeader(rest.read(0, 16), rest.length)
		if end == 0 || found == kind {
			return rest.part(body, end-body)
		}
		rest = rest.from(end)
	}
}

// child returns the body of the first box of a type, or nil.
func child(parent fields, kind string) fields {
	for found, body := range boxes(parent) {
		if found == kind {
			return body
		}
	}
	return nil
}

// heifMeta is the boxes within the meta box of a HEIC or AVIF file (ISO/IEC 23008-12).
// It shares the file's bytes.
type heifMeta fields

func readHEIFMeta(file []byte) heifMeta {
	meta := child(file, "meta")
	meta.take(4)
	return heifMeta(meta)
}

// primaryID returns the bytes that contain the id of the item to show.
func (m heifMeta) primaryID() fields {
	box := child(fields(m), "pitm")
	size, _ := box.idSize(1)
	return box.take(size)
}

func (m heifMeta) primary() uint32 {
	id := m.primaryID()
	return id.number(len(id))
}

// makePrimary rewrites the file so that it shows another item, hidden or not.
func (m heifMeta) makePrimary(item uint32) {
	id := m.primaryID()
	copy(id, binary.BigEndian.AppendUint32(nil, item)[4-len(id):])
	for entry := range m.entries() {
		header := entry
		if size, _ := entry.idSize(3); len(entry) > 0 && entry.number(size) == item {
			header[3] &^= 1
		}
	}
}

// references yields the two ends of each reference of a type.
func (m heifMeta) references(kind string) iter.Seq2[uint32, uint32] {
	return func(yield func(from, to uint32) bool) {
		all := child(fields(m), "iref")
		size, _ := all.idSize(1)
		for found, body := range boxes(all) {
			from := body.number(size)
			body.take(2)
			for found == kind && len(body) >= size {
				if !yield(from, body.number(size)) {
					return
				}
			}
		}
	}
}

// properties yields the type and body of an item's properties, in the order in which they apply.
func (m heifMeta) properties(item uint32) iter.Seq2[string, fields] {
	return func(yield func(string, fields) bool) {
		iprp := child(fields(m), "iprp")
		var kinds []string
		var bodies []fields
		for kind, body := range boxes(child(iprp, "ipco")) {
			kinds, bodies = append(kinds, kind), append(bodies, body)
		}
		links := child(iprp, "ipma")
		idSize, flags := links.idSize(1)
		indexSize := 1 + int(flags&1)
		links.take(4)
		for len(links) > 0 {
			id := links.number(idSize)
			indices := fields(links.take(int(links.number(1)) * indexSize))
			if id != item {
				continue
			}
			for len(indices) > 0 {
				// The top bit says whether the property is essential, and indices start at 1.
				i := int(indices.number(indexSize)&(1<<(8*indexSize-1)-1)) - 1
				if i >= 0 && i < len(kinds) && !yield(kinds[i], bodies[i]) {
					return
				}
			}
			return // An item is listed once. Reading on would let a small file repeat a large property without end.
		}
	}
}
