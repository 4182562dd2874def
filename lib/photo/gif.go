package photo

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
)

func openGIF(data []byte) (source, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(data))
	size := image.Pt(config.Width, config.Height)
	// An interlaced frame is decoded and then copied. One that does not fill the picture needs a canvas too.
	return source{size: size, cost: decodeCost{Picture: 5, Scratch: 1}, decode: func() (image.Image, error) {
		frame, err := gif.Decode(bytes.NewReader(data))
		if err != nil {
			return nil, err
		}
		return onCanvas(frame, frame.Bounds().Min, size), nil
	}}, err
}

// onCanvas places an animation's first frame, which may cover only a part of the picture.
func onCanvas(frame image.Image, at, size image.Point) image.Image {
	if frame.Bounds().Size() == size {
		return frame
	}
	canvas := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(canvas, canvas.Rect.Add(at), frame, frame.Bounds().Min, draw.Src)
	return canvas
}

func outlineGIF(file section) (outline, error) {
	config, err := gif.DecodeConfig(bytes.NewReader(file.read(0, headBytes)))
	size := image.Pt(config.Width, config.Height)
	return outline{size: size, upright: size}, err
}
