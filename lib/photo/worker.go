package photo

import (
	"bytes"
	"context"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/jogak-game/jogak/model"
)

// An upload is read only in a worker: this same program, started again with a job in workerVariable.
// A Go program can't recover from a lack of memory, nor stop a decoder halfway, but it can lose or kill
// a worker. And Go can't interrupt compiled WebAssembly, so in the server a garbage collection during
// a HEIC decode would stop every game until the decode was over.

const workerVariable = "JOGAK_PHOTO_WORKER"

// MaxDecodeTime is how long a worker may take over one photo.
const MaxDecodeTime = 2 * time.Minute

// errWorkerDied is taken for a lack of memory, since a worker recovers from a decoder's panic.
var errWorkerDied = errors.New("the photo worker died")

func withWorkerTimeout(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeoutCause(ctx, MaxDecodeTime,
		model.Errorf(model.PhotoTooLarge, "The photo takes too long to decode. Send a smaller copy as a JPEG."))
}

// runWorker gives a job to a new worker, with the upload, if there is one, as its standard input.
func runWorker(ctx context.Context, j job, upload *Upload) (result, error) {
	ctx, cancel := withWorkerTimeout(ctx)
	defer cancel()
	worker, err := newWorker(ctx, j, upload)
	if err != nil {
		return result{}, err
	}
	output, err := worker.Output()
	if ctx.Err() != nil {
		return result{}, context.Cause(ctx)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		cause, _, _ := bytes.Cut(exit.Stderr, []byte("\n"))
		if exit.ExitCode() == exitCannotWork {
			return result{}, fmt.Errorf("run a photo worker: %s", cause)
		}
		return result{}, fmt.Errorf("%w: %w: %s", errWorkerDied, exit, cause)
	}
	if err != nil {
		return result{}, fmt.Errorf("run a photo worker: %w", err)
	}
	var done result
	if err := gob.NewDecoder(bytes.NewReader(output)).Decode(&done); err != nil {
		return result{}, fmt.Errorf("read a photo worker's answer: %w", err)
	}
	return done.orRefusal()
}

func (r result) orRefusal() (result, error) {
	if r.Refusal != nil {
		return result{}, r.Refusal
	}
	return r, nil
}

func newWorker(ctx context.Context, j job, upload *Upload) (*exec.Cmd, error) {
	program, err := ownProgram()
	if err != nil {
		return nil, fmt.Errorf("find the program for a photo worker: %w", err)
	}
	worker := exec.CommandContext(ctx, program)
	if upload != nil {
		if _, err := upload.Seek(0, io.SeekStart); err != nil {
			return nil, fmt.Errorf("rewind an upload: %w", err)
		}
		worker.Stdin, j.FileBytes = upload.file, upload.size
	}
	encoded, _ := json.Marshal(j) // A job contains only numbers and a name.
	// The worker gets one core, and none of the server's settings. The race detector would sleep at exit.
	worker.Env = []string{workerVariable + "=" + string(encoded), "GOMAXPROCS=1", "GORACE=atexit_sleep_ms=0"}
	return worker, nil
}

func ownProgram() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil // Still this program after an upgrade has replaced its file.
	}
	return os.Executable()
}
