package qr

import (
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"strings"
	"testing"

	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"
)

var links = []string{
	"http://192.168.0.23:8080/",
	"https://jogak.example.org/join/ACDEFGHJ",
	"https://jogak.example.org/signin/ACDEFGHJKLMN?next=" + strings.Repeat("%2F%EC%A1%B0", 40),
}

// scan reads a code with ZXing, which shares no code with the library that drew it.
func scan(t *testing.T, picture image.Image) string {
	t.Helper()
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	if err != nil {
		t.Fatal(err)
	}
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, nil)
	if err != nil {
		t.Fatal(err)
	}
	return result.GetText()
}

func TestThePNGScansAsItsLinkAndHasAMargin(t *testing.T) {
	for _, link := range links {
		url, err := DataURL(link)
		if err != nil {
			t.Fatal(err)
		}
		picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(strings.TrimPrefix(url, "data:image/png;base64,"))))
		if err != nil {
			t.Fatal(err)
		}
		if got := scan(t, picture); got != link {
			t.Errorf("scanned %s, want %s", got, link)
		}
		isDark := func(xy int) bool { return color.GrayModel.Convert(picture.At(xy, xy)) == color.Gray{} }
		if isDark(31) || !isDark(32) {
			t.Error("the code does not start 4 modules from the corner")
		}
	}
}

func TestTheTerminalsCodeScansAsItsLink(t *testing.T) {
	const cellWidth = 6
	for _, link := range links {
		text, err := Text(link)
		if err != nil {
			t.Fatal(err)
		}
		// White on black, in cells twice as tall as they are wide.
		lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
		screen := image.NewGray(image.Rect(0, 0, len([]rune(lines[0]))*cellWidth, len(lines)*2*cellWidth))
		for y := range screen.Rect.Dy() {
			line, filled := []rune(lines[y/(2*cellWidth)]), []string{"█▀", "█▄"}[y/cellWidth%2]
			for x := range screen.Rect.Dx() {
				if strings.ContainsRune(filled, line[x/cellWidth]) {
					screen.Set(x, y, color.White)
				}
			}
		}
		if got := scan(t, screen); got != link {
			t.Errorf("scanned %s, want %s", got, link)
		}
	}
}

func TestTextThatNoCodeCanHoldIsAnError(t *testing.T) {
	if _, err := DataURL(strings.Repeat("x", 3000)); err == nil {
		t.Error("3,000 bytes were drawn")
	}
}
