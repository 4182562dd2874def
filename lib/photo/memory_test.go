package photo

import (
	"bytes"
	"image"
	"testing"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
)

// smallHost is what a "1 GB" server has once its kernel has taken a share.
func smallHost() *memory.Budget { return memory.NewBudget(960 * megabyte) }

func newStudio() *Studio { return NewStudio(memory.NewBudget(memory.Host())) }

// claiming changes the size in a JPEG's header, and leaves its pixels as they are.
func claiming(file []byte, frameMarker byte, size image.Point) []byte {
	file = bytes.Clone(file)
	copy(file[bytes.Index(file, []byte{0xff, frameMarker})+5:], be16(size.Y, size.X))
	return file
}

func headerOf(t *testing.T, file []byte) header {
	t.Helper()
	src, err := inspect(file)
	must(t, err)
	return src.header()
}

func TestWhatPhonesTakeFitsASmallHostAtTheLargestCopy(t *testing.T) {
	for name, file := range map[string][]byte{
		"50 MP JPEG":     claiming(jpegWith(t, tiny), markerSOF0, image.Pt(8160, 6120)),
		"63 MP panorama": claiming(jpegWith(t, tiny), markerSOF0, image.Pt(16382, 3846)),
		"24 MP HEIC":     bytes.Replace(readFile(t, "testdata/plain.heic"), ispe(testSize), ispe(image.Pt(5712, 4284)), 1),
	} {
		h := headerOf(t, file)
		h.Cost.Fixed += 16 * megabyte // The real file would be this long.
		if cost := h.cost(largestSize.sizeFor(h.Upright)); cost > smallHost().Workers.Bytes || cost < 2*pixelsOf(h.Upright) {
			t.Errorf("a %s costs %d MB of %d", name, cost/megabyte, smallHost().Workers.Bytes/megabyte)
		}
	}
}

func TestAPhotoOverTheBudgetIsToldWhatWouldFit(t *testing.T) {
	progressive, studio := readFile(t, "testdata/progressive.jpg"), NewStudio(smallHost())
	defer occupy(studio)() // The refusal needs no decode.
	_, err := studio.Prepare(t.Context(), bytes.NewReader(claiming(progressive, markerSOF2, image.Pt(16320, 12240))), usualSize)
	checkRefusal(t, err, model.PhotoTooLarge, "16320×12240 pixels, too many for this server's memory. Send a smaller copy, of up to 28 megapixels")
	if h := headerOf(t, claiming(progressive, markerSOF2, image.Pt(6112, 4584))); h.cost(usualSize(h.Upright)) > studio.workers.Bytes {
		t.Error("28 megapixels would be refused too")
	}
}

func TestADecodeWaitsForItsMemory(t *testing.T) {
	file, studio := jpegWith(t, painted(image.Pt(800, 600), colourful)), NewStudio(smallHost())
	others := studio.workers.Bytes - headerCost(int64(len(file)))
	studio.workers.TakeNow("", others)
	done := make(chan error, 1)
	go func() {
		_, err := studio.Prepare(t.Context(), bytes.NewReader(file), usualSize)
		done <- err
	}()
	await(t, "the decode to ask for memory", func() bool { return len(done) > 0 || studio.workers.IsAwaited() })
	if len(done) > 0 {
		t.Fatal("the photo was decoded with memory that others had taken")
	}
	studio.workers.Give("", others)
	must(t, <-done)
	checkIdle(t, studio)
}
