package photo

import (
	"bytes"
	"encoding/binary"
	"image"

	"github.com/jsummers/gobmp"
)

func openBMP(data []byte) (source, error) {
	config, err := gobmp.DecodeConfig(bytes.NewReader(data))
	return source{
		size:   image.Pt(config.Width, config.Height),
		space:  colourSpace{icc: bmpProfile(data)},
		cost:   decodeCost{Picture: 4},
		decode: func() (image.Image, error) { return gobmp.Decode(bytes.NewReader(data)) },
	}, err
}

// bmpProfile returns the ICC profile that a version 5 header can point to, or nil.
func bmpProfile(data []byte) []byte {
	const fileHeaderSize, v5HeaderSize, spaceAt, profileAt = 14, 124, 56, 112
	header := data[min(len(data), fileHeaderSize):]
	number := func(at int) int64 { return int64(binary.LittleEndian.Uint32(header[at:])) }
	if len(header) < v5HeaderSize || number(0) != v5HeaderSize || string(header[spaceAt:spaceAt+4]) != "DEBM" {
		return nil
	}
	start, end := number(profileAt), number(profileAt)+number(profileAt+4)
	if end > int64(len(header)) {
		return nil
	}
	return header[start:end]
}

func outlineBMP(file section) (outline, error) {
	config, err := gobmp.DecodeConfig(bytes.NewReader(file.read(0, headBytes)))
	size := image.Pt(config.Width, config.Height)
	return outline{size: size, upright: size, uncompressed: true}, err
}
