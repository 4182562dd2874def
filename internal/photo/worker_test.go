package photo

import (
	"context"
	"errors"
	"testing"

	"github.com/jogak-game/jogak/model"
)

func TestWasmFormatsGoToAWorker(t *testing.T) {
	skipUnderRace(t)
	for _, name := range []string{"plain.heic", "plain.avif"} {
		file := readFile(t, "testdata/"+name)
		if src, err := inspect(file); err != nil || !src.inWorker {
			t.Errorf("%s would be decoded in the server: %v", name, err)
		}
		checkPicture(t, prepare(t, file).JPEG, testSize, colourful)
	}
}

func TestWorkerAnswers(t *testing.T) {
	made, err := developInWorker(t.Context(), "BMP", readFile(t, "testdata/rle.bmp"))
	must(t, err)
	checkPicture(t, made.JPEG, testSize, colourful)

	_, err = developInWorker(t.Context(), "HEIC", nil)
	checkRefusal(t, err, model.UnsupportedPhoto, "empty")

	gone, leave := context.WithCancel(t.Context())
	leave()
	if _, err = developInWorker(gone, "HEIC", nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after the caller left", err)
	}
}
