package photo

import (
	"bytes"
	"encoding/binary"
	"image"

	"golang.org/x/image/webp"
)

var webpLayout = chunkLayout{
	kindAt: 0, lengthAt: 4, order: binary.LittleEndian, trailer: func(length int64) int64 { return length % 2 },
	pixels: "ANMF", metadata: []string{"EXIF", "XMP "},
}

func outlineWebP(file section) (outline, error) {
	var canvas, corner image.Point
	var exif, xmp section
	var still []byte
	keep := func(kind string, body section) {
		if still == nil && (kind == "VP8 " || kind == "VP8L") {
			const frameHeaderBytes = 10
			still = riffChunk("RIFF", []byte("WEBP"), riffChunk(kind, body.read(0, frameHeaderBytes)))
		}
	}
	for kind, body := range webpLayout.chunks(file.from(12)) {
		switch {
		case kind == "VP8X" && body.length >= 10:
			canvas = webpPair(body.read(4, 6)).Add(image.Pt(1, 1))
		case kind == "EXIF":
			exif = body
		case kind == "XMP ":
			xmp = body
		case kind == "ANMF" && body.length >= 16 && still == nil:
			corner = webpPair(body.read(0, 6)).Mul(2)
			for kind, body := range webpLayout.chunks(body.from(16)) {
				keep(kind, body)
			}
		default:
			keep(kind, body)
		}
	}
	frame, err := webp.DecodeConfig(bytes.NewReader(still))
	size := image.Pt(max(canvas.X, corner.X+frame.Width), max(canvas.Y, corner.Y+frame.Height))
	return turnedByEXIF(size, metadata{exif: readEXIF(exif), xmp: xmp.read(0, maxMetadataBytes)}), err
}
