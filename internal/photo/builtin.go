package photo

import (
	"image"
	"image/color"
	"sync"
)

// BuiltIn returns the picture that is played when nobody gives a photo. Callers share its bytes.
func BuiltIn() Copy { return builtIn() }

var builtIn = sync.OnceValue(func() Copy {
	picture := image.NewRGBA(image.Rect(0, 0, 1600, 1200))
	for y := range 1200 {
		for x := range 1600 {
			picture.SetRGBA(x, y, color.RGBA{uint8(x * 255 / 1600), uint8(y * 255 / 1200), uint8((x + 2*y) / 3), 0xff})
		}
	}
	drawn, err := newCopy(picture)
	if err != nil {
		panic(err) // Encoding to memory fails only for a size that JPEG cannot hold.
	}
	return drawn
})
