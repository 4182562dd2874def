package photo

import (
	"bytes"
	"context"
	"errors"
	"testing"

	"github.com/jogak-game/jogak/model"
)

func TestWasmFormatsGoToAWorker(t *testing.T) {
	skipUnderRace(t)
	for _, name := range []string{"plain.heic", "plain.avif"} {
		checkPicture(t, prepare(t, readFile(t, "testdata/"+name)).JPEG, testSize, colourful)
	}
}

func received(t *testing.T, file []byte) *Upload {
	t.Helper()
	upload, err := Receive(t.Context(), bytes.NewReader(file))
	must(t, err)
	t.Cleanup(upload.Close)
	return upload
}

func TestWorkerAnswers(t *testing.T) {
	j := job{Task: makeCopy, Size: testSize, Memory: workerBytes}
	made, err := runWorker(t.Context(), j, received(t, readFile(t, "testdata/rle.bmp")))
	must(t, err)
	checkPicture(t, made.Copy.JPEG, testSize, colourful)

	_, err = runWorker(t.Context(), j, received(t, nil))
	checkRefusal(t, err, model.UnsupportedPhoto, "empty")

	gone, leave := context.WithCancel(t.Context())
	leave()
	if _, err = runWorker(gone, j, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after the caller left", err)
	}
}
