package photo

import (
	"encoding/binary"
	"encoding/gob"
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"syscall"

	"github.com/jogak-game/jogak/lib/photo/scene"
	"github.com/jogak-game/jogak/model"
)

type task string

const (
	readHeader  task = "header"
	makeCopy    task = "copy"
	drawBuiltIn task = "built-in"
	// makeThumbnail answers with the header alone if the thumbnail needs more than the job's memory.
	makeThumbnail task = "thumbnail"
	// serveThumbnails does makeThumbnail for one file after another, until its input ends.
	serveThumbnails task = "thumbnails"
)

// job is what the server asks of a worker.
type job struct {
	Task task
	// Size is that of the copy to make or draw.
	Size image.Point
	// FileBytes is the length of the upload, and Memory the bytes that the worker may use.
	FileBytes, Memory int64
}

// result is a worker's answer. One field is set.
type result struct {
	Header    header
	Copy      Copy
	Thumbnail []byte
	Refusal   *model.Error
}

// exitCannotWork is a worker's status when the fault is neither the photo's nor a lack of memory.
// Go's own crashes have status 2.
const exitCannotWork = 3

// The switch is here and not in main, so that every program that imports the package, a test too,
// can be its own worker.
func init() {
	encoded := os.Getenv(workerVariable)
	if encoded == "" {
		return
	}
	// A signal to stop may reach the whole process group, while the server still finishes its requests.
	signal.Ignore(os.Interrupt, syscall.SIGTERM)
	results := os.Stdout
	os.Stdout = os.Stderr // The decoders may print.
	if err := work(encoded, os.Stdin, results); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(exitCannotWork)
	}
	os.Exit(0)
}

func work(encoded string, upload io.Reader, results io.Writer) error {
	var j job
	if err := json.Unmarshal([]byte(encoded), &j); err != nil {
		return err
	}
	if err := limitMemory(j.Memory); err != nil {
		return fmt.Errorf("limit its memory: %w", err)
	}
	debug.SetMemoryLimit(j.Memory)
	if j.Task == makeThumbnail || j.Task == serveThumbnails {
		lowerPriority()
	}
	if j.Task == serveThumbnails {
		return serve(j.Memory, upload, gob.NewEncoder(results))
	}
	return j.answer(upload, gob.NewEncoder(results))
}

// serve reads files that each follow their length, and answers each before it reads the next.
func serve(memory int64, files io.Reader, results *gob.Encoder) error {
	for {
		j := job{Task: makeThumbnail, Memory: memory}
		if err := binary.Read(files, binary.BigEndian, &j.FileBytes); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		if err := j.answer(files, results); err != nil {
			return err
		}
		runtime.GC() // The next file is to have all of the worker's memory.
	}
}

func (j job) answer(upload io.Reader, results *gob.Encoder) error {
	done, err := j.do(upload)
	if err != nil && !errors.As(err, &done.Refusal) {
		return err
	}
	return results.Encode(done)
}

func (j job) do(upload io.Reader) (result, error) {
	if j.Task == drawBuiltIn {
		drawn, err := newCopy(scene.Draw(j.Size))
		return result{Copy: drawn}, err
	}
	data := make([]byte, j.FileBytes)
	if _, err := io.ReadFull(upload, data); err != nil {
		return result{}, err
	}
	src, err := inspect(data)
	if err != nil || j.Task == readHeader {
		return result{Header: src.header()}, err
	}
	if j.Task == makeThumbnail {
		return src.thumbnail(j.Memory)
	}
	made, err := src.develop(j.Size)
	return result{Copy: made}, err
}
