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
	"time"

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

// await polls for a state that other goroutines are about to reach.
func await(t *testing.T, what string, reached func() bool) {
	t.Helper()
	for patience := time.After(time.Minute); !reached(); {
		select {
		case <-patience:
			t.Fatalf("waited in vain for %s", what)
		case <-time.After(time.Millisecond):
		}
	}
}

func TestUploadsWaitTheirTurnUntilTheQueueIsFull(t *testing.T) {
	const places = 4
	file := pngWith(t, painted(image.Pt(16, 16), colourful))
	studio := newStudio()
	studio.uploads = make(chan struct{}, places)
	free := occupy(studio)
	results := make(chan error, places)
	send := func(ctx context.Context, file []byte) error {
		_, err := studio.Prepare(ctx, bytes.NewReader(file), usualSize)
		return err
	}
	for range places - 1 {
		go func() { results <- send(t.Context(), file) }()
	}
	await(t, "the uploads to arrive", func() bool { return len(studio.uploads) == places-1 })
	checkRefusal(t, send(t.Context(), []byte("%PDF-1.7")), model.UnsupportedPhoto, "PDF")

	impatient, leave := context.WithCancel(t.Context())
	go func() { results <- send(impatient, file) }()
	await(t, "the last upload to arrive", func() bool { return len(studio.uploads) == places })
	checkRefusal(t, send(t.Context(), file), model.RateLimited, "Too many photos")
	if len(results) > 0 {
		t.Fatal("an upload was decoded with no slot free")
	}
	leave()
	if err := <-results; !errors.Is(err, context.Canceled) {
		t.Errorf("the one who left got %v", err)
	}

	free()
	for range places - 1 {
		must(t, <-results)
	}
	checkIdle(t, studio)
}

func checkIdle(t *testing.T, studio *Studio) {
	t.Helper()
	tokens := len(studio.uploads) + len(studio.headers) + len(studio.decodes)
	if waiting := waitingBytes.Load(); waiting != 0 || tokens != 0 || studio.workers.Taken() != 0 {
		t.Fatalf("%d bytes of files, %d tokens, or some memory are still taken", waiting, tokens)
	}
}

func TestAnUploadIsGivenUpWithItsSender(t *testing.T) {
	studio := newStudio()
	defer occupy(studio)()
	sender, hangUp := context.WithCancel(t.Context())
	upload, err := Receive(sender, bytes.NewReader(readFile(t, "testdata/rle.bmp")))
	must(t, err)
	defer upload.Close()
	refused := make(chan error)
	go func() {
		_, err := studio.Prepare(context.Background(), upload, usualSize)
		refused <- err
	}()
	await(t, "the upload to arrive", func() bool { return len(studio.uploads) == 1 })
	hangUp()
	checkRefusal(t, <-refused, model.InvalidInput, "cancelled")
}

func TestDecodesLeaveACore(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for cores, want := range map[int]int{1: 1, 2: 1, 4: 3, 16: 4} {
		runtime.GOMAXPROCS(cores)
		if got := cap(newStudio().decodes); got != want {
			t.Errorf("%d cores give %d decodes, want %d", cores, got, want)
		}
	}
}

func TestByteLimits(t *testing.T) {
	file := make([]byte, MaxBytes+1)
	copy(file, readFile(t, "testdata/rle.bmp"))
	studio := newStudio()
	send := func(size int) error {
		_, err := studio.Prepare(t.Context(), bytes.NewReader(file[:size]), usualSize)
		return err
	}
	checkRefusal(t, send(MaxBytes+1), model.PhotoTooLarge, "64 MB")
	waitingBytes.Add(49 * MaxBytes)
	if err := send(MaxBytes); err != nil {
		t.Errorf("the fiftieth of the largest files got %v", err)
	}
	waitingBytes.Add(MaxBytes)
	checkRefusal(t, send(4096), model.RateLimited, "Too many photos")
	waitingBytes.Add(-50 * MaxBytes)
	checkIdle(t, studio)
}

func TestFailedReadIsNotThePhotosFault(t *testing.T) {
	_, err := newStudio().Prepare(t.Context(), iotest.ErrReader(io.ErrUnexpectedEOF), usualSize)
	if !errors.Is(err, io.ErrUnexpectedEOF) || model.CodeOf(err) != model.Internal {
		t.Errorf("got %v", err)
	}
}
