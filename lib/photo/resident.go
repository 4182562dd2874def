package photo

import (
	"cmp"
	"context"
	"encoding/binary"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"sync"
	"time"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
)

// Starting a worker costs about as much as a JPEG's thumbnail does. So a resident, which is a worker with a small
// fixed amount of memory, stays to make one thumbnail after another.

const (
	// residentBytes is enough for a JPEG of 16 MB. It is less than HEIC and AVIF need, and must stay so:
	// their decoders' memory is given back only when the worker ends.
	residentBytes = 64 * megabyte
	// residentIdle is how long a resident waits for another file before it ends.
	residentIdle = 2 * time.Second
)

// errNotForResidents says that a file needs a worker of its own.
var errNotForResidents = errors.New("the file is too large for a resident worker, or ended one")

// residents starts residents as they are needed, and ends those that are idle.
type residents struct {
	// busy contains a token for each file that a resident has.
	busy   chan struct{}
	memory *memory.Share

	mu sync.Mutex
	// idle has the one that worked last at its end. That one is used first, so that the others can end.
	idle []*resident
}

type resident struct {
	process *exec.Cmd
	files   io.Writer
	results *gob.Decoder
	// retirement runs while it is idle.
	retirement *time.Timer
}

// newResidents allows as many at once as are asked for and fit the share.
func newResidents(most int, share *memory.Share) *residents {
	return &residents{busy: make(chan struct{}, min(int64(most), share.Bytes/residentBytes)), memory: share}
}

// thumbnail has a resident do makeThumbnail.
func (rs *residents) thumbnail(ctx context.Context, file *Upload) (result, error) {
	if headerCost(file.size) > residentBytes {
		return result{}, errNotForResidents
	}
	if err := enter(ctx, rs.busy); err != nil {
		return result{}, err
	}
	defer func() { <-rs.busy }()
	r, err := rs.take(ctx)
	if err != nil {
		return result{}, err
	}
	ctx, cancel := withWorkerTimeout(ctx)
	defer cancel()
	spare := context.AfterFunc(ctx, r.kill)
	done, err := r.ask(file)
	if !spare() || err != nil {
		rs.end(r)
		return result{}, cmp.Or(context.Cause(ctx), err)
	}
	rs.rest(r)
	return done.orRefusal()
}

// take returns an idle resident, or else a new one.
func (rs *residents) take(ctx context.Context) (*resident, error) {
	rs.mu.Lock()
	if last := len(rs.idle) - 1; last >= 0 {
		defer rs.mu.Unlock()
		r := rs.idle[last]
		rs.idle = rs.idle[:last]
		r.retirement.Stop()
		return r, nil
	}
	rs.mu.Unlock()
	if !rs.memory.Take(ctx, "", residentBytes) {
		return nil, cmp.Or[error](ctx.Err(), model.ErrNoMemory)
	}
	r, err := startResident(context.WithoutCancel(ctx))
	if err != nil {
		rs.memory.Give("", residentBytes)
		return nil, fmt.Errorf("start a photo worker: %w", err)
	}
	return r, nil
}

// rest keeps a resident for the next file, if one comes soon.
func (rs *residents) rest(r *resident) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	rs.idle = append(rs.idle, r)
	r.retirement = time.AfterFunc(residentIdle, func() {
		if rs.leaveIdle(r) {
			rs.end(r)
		}
	})
}

// leaveIdle reports false if the resident has just been given a file.
func (rs *residents) leaveIdle(r *resident) bool {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	i := slices.Index(rs.idle, r)
	if i >= 0 {
		rs.idle = slices.Delete(rs.idle, i, i+1)
	}
	return i >= 0
}

func (rs *residents) end(r *resident) {
	r.kill()
	_ = r.process.Wait() // It reports the kill.
	rs.memory.Give("", residentBytes)
}

// startResident starts a worker that ends by itself if the server does, because its input is then closed.
func startResident(ctx context.Context) (*resident, error) {
	process, err := newWorker(ctx, job{Task: serveThumbnails, Memory: residentBytes}, nil)
	if err != nil {
		return nil, err
	}
	files, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	results, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &resident{process: process, files: files, results: gob.NewDecoder(results)}, process.Start()
}

func (r *resident) kill() {
	_ = r.process.Process.Kill() // It fails if the worker has ended already.
}

// ask sends a file and waits for the answer. After an error the resident is of no more use. If it has died,
// the file goes to a worker of its own, which tells a lack of memory from other causes.
func (r *resident) ask(file *Upload) (done result, _ error) {
	err := binary.Write(r.files, binary.BigEndian, file.size)
	piece := make([]byte, min(file.size, 64<<10))
	for at := int64(0); at < file.size && err == nil; at += int64(len(piece)) {
		piece = piece[:min(int64(len(piece)), file.size-at)]
		if _, err := file.ReadAt(piece, at); err != nil {
			return result{}, fmt.Errorf("read a photo: %w", err)
		}
		_, err = r.files.Write(piece)
	}
	if err != nil || r.results.Decode(&done) != nil {
		return result{}, errNotForResidents
	}
	return done, nil
}
