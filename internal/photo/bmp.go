package photo

import (
	"bytes"
	"image"

	"github.com/jsummers/gobmp"
)

func openBMP(data []byte) (source, error) {
	config, err := gobmp.DecodeConfig(bytes.NewReader(data))
	return source{
		size:   image.Pt(config.Width, config.Height),
		decode: func() (image.Image, error) { return gobmp.Decode(bytes.NewReader(data)) },
	}, err
}
