package photo

import (
	"encoding/binary"
	"fmt"
	"image"
	"slices"
	"testing"
)

// withEXIF writes a file whose first item has an EXIF block, after the 6 bytes that an iPhone puts before it.
func withEXIF(items []codedItem, tiles, exif []byte) []byte {
	block := codedItem{kind: "Exif", content: slices.Concat(be32(6), []byte("Exif\x00\x00"), exif)}
	file := writeHEIC(append(items, block), tiles, reference("cdsc", len(items)+1, 1))
	if items[0].kind == "av01" {
		copy(child(file, "ftyp"), "avif\x00\x00\x00\x00mif1avif")
	}
	return file
}

func TestAHEIFIsTurnedByEXIFUnlessAPropertyGivesItsWayUp(t *testing.T) {
	part := image.Rect(28, 36, 228, 156)
	type layout struct {
		size   image.Point
		stored quarters
		write  func(properties ...[]byte) (items []codedItem, tiles []byte)
	}
	single := func(name string, size image.Point, first ...[]byte) layout {
		return layout{size, colourful, func(properties ...[]byte) ([]codedItem, []byte) {
			return []codedItem{itemOf(t, name, slices.Concat(first, properties)...)}, nil
		}}
	}
	for name, l := range map[string]layout{
		"HEIC":         single("plain.heic", testSize),
		"cropped HEIC": single("plain.heic", part.Size(), clap(testSize, part)),
		"AVIF":         single("plain.avif", testSize),
		"cropped AVIF": single("plain.avif", part.Size(), clap(testSize, part)),
		"cropped grid": {testSize, colourful.reversed(), func(properties ...[]byte) ([]codedItem, []byte) {
			return inBands(t, "plain.heic", properties...)
		}},
	} {
		// Which stored quarter comes where, by EXIF's value. From 5 on, the picture is on its side.
		shown := [][4]int{1: {0, 1, 2, 3}, {1, 0, 3, 2}, {3, 2, 1, 0}, {2, 3, 0, 1}, {0, 2, 1, 3}, {2, 0, 3, 1}, {3, 1, 2, 0}, {1, 3, 0, 2}}
		check := func(what string, exif []byte, as int, properties ...[]byte) {
			t.Run(name+"/"+what, func(t *testing.T) {
				items, tiles := l.write(properties...)
				file, size, order := withEXIF(items, tiles, exif), orientation{swap: as >= 5}.turn(l.size), shown[as]
				if src, err := inspect(file); err != nil || src.upright != size {
					t.Errorf("the header gives %v and %v, want %v", src.upright, err, size)
				}
				checkPicture(t, developHere(t, file).JPEG, size, quarters{l.stored[order[0]], l.stored[order[1]], l.stored[order[2]], l.stored[order[3]]})
			})
		}
		for value := 1; value <= 8; value++ {
			check(fmt.Sprint(value), exifWith(binary.BigEndian, value), value)
		}
		sideways := exifWith(binary.LittleEndian, 6)
		check("both", sideways, 6, box("irot", []byte{3}))
		check("irot of 0", sideways, 1, box("irot", []byte{0}))
		check("imir", sideways, 2, box("imir", []byte{1}))
		check("damaged EXIF", sideways[:12], 1)
	}
}
