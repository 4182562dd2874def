package photo

import (
	"bytes"
	"context"
	"errors"
	"image"
	"io"
	"runtime"
	"testing"
	"testing/iotest"
	"testing/synctest"

	"github.com/jogak-game/jogak/model"
)

// occupy takes every decode slot, and returns the function that frees them.
func occupy(s *Studio) func() {
	for range cap(s.decodes) {
		s.decodes <- struct{}{}
	}
	return func() {
		for range cap(s.decodes) {
			<-s.decodes
		}
	}
}

func TestUploadsWaitTheirTurnUntilTheQueueIsFull(t *testing.T) {
	file := pngWith(t, painted(image.Pt(16, 16), colourful))
	synctest.Test(t, func(t *testing.T) {
		studio := NewStudio()
		free := occupy(studio)
		results := make(chan error, maxUploads)
		send := func(ctx context.Context, file []byte) error {
			_, err := studio.Prepare(ctx, bytes.NewReader(file))
			return err
		}
		for range maxUploads - 1 {
			go func() { results <- send(t.Context(), file) }()
		}
		synctest.Wait()
		checkRefusal(t, send(t.Context(), []byte("%PDF-1.7")), model.UnsupportedPhoto, "PDF")

		impatient, leave := context.WithCancel(t.Context())
		go func() { results <- send(impatient, file) }()
		synctest.Wait()
		checkRefusal(t, send(t.Context(), file), model.RateLimited, "Too many photos")
		if len(results) > 0 {
			t.Fatal("an upload was decoded with no slot free")
		}
		leave()
		if err := <-results; !errors.Is(err, context.Canceled) {
			t.Errorf("the one who left got %v", err)
		}

		free()
		for range maxUploads - 1 {
			must(t, <-results)
		}
		if held := studio.heldBytes.Load(); held != 0 || len(studio.uploads)+len(studio.decodes) != 0 {
			t.Errorf("%d bytes, %d places and %d slots are still held", held, len(studio.uploads), len(studio.decodes))
		}
	})
}

func TestDecodesLeaveACore(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores, want := range map[int]int{1: 1, 2: 1, 4: 3, 16: 4} {
		runtime.GOMAXPROCS(cores)
		if got := cap(NewStudio().decodes); got != want {
			t.Errorf("%d cores give %d decodes, want %d", cores, got, want)
		}
	}
}

func TestByteLimits(t *testing.T) {
	file := make([]byte, MaxBytes+1)
	copy(file, readFile(t, "testdata/rle.bmp"))
	studio := NewStudio()
	send := func(size int) error {
		_, err := studio.Prepare(t.Context(), bytes.NewReader(file[:size]))
		return err
	}
	checkRefusal(t, send(MaxBytes+1), model.PhotoTooLarge, "64 MB")
	studio.heldBytes.Add(11 * MaxBytes)
	if err := send(MaxBytes); err != nil {
		t.Errorf("the twelfth of the largest files got %v", err)
	}
	studio.heldBytes.Add(MaxBytes)
	checkRefusal(t, send(4096), model.RateLimited, "Too many photos")
}

func TestFailedReadIsNotThePhotosFault(t *testing.T) {
	_, err := NewStudio().Prepare(t.Context(), iotest.ErrReader(io.ErrUnexpectedEOF))
	if !errors.Is(err, io.ErrUnexpectedEOF) || model.CodeOf(err) != model.Internal {
		t.Errorf("got %v", err)
	}
}
