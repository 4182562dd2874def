package photo

import (
	"bytes"
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/jogak-game/jogak/model"
)

// Go cannot interrupt compiled WebAssembly, so a garbage collection that starts during a HEIC decode
// stops every goroutine until the decode is over: seconds, for every game on the server.
// Such decodes therefore run in a worker: this same program, started again with workerVariable set.

const (
	workerVariable = "JOGAK_PHOTO_WORKER"
	workerTimeout  = 2 * time.Minute
)

type workerAnswer struct {
	Copy    Copy
	Refusal *model.Error
}

// The switch is here and not in main, so that every program that imports the package, a test too,
// can be its own worker.
func init() {
	if os.Getenv(workerVariable) == "" {
		return
	}
	answers := os.Stdout
	os.Stdout = os.Stderr // The decoders may print.
	if err := work(os.Stdin, answers); err != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

func work(upload io.Reader, answers io.Writer) error {
	data, err := io.ReadAll(upload)
	if err != nil {
		return err
	}
	var answer workerAnswer
	src, err := inspect(data)
	if err == nil {
		answer.Copy, err = src.develop()
	}
	if err != nil && !errors.As(err, &answer.Refusal) {
		return err
	}
	return gob.NewEncoder(answers).Encode(answer)
}

func developInWorker(ctx context.Context, format string, data []byte) (Copy, error) {
	program, err := ownProgram()
	if err != nil {
		return Copy{}, fmt.Errorf("find the program for a photo worker: %w", err)
	}
	ctx, cancel := context.WithTimeoutCause(ctx, workerTimeout,
		model.Errorf(model.PhotoTooLarge, "The %s photo takes too long to decode. Send a smaller one.", format))
	defer cancel()
	worker := exec.CommandContext(ctx, program)
	// The worker gets one core, and none of the server's settings.
	worker.Env = []string{workerVariable + "=1", "GOMAXPROCS=1"}
	worker.Stdin = bytes.NewReader(data)
	output, err := worker.Output()
	if ctx.Err() != nil {
		return Copy{}, context.Cause(ctx)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.Exited() {
		return Copy{}, errDamaged(format) // The decoder crashed in a way that recover cannot catch.
	}
	if err != nil {
		return Copy{}, fmt.Errorf("run a photo worker: %w", err)
	}
	var answer workerAnswer
	if err := gob.NewDecoder(bytes.NewReader(output)).Decode(&answer); err != nil {
		return Copy{}, fmt.Errorf("read a photo worker's answer: %w", err)
	}
	if answer.Refusal != nil {
		return Copy{}, answer.Refusal
	}
	return answer.Copy, nil
}

func ownProgram() (string, error) {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe", nil // Still this program after an upgrade has replaced its file.
	}
	return os.Executable()
}
