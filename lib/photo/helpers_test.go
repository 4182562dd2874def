package photo

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"os"
	"testing"

	"github.com/jogak-game/jogak/model"
)

type rgb [3]byte

// quarters are the colours of the top left, top right, bottom left and bottom right.
type quarters [4]rgb

var usualSize, largestSize = LongEdge(1600), Sizer(model.KeptCopySize)

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func prepare(t testing.TB, upload []byte) Copy {
	t.Helper()
	made, err := newStudio().Prepare(t.Context(), bytes.NewReader(upload), usualSize)
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func builtIn(t testing.TB, rule Sizer) Copy {
	t.Helper()
	made, err := newStudio().BuiltIn(t.Context(), rule)
	must(t, err)
	return made
}

func decodeRGBA(t testing.TB, file []byte) *image.RGBA {
	t.Helper()
	decoded, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

func quarterOf(size image.Point, i int) image.Rectangle {
	xs, ys := []int{0, size.X / 2, size.X}, []int{0, size.Y / 2, size.Y}
	return image.Rect(xs[i%2], ys[i/2], xs[i%2+1], ys[i/2+1])
}

func meanColour(picture *image.RGBA, area image.Rectangle) (mean rgb) {
	count := area.Dx() * area.Dy()
	for channel := range mean {
		sum := count / 2
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				sum += int(picture.Pix[picture.PixOffset(x, y)+channel])
			}
		}
		mean[channel] = byte(sum / count)
	}
	return mean
}

// distance is the largest difference between two bytes at the same place.
func distance(a, b []byte) (most int) {
	for i := range a {
		most = max(most, int(max(a[i], b[i])-min(a[i], b[i])))
	}
	return most
}

func checkPicture(t testing.TB, file []byte, size image.Point, want quarters) {
	t.Helper()
	picture := decodeRGBA(t, file)
	if got := picture.Rect.Size(); got != size {
		t.Fatalf("size %v, want %v", got, size)
	}
	worst := 0
	var got quarters
	for i := range want {
		got[i] = meanColour(picture, quarterOf(size, i))
		worst = max(worst, distance(got[i][:], want[i][:]))
	}
	t.Logf("colours are off by %d at most", worst)
	if worst > 6 {
		t.Errorf("quarters are %x, want %x", got, want)
	}
}

// skipUnderRace leaves heavy work on one goroutine to the ordinary run. The race detector has nothing
// to find in it, and makes it over ten times slower.
func skipUnderRace(t *testing.T) {
	t.Helper()
	if raceDetector {
		t.Skip("runs without the race detector")
	}
}
