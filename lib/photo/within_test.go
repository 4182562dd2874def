package photo

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"
)

func TestACopyThatTakesTooManyBytesIsGivenFewerPixels(t *testing.T) {
	grain := image.NewGray(image.Rect(0, 0, 400, 200))
	_, _ = rand.NewChaCha8([32]byte{}).Read(grain.Pix)
	file := pngWith(t, grain)
	whole := prepare(t, file)
	within := func(maxBytes int) Copy {
		made, err := newStudio().PrepareWithin(t.Context(), bytes.NewReader(file), LongEdge(400), maxBytes)
		must(t, err)
		return made
	}
	if made := within(len(whole.JPEG)); made.Width != 400 {
		t.Errorf("a copy that just fits is %d pixels wide, want 400", made.Width)
	}
	quarter := len(whole.JPEG) / 4
	if made := within(quarter); len(made.JPEG) > quarter || made.Width < 180 || made.Height != (made.Width+1)/2 {
		t.Errorf("within %d bytes the copy takes %d, and is %d×%d", quarter, len(made.JPEG), made.Width, made.Height)
	}
}
