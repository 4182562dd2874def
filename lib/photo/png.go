package photo

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"image"
	"image/png"
	"io"
)

const (
	pngSignature = "\x89PNG\r\n\x1a\n"
	pngEnd       = "\x00\x00\x00\x00IEND\xae\x42\x60\x82"
)

// openPNG gives the decoder only the chunks that contain pixels, because it refuses a whole file
// for a bad checksum in any chunk.
func openPNG(data []byte) (source, error) {
	var src source
	pixels := append(make([]byte, 0, len(data)+len(pngEnd)), pngSignature...)
	var profile []byte
	for rest := data[min(len(data), len(pngSignature)):]; len(rest) >= 12; {
		length := int64(binary.BigEndian.Uint32(rest)) + 12
		kind := string(rest[4:8])
		if length > int64(len(rest)) || kind == "IEND" {
			break
		}
		switch body := rest[8 : length-4]; kind {
		case "IHDR", "PLTE", "tRNS", "IDAT":
			pixels = append(pixels, rest[:length]...)
		case "eXIf":
			src.orientation = exifOrientation(body)
		case "iCCP":
			profile = body
		case "cICP":
			if len(body) == 4 {
				src.space.primaries, src.space.transfer = body[0], body[1]
			}
		}
		rest = rest[length:]
	}
	// In PNG, cICP outranks a profile.
	if src.space.primaries == 0 {
		src.space.icc = inflateProfile(profile)
	}
	pixels = append(pixels, pngEnd...)

	config, err := png.DecodeConfig(bytes.NewReader(pixels))
	src.size = image.Pt(config.Width, config.Height)
	src.cost = pngCost(pixels)
	src.decode = func() (image.Image, error) { return png.Decode(bytes.NewReader(pixels)) }
	return src, err
}

// pngCost reads IHDR, which is the first chunk.
func pngCost(file []byte) decodeCost {
	const depthAt, colourTypeAt, interlaceAt, withPalette = 24, 25, 28, 3
	if len(file) <= interlaceAt {
		return decodeCost{}
	}
	// Grey is counted as colour, which it becomes when it has transparency.
	cost := decodeCost{Fixed: int64(len(file)), Picture: 4}
	switch {
	case file[colourTypeAt] == withPalette:
		cost.Picture = 1
	case file[depthAt] == 16:
		cost.Picture = 8
	}
	if file[interlaceAt] != 0 {
		cost.Scratch = cost.Picture // Each pass is decoded by itself, and then merged.
	}
	return cost
}

// inflateProfile reads an iCCP chunk: a name, a NUL, the method 0, and the deflated profile.
func inflateProfile(chunk []byte) []byte {
	_, deflated, _ := bytes.Cut(chunk, []byte{0, 0})
	inflater, err := zlib.NewReader(bytes.NewReader(deflated))
	if err != nil {
		return nil
	}
	profile, err := io.ReadAll(io.LimitReader(inflater, maxProfileBytes))
	if err != nil {
		return nil
	}
	return profile
}
