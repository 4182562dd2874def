package photo

import (
	"image"
	"testing"

	"github.com/jogak-game/jogak/model"
)

func TestAPhonesLargestHEICFitsAHostOfOneGigabyte(t *testing.T) {
	// Such a machine has about 900 MB for programs, and workers get half. The file is a large one of its kind.
	const budget, fileBytes = 450 * megabyte, 15 * megabyte
	for _, size := range []image.Point{{5712, 4284}, {8064, 6048}, {8160, 6120}, {16382, 3628}} {
		file := append(writeHEIC(tiled(t, "plain.heic", size, box("irot", []byte{3}))), box("free", make([]byte, fileBytes))...)
		src, err := inspect(file)
		must(t, err)
		read := header{Upright: src.upright, Cost: src.cost}
		if cost := read.cost(largestSize.sizeFor(src.upright)); cost > budget {
			t.Errorf("%v needs %d MB", size, cost/megabyte)
		}
	}
}

// The worker is limited to the estimate, and gets no second try.
func TestAGridIsDecodedWithinItsEstimate(t *testing.T) {
	skipUnderRace(t)
	size := image.Pt(16*testSize.X, 22*testSize.Y)
	upload := received(t, writeHEIC(tiled(t, "plain.heic", size)))
	read, err := runWorker(t.Context(), job{Task: readHeader, Memory: headerCost(upload.size)}, upload)
	must(t, err)
	small := fit(size, 400)
	made, err := runWorker(t.Context(), job{Task: makeCopy, Size: small, Memory: read.Header.cost(small)}, upload)
	must(t, err)
	mean := meanColour(painted(testSize, colourful), image.Rectangle{Max: testSize})
	checkPicture(t, made.Copy.JPEG, small, quarters{mean, mean, mean, mean})
}

func TestACropAfterATurnIsOfTheTurnedPicture(t *testing.T) {
	size, c := testSize.Mul(2), colourful
	// A quarter turn anticlockwise brings the stored top right to the top left.
	file := writeHEIC(tiled(t, "plain.heic", size, box("irot", []byte{1}), clap(image.Pt(size.Y, size.X), image.Rect(0, 0, 96, 256))))
	checkPicture(t, developHere(t, file).JPEG, image.Pt(96, 256), quarters{c[1], c[1], c[0], c[0]})
}

func TestAGridThatItsTilesDoNotFillIsRefused(t *testing.T) {
	skipUnderRace(t)
	size := testSize.Mul(2)
	for name, spoil := range map[string]func(items []codedItem){
		"too few rows":    func(items []codedItem) { items[0] = gridItem(2, 2, size.Add(image.Pt(0, 50))) },
		"too few columns": func(items []codedItem) { items[0] = gridItem(2, 2, size.Add(image.Pt(50, 0))) },
		"too few tiles":   func(items []codedItem) { items[0] = gridItem(3, 2, size) },
		"a cut-off tile":  func(items []codedItem) { items[4].content = items[4].content[:20] },
	} {
		t.Run(name, func(t *testing.T) {
			items, tiles := tiled(t, "plain.heic", size)
			spoil(items)
			src, err := inspect(writeHEIC(items, tiles))
			must(t, err)
			_, err = src.develop(src.upright)
			checkRefusal(t, err, model.UnsupportedPhoto, "damaged")
		})
	}
}
