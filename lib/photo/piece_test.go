package photo

import (
	"errors"
	"fmt"
	"image"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
)

func TestPieceIsCutAndTurnedClockwise(t *testing.T) {
	gameCopy, c := jpegWith(t, painted(testSize, colourful)), colourful
	load := func() ([]byte, error) { return gameCopy, nil }
	middle := image.Rect(27, 17, 229, 175)
	wide, tall := image.Pt(202, 158), image.Pt(158, 202)
	studio := newStudio()
	for _, test := range []struct {
		area    image.Rectangle
		degrees int
		size    image.Point
		want    quarters
	}{
		{middle, 0, wide, c},
		{middle, 90, tall, quarters{c[2], c[0], c[3], c[1]}},
		{middle, 180, wide, quarters{c[3], c[2], c[1], c[0]}},
		{middle, 270, tall, quarters{c[1], c[3], c[0], c[2]}},
		{image.Rect(129, 0, 256, 95), 90, image.Pt(95, 127), quarters{c[1], c[1], c[1], c[1]}},
	} {
		piece, err := studio.Piece("photo", load, test.area, test.degrees)
		must(t, err)
		checkPicture(t, piece, test.size, test.want)
	}
	for degrees, area := range map[int]image.Rectangle{45: middle, -90: middle, 360: middle, 0: {}, 90: image.Rect(200, 0, 257, 9)} {
		if _, err := studio.Piece("photo", load, area, degrees); err == nil {
			t.Errorf("%v turned by %d was cut", area, degrees)
		}
	}
}

func TestPiecesShareOneLoad(t *testing.T) {
	gameCopy := jpegWith(t, painted(image.Pt(16, 16), colourful))
	synctest.Test(t, func(t *testing.T) {
		studio, area := newStudio(), image.Rect(0, 0, 8, 8)
		errDown := errors.New("the database is down")
		if _, err := studio.Piece("first", func() ([]byte, error) { return nil, errDown }, area, 0); !errors.Is(err, errDown) {
			t.Fatalf("got %v", err)
		}

		var loads atomic.Int32
		ready := make(chan struct{})
		cut := func(id string) {
			if _, err := studio.Piece(id, func() ([]byte, error) { loads.Add(1); <-ready; return gameCopy, nil }, area, 0); err != nil {
				t.Error(err)
			}
		}
		var players sync.WaitGroup
		for range 12 {
			players.Go(func() { cut("first") })
		}
		synctest.Wait()
		close(ready)
		players.Wait()
		if cut("first"); loads.Load() != 1 {
			t.Errorf("%d loads, want 1", loads.Load())
		}

		for i := range cachedCopies {
			cut(fmt.Sprint(i))
		}
		loads.Store(0)
		if cut("first"); loads.Load() != 1 {
			t.Error("the oldest copy was never dropped")
		}
	})
}

func TestSwatches(t *testing.T) {
	gameCopy := jpegWith(t, painted(testSize, colourful))
	swatches, err := Swatches(gameCopy, []image.Rectangle{{Max: testSize}, image.Rect(3, 3, 50, 40), image.Rect(60, 41, 65, 78)}, image.Pt(32, 8))
	must(t, err)
	for i, pixel := range []int{0, 31, 224, 255} {
		if got := swatches[0][3*pixel:][:3]; distance(got, colourful[i][:]) > 3 {
			t.Errorf("corner %d is %x, want %x", i, got, colourful[i])
		}
	}
	if len(swatches[1]) != 768 || len(swatches[2]) != 768 || distance(swatches[1], swatches[2]) > 1 {
		t.Errorf("two plain areas gave %x and %x", swatches[1], swatches[2])
	}
	if _, err := Swatches(gameCopy, []image.Rectangle{image.Rect(0, 0, 300, 9)}, image.Pt(8, 8)); err == nil {
		t.Error("an area outside the picture was reduced")
	}
}
