package photo

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/jogak-game/jogak/lib/photo/scene"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

var thumbnailSize = image.Pt(480, 360)

// looked measures a picture, and passes its look through JSON as storage does.
func looked(t testing.TB, picture image.Image) (stored model.Look) {
	t.Helper()
	look, err := LookOf(jpegWith(t, picture))
	must(t, err)
	encoded, err := json.Marshal(look)
	must(t, err)
	if must(t, json.Unmarshal(encoded, &stored)); len(encoded) > 512 {
		t.Errorf("a look takes %d bytes", len(encoded))
	}
	return stored
}

func flawOf(t testing.TB, picture image.Image) model.Flaw {
	t.Helper()
	return looked(t, picture).Flaw(image.Pt(4000, 3000), false)
}

func drawn(size image.Point, at func(x, y int) color.Color) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			picture.Set(x, y, at(x, y))
		}
	}
	return picture
}

func filled(c color.Color) *image.RGBA {
	return drawn(thumbnailSize, func(int, int) color.Color { return c })
}

func scaled(picture *image.RGBA, part image.Rectangle, size image.Point) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: size})
	xdraw.CatmullRom.Scale(out, out.Rect, picture, part, draw.Src, nil)
	return out
}

// smeared leaves a picture with the detail of one that is so many times narrower and lower.
func smeared(picture *image.RGBA, across, down int) *image.RGBA {
	size := picture.Rect.Size()
	small := scaled(picture, picture.Rect, image.Pt(size.X/across, size.Y/down))
	return scaled(small, small.Rect, size)
}

// levelled maps black to one level and white to another.
func levelled(picture *image.RGBA, black, white int) *image.RGBA {
	level := func(v uint8) uint8 { return uint8(min(black+int(v)*(white-black)/255, 255)) }
	return drawn(picture.Rect.Size(), func(x, y int) color.Color {
		c := picture.RGBAAt(x, y)
		return color.RGBA{level(c.R), level(c.G), level(c.B), 255}
	})
}

func greyed(picture image.Image) *image.Gray {
	grey := image.NewGray(picture.Bounds())
	draw.Draw(grey, grey.Rect, picture, image.Point{}, draw.Src)
	return grey
}

// strewn draws squares of bright colours at random, within an area.
func strewn(picture *image.RGBA, area image.Rectangle, seed uint64, count, side int) *image.RGBA {
	random := rand.New(rand.NewPCG(seed, 0))
	level := func() uint8 { return uint8(60 + random.IntN(196)) }
	for range count {
		at := area.Min.Add(image.Pt(random.IntN(area.Dx()), random.IntN(area.Dy())))
		draw.Draw(picture, image.Rect(0, 0, side, side).Add(at), image.NewUniform(color.RGBA{level(), level(), level(), 255}), image.Point{}, draw.Src)
	}
	return picture
}

func sky() *image.RGBA {
	return drawn(thumbnailSize, func(_, y int) color.Color { return color.RGBA{uint8(80 + y/5), uint8(130 + y/6), 220, 255} })
}

// withText writes a line of text every so many pixels.
func withText(page *image.RGBA, ink color.Color, every int) *image.RGBA {
	for y := 20; y < page.Rect.Dy(); y += every {
		writer := font.Drawer{Dst: page, Src: image.NewUniform(ink), Face: basicfont.Face7x13, Dot: fixed.P(20, y)}
		writer.DrawString(strings.Repeat("See you at seven, with the cake. ", 3)[y%7:][:60])
	}
	return page
}

func TestWhatMakesAPoorPuzzle(t *testing.T) {
	picture := scene.Draw(thumbnailSize)
	all, middle := picture.Rect, image.Rect(160, 110, 320, 250)
	noise := randomBytes(thumbnailSize.X * thumbnailSize.Y)
	paper := drawn(thumbnailSize, func(x, y int) color.Color { return color.Gray{uint8(190 + x/16 + int(noise[y*thumbnailSize.X+x])/32)} })
	for name, test := range map[string]struct {
		picture image.Image
		want    model.Flaw
	}{
		"a drawing":                      {picture, ""},
		"a faded black-and-white scan":   {greyed(levelled(picture, 70, 210)), ""},
		"a dim room":                     {levelled(picture, 0, 130), ""},
		"a subject on a soft background": {strewn(smeared(picture, 16, 16), middle, 1, 30, 20), ""},
		"lights at night":                {strewn(filled(color.Gray{6}), image.Rect(0, 100, 480, 360), 1, 600, 4), ""},
		"shapes on a gradient":           {strewn(sky(), all, 1, 25, 50), ""},
		"noise":                          {&image.Gray{Pix: noise, Stride: thumbnailSize.X, Rect: all}, ""},
		"one colour":                     {filled(color.RGBA{200, 40, 40, 255}), model.Blank},
		"a bird in the sky":              {strewn(sky(), middle, 1, 3, 20), model.Blank},
		"a photo of a page":              {withText(paper, color.Black, 13), model.Blank},
		"underexposed":                   {levelled(picture, 0, 40), model.Dark},
		"out of focus":                   {smeared(picture, 8, 8), model.Blurred},
		"shaken":                         {smeared(picture, 12, 1), model.Blurred},
		"a screen":                       {withText(filled(color.White), color.Black, 30), model.Screenshot},
		"a dark screen":                  {withText(filled(color.Gray{30}), color.White, 30), model.Screenshot},
		"one pixel":                      {image.NewRGBA(image.Rect(0, 0, 1, 1)), model.Dark},
		"a line":                         {picture.SubImage(image.Rect(0, 0, 480, 1)), model.Blank},
	} {
		if got := flawOf(t, test.picture); got != test.want {
			look := looked(t, test.picture)
			look.Sketch = nil
			t.Errorf("%s is %q, want %q: %+v", name, got, test.want, look)
		}
	}
	if _, err := LookOf([]byte("no JPEG")); err == nil {
		t.Error("text has a look")
	}
}

