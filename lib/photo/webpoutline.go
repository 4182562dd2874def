package photo

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"

	"golang.org/x/image/webp"
)

var webpLayout = chunkLayout{
	kindAt: 0, lengthAt: 4, order: binary.LittleEndian, trailer: func(length int64) int64 { return length % 2 },
	pixels: "ANMF", metadata: []string{"EXIF", "XMP "},
}

func outlineWebP(file section) (outline, error) {
	var canvas, frameEnd image.Point
	var exif, xmp section
	for kind, body := range webpLayout.chunks(file.from(12)) {
		switch {
		case kind == "VP8X" && body.length >= 10:
			canvas = webpPair(body.read(4, 6)).Add(image.Pt(1, 1))
		case kind == "EXIF":
			exif = body
		case kind == "XMP ":
			xmp = body
		case frameEnd != image.Point{}:
		case kind == "ANMF" && body.length >= 16:
			corner := webpPair(body.read(0, 6)).Mul(2)
			for kind, body := range webpLayout.chunks(body.from(16)) {
				if size := webpFrameSize(kind, body); size != (image.Point{}) {
					frameEnd = corner.Add(size)
					break
				}
			}
		default:
			frameEnd = webpFrameSize(kind, body)
		}
	}
	if frameEnd == (image.Point{}) {
		return outline{}, errors.New("there is no frame")
	}
	size := image.Pt(max(canvas.X, frameEnd.X), max(canvas.Y, frameEnd.Y))
	return turnedByEXIF(size, metadata{exif: readEXIF(exif), xmp: xmp.read(0, maxMetadataBytes)}), nil
}

// webpFrameSize is zero for a chunk that has no pixels, or is damaged.
func webpFrameSize(kind string, body section) image.Point {
	if kind != "VP8 " && kind != "VP8L" {
		return image.Point{}
	}
	const frameHeaderBytes = 10
	config, _ := webp.DecodeConfig(bytes.NewReader(riffChunk("RIFF", []byte("WEBP"), riffChunk(kind, body.read(0, frameHeaderBytes)))))
	return image.Pt(config.Width, config.Height)
}
