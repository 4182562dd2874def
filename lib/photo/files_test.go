package photo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"
)

// paint fills the quarters of any kind of picture.
func paint[P draw.Image](picture P, colours quarters) P {
	for i, c := range colours {
		draw.Draw(picture, quarterOf(picture.Bounds().Size(), i), image.NewUniform(color.RGBA{c[0], c[1], c[2], 255}), image.Point{}, draw.Src)
	}
	return picture
}

func painted(size image.Point, colours quarters) *image.RGBA {
	return paint(image.NewRGBA(image.Rectangle{Max: size}), colours)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func jpegWith(t testing.TB, picture image.Image, segments ...[]byte) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, jpeg.Encode(&file, picture, &jpeg.Options{Quality: 95}))
	return slices.Insert(file.Bytes(), 2, slices.Concat(segments...)...)
}

func segment(marker byte, header string, body []byte) []byte {
	return slices.Concat([]byte{0xff, marker}, be16(2+len(header)+len(body)), []byte(header), body)
}

// afterIHDR is where a PNG's other chunks begin.
const afterIHDR = 33

func pngWith(t testing.TB, picture image.Image, chunks ...[]byte) []byte {
	t.Helper()
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	return slices.Insert(file.Bytes(), afterIHDR, slices.Concat(chunks...)...)
}

func pngChunk(kind string, body []byte) []byte {
	checked := append([]byte(kind), body...)
	return slices.Concat(be32(len(body)), checked, be32(int(crc32.ChecksumIEEE(checked))))
}

func iCCP(t testing.TB, profile []byte) []byte {
	t.Helper()
	body := bytes.NewBufferString("name\x00\x00")
	deflater := zlib.NewWriter(body)
	_, err := deflater.Write(profile)
	must(t, err)
	must(t, deflater.Close())
	return pngChunk("iCCP", body.Bytes())
}

// webpWith adds chunks to a test file in the simple layout.
func webpWith(t testing.TB, name string, chunks ...[]byte) []byte {
	t.Helper()
	header := riffChunk("VP8X", []byte{0x28, 0, 0, 0, byte(testSize.X - 1), 0, 0, byte(testSize.Y - 1), 0, 0})
	return riffChunk("RIFF", []byte("WEBP"), header, readFile(t, "testdata/"+name)[12:], slices.Concat(chunks...))
}

// bmpWith writes a version 5 file of 32 bits a pixel.
func bmpWith(picture *image.RGBA, profile []byte) []byte {
	header := make([]byte, 14+124)
	copy(header, "BM")
	for at, value := range map[int]int{
		10: len(header), 14: 124, 18: picture.Rect.Dx(), 22: -picture.Rect.Dy(), 26: 1 | 32<<16,
		70: 0x4d424544, 126: 124 + len(picture.Pix), 130: len(profile),
	} {
		binary.LittleEndian.PutUint32(header[at:], uint32(value))
	}
	for p := range slices.Chunk(picture.Pix, 4) {
		header = append(header, p[2], p[1], p[0], 0)
	}
	return append(header, profile...)
}

// exifWith has a tag whose value lies outside the data, and then the orientation.
func exifWith(order binary.AppendByteOrder, orientation int) []byte {
	exif := []byte("MM")
	if order == binary.LittleEndian {
		exif = []byte("II")
	}
	exif = order.AppendUint16(order.AppendUint32(order.AppendUint16(exif, 42), 8), 2)
	entry := func(tag, kind uint16, count uint32) []byte {
		return order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, tag), kind), count)
	}
	exif = order.AppendUint32(entry(0x010f, 2, 5000), 0xfffffff0)
	return append(order.AppendUint16(entry(0x0112, 3, 1), uint16(orientation)), make([]byte, 6)...)
}
