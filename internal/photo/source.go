package photo

import (
	"image"

	"github.com/jogak-game/jogak/model"
)

// maxEdge is JPEG's own limit. Beyond it, a strip one pixel wide would pass MaxPixels
// and cost gigabytes in filter weights.
const maxEdge = 65535

// source is an upload whose header has been read, and whose pixels have not.
type source struct {
	format      string
	size        image.Point
	orientation orientation
	space       colourSpace
	decode      func() (image.Image, error)
	// inWorker is set when decode must not run in the server's own process.
	inWorker bool
}

// inspect reads the header of an upload, and refuses what it can without decoding.
func inspect(data []byte) (src source, err error) {
	if len(data) == 0 {
		return source{}, model.Errorf(model.UnsupportedPhoto, "The file is empty.")
	}
	format := formatOf(data)
	open, ok := openers[format]
	if !ok {
		return source{}, model.Errorf(model.UnsupportedPhoto,
			"The file's format is %s. Use a JPEG, PNG, HEIC, AVIF, WebP, GIF or BMP photo.", format)
	}
	defer refuseOnPanic(format, &err)
	if src, err = open(data); err != nil {
		return source{}, refusal(format, err)
	}
	src.format = format
	return src, src.checkSize()
}

func (s source) checkSize() error {
	width, height := s.size.X, s.size.Y
	switch {
	case width <= 0 || height <= 0:
		return errDamaged(s.format)
	case width > maxEdge || height > maxEdge || int64(width)*int64(height) > MaxPixels:
		return model.Errorf(model.PhotoTooLarge, "The photo is %d×%d pixels. The limit is %d megapixels, and %d pixels a side.",
			width, height, MaxPixels/1_000_000, maxEdge)
	default:
		return nil
	}
}

// develop decodes the pixels and makes the game copy. It shrinks first, so that the later steps
// cost the same for a photo of any size.
func (s source) develop() (_ Copy, err error) {
	defer refuseOnPanic(s.format, &err)
	full, err := s.decode()
	if err != nil {
		return Copy{}, refusal(s.format, err)
	}
	small := shrink(full, fit(full.Bounds().Size(), longEdge))
	return newCopy(s.orientation.apply(s.space.toSRGB(small)))
}

// refusal keeps a decoder's own words away from the player.
func refusal(format string, err error) error {
	if model.CodeOf(err).IsRefusal() {
		return err
	}
	return errDamaged(format)
}

func refuseOnPanic(format string, err *error) {
	if recover() != nil {
		*err = errDamaged(format)
	}
}

func errDamaged(format string) error {
	return model.Errorf(model.UnsupportedPhoto, "The file is a damaged %s, or a kind of %[1]s that cannot be read.", format)
}