func nearCopiesOf(picture *image.RGBA) map[string]image.Image {
	size := picture.Rect.Size()
	margin := size.Div(25)
	return map[string]image.Image{
		"resized":        scaled(picture, picture.Rect, size.Div(2)),
		"brightened":     levelled(picture, 10, 275),
		"cropped":        scaled(picture, image.Rectangle{Min: margin, Max: size.Sub(margin)}, size),
		"the next frame": scaled(picture, image.Rectangle{Min: margin, Max: size}, size),
	}
}

func TestNearCopies(t *testing.T) {
	picture := scene.Draw(thumbnailSize)
	look := looked(t, picture)
	for name, changed := range nearCopiesOf(picture) {
		if other := looked(t, changed); !look.IsNearCopyOf(other) || !other.IsNearCopyOf(look) {
			t.Errorf("%s, it is not a near copy", name)
		}
	}
	meadow := func(seed uint64) *image.RGBA {
		picture, ground := sky(), image.Rect(0, 200, 480, 360)
		draw.Draw(picture, ground, image.NewUniform(color.RGBA{60, 140, 50, 255}), image.Point{}, draw.Src)
		return strewn(picture, ground, seed, 40, 10)
	}
	for name, pair := range map[string][2]image.Image{
		"two meadows":      {meadow(1), meadow(2)},
		"two flat colours": {filled(color.Gray{100}), filled(color.Gray{140})},
		"mirrored":         {picture, mirrorLeftRight.apply(picture)},
	} {
		if looked(t, pair[0]).IsNearCopyOf(looked(t, pair[1])) {
			t.Errorf("%s: they are near copies", name)
		}
	}
}

// The labels were given by a model that looked at the photos.
func TestLooksOfRealPhotos(t *testing.T) {
	skipUnderRace(t)
	folder, studio := need.RealPhotos(t), newStudio()
	thumbnail := func(name string) *image.RGBA {
		made, err := studio.Prepare(t.Context(), bytes.NewReader(readFile(t, filepath.Join(folder, name))), LongEdge(640))
		must(t, err)
		return decodeRGBA(t, made.Thumbnail)
	}
	if got := flawOf(t, thumbnail("ph_arrow.heic")); got != model.Blank {
		t.Errorf("an arrow on a sheet of paper is %q", got)
	}
	seen := map[string]model.Look{}
	for _, name := range []string{"gps_nikon.jpg", "orient_1.jpg", "pixel_ultrahdr.jpg", "progressive.jpg", "samsung_j3.jpg", "webp_lossy.webp"} {
		picture := thumbnail(name)
		for want, changed := range map[model.Flaw]image.Image{"": picture, model.Dark: levelled(picture, 0, 40), model.Blurred: smeared(picture, 10, 10)} {
			if got := flawOf(t, changed); got != want {
				t.Errorf("%s is %q, want %q", name, got, want)
			}
		}
		look := looked(t, picture)
		for how, changed := range nearCopiesOf(picture) {
			if !look.IsNearCopyOf(looked(t, changed)) {
				t.Errorf("%s, %s, is not a near copy", name, how)
			}
		}
		for other, otherLook := range seen {
			if look.IsNearCopyOf(otherLook) {
				t.Errorf("%s is a near copy of %s", name, other)
			}
		}
		seen[name] = look
	}
}

func BenchmarkLookOf(b *testing.B) {
	thumbnail := builtIn(b, usualSize).Thumbnail
	for b.Loop() {
		_, err := LookOf(thumbnail)
		must(b, err)
	}
}
