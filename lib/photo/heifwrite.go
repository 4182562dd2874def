package photo

import (
	"encoding/binary"
	"image"
	"slices"
)

// codedItem is an item to write to a HEIC file. Its properties are whole boxes.
type codedItem struct {
	kind       string
	content    []byte
	properties [][]byte
}

// reference links an item to others. Items are numbered from 1, in the order in which they are written.
func reference(kind string, from int, to ...int) []byte {
	return box(kind, be16(from, len(to)), be16(to...))
}

// writeHEIC returns a file that shows the first of its items.
func writeHEIC(items []codedItem, references ...[]byte) []byte {
	const wideIndices, entryVersion, fourByteSizes = 1, 2 << 24, 0x4400
	brands := box("ftyp", []byte("heic\x00\x00\x00\x00mif1heic"))
	var contents, locations, entries, properties, links [][]byte
	at := len(brands) + 8
	for i, item := range items {
		id := i + 1
		contents = append(contents, item.content)
		locations = append(locations, be16(id, 0, 1), be32(at, len(item.content)))
		at += len(item.content)
		entries = append(entries, box("infe", be32(entryVersion), be16(id, 0), []byte(item.kind+"\x00")))
		links = append(links, be16(id), []byte{byte(len(item.properties))})
		for _, property := range item.properties {
			properties = append(properties, property)
			links = append(links, be16(len(properties)))
		}
	}
	return slices.Concat(brands, box("mdat", contents...), box("meta", be32(0),
		box("hdlr", be32(0, 0), []byte("pict"), make([]byte, 13)),
		box("pitm", be32(0), be16(1)),
		box("iloc", be32(0), be16(fourByteSizes, len(items)), slices.Concat(locations...)),
		box("iinf", be32(0), be16(len(items)), slices.Concat(entries...)),
		box("iref", be32(0), slices.Concat(references...)),
		box("iprp", box("ipco", properties...), box("ipma", be32(wideIndices, len(items)), slices.Concat(links...)))))
}

// gridItem joins tiles, left to right and then downwards, into a picture of a size.
func gridItem(rows, columns int, size image.Point, properties ...[]byte) codedItem {
	const wideSize = 1
	layout := append([]byte{0, wideSize, byte(rows - 1), byte(columns - 1)}, be32(size.X, size.Y)...)
	return codedItem{kind: "grid", content: layout, properties: append([][]byte{ispe(size)}, properties...)}
}

// tilesOfGrid says that the first item is made of so many that follow it.
func tilesOfGrid(count int) []byte {
	tiles := make([]int, count)
	for i := range tiles {
		tiles[i] = i + 2
	}
	return reference("dimg", 1, tiles...)
}

func be16(values ...int) (out []byte) {
	for _, v := range values {
		out = binary.BigEndian.AppendUint16(out, uint16(v))
	}
	return out
}

func be32(values ...int) (out []byte) {
	for _, v := range values {
		out = binary.BigEndian.AppendUint32(out, uint32(v))
	}
	return out
}

func box(kind string, parts ...[]byte) []byte {
	body := slices.Concat(parts...)
	return slices.Concat(be32(8+len(body)), []byte(kind), body)
}

func ispe(size image.Point) []byte { return box("ispe", be32(0, size.X, size.Y)) }
