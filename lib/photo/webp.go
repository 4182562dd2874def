package photo

import (
	"bytes"
	"encoding/binary"
	"image"
	"iter"
	"slices"

	"golang.org/x/image/webp"
)

// openWebP gives the decoder a still picture made of the first frame, because the decoder cannot read an animation.
func openWebP(data []byte) (source, error) {
	var src source
	var frame image.Rectangle
	var alpha, pixels []byte
	keep := func(kind string, body []byte) {
		switch {
		case pixels != nil:
		case kind == "ALPH":
			alpha = riffChunk(kind, body)
		case kind == "VP8 " || kind == "VP8L":
			pixels = riffChunk(kind, body)
		}
	}
	for kind, body := range riffChunks(data[min(len(data), 12):]) {
		switch {
		case kind == "VP8X" && len(body) >= 10:
			src.size = webpPair(body[4:]).Add(image.Pt(1, 1))
		case kind == "ICCP":
			src.space.icc = body
		case kind == "EXIF":
			src.orientation = exifOrientation(body)
		case kind == "ANMF" && len(body) >= 16 && pixels == nil:
			frame.Min = webpPair(body).Mul(2)
			for kind, body := range riffChunks(body[16:]) {
				keep(kind, body)
			}
		default:
			keep(kind, body)
		}
	}

	still := riffChunk("RIFF", []byte("WEBP"), pixels)
	config, err := webp.DecodeConfig(bytes.NewReader(still))
	if err != nil {
		return source{}, err
	}
	frame.Max = frame.Min.Add(image.Pt(config.Width, config.Height))
	src.size = image.Pt(max(src.size.X, frame.Max.X), max(src.size.Y, frame.Max.Y))
	if alpha != nil && string(pixels[:4]) == "VP8 " {
		const hasAlpha = 0x10
		width, height := config.Width-1, config.Height-1
		header := []byte{hasAlpha, 0, 0, 0, byte(width), byte(width >> 8), 0, byte(height), byte(height >> 8), 0}
		still = riffChunk("RIFF", []byte("WEBP"), riffChunk("VP8X", header), alpha, pixels)
	}
	src.cost = decodeCost{Fixed: 3 * int64(len(still)), Picture: 1.5}
	if alpha != nil || string(pixels[:4]) == "VP8L" {
		src.cost.Picture, src.cost.Scratch = 4, 4
	}
	if frame.Size() != src.size {
		src.cost.Picture += 4
	}
	src.decode = func() (image.Image, error) {
		picture, err := webp.Decode(bytes.NewReader(still))
		if err != nil {
			return nil, err
		}
		switch lossy := picture.(type) {
		case *image.YCbCr:
			chromaCoding{limited: true}.toJFIF(lossy)
		case *image.NYCbCrA:
			chromaCoding{limited: true}.toJFIF(&lossy.YCbCr)
		}
		return onCanvas(picture, frame.Min, src.size), nil
	}
	return src, nil
}

// webpPair reads two numbers of three bytes.
func webpPair(b []byte) image.Point {
	return image.Pt(int(b[0])|int(b[1])<<8|int(b[2])<<16, int(b[3])|int(b[4])<<8|int(b[5])<<16)
}

// riffChunks stops at a chunk that does not fit, so a photo is still read when the metadata at its end is cut off.
func riffChunks(data []byte) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for len(data) >= 8 {
			end := 8 + int64(binary.LittleEndian.Uint32(data[4:]))
			if end > int64(len(data)) || !yield(string(data[:4]), data[8:end]) {
				return
			}
			data = data[min(end+end%2, int64(len(data))):]
		}
	}
}

func riffChunk(kind string, parts ...[]byte) []byte {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	header, padding := binary.LittleEndian.AppendUint32([]byte(kind), uint32(length)), make([]byte, length%2)
	return slices.Concat(slices.Concat([][]byte{header}, parts, [][]byte{padding})...)
}
