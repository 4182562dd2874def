// Package photo turns a file into a game copy or a thumbnail, and a game copy into smaller copies and piece images.
package photo

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"log/slog"
	"runtime"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
)

const megabyte = 1 << 20

// The limits of an upload.
const (
	MaxBytes  = 64 << 20
	MaxPixels = 250_000_000
)

// BusyWait is how long a sender is told to wait when too many uploads are under way. Nobody knows when
// one will end, so it is an estimate.
const BusyWait = 5 * time.Second

const (
	// maxUploads counts those that have arrived, and are waiting or being decoded.
	maxUploads = 200
	// maxDecodes leaves the rest of a large machine's cores to the games.
	maxDecodes = 4
	// bytesPerLargeThumbnail of the workers' memory allow one such thumbnail at a time. That is about three times
	// what a phone's HEIC takes, so that a page of them leaves room for uploads.
	bytesPerLargeThumbnail = 512 * megabyte
	// cachedCopies take under 4 MB each: pieces are cut only from copies of 1600 pixels.
	cachedCopies = 16
)

// Studio prepares uploads and cuts pieces, with bounded CPU and memory. It is safe for concurrent use.
type Studio struct {
	// These queues contain a token for each job that is under way. Headers have their own queue, so that a refusal does not
	// wait behind other people's decodes, and so do drawings of the built-in picture, so that no upload waits behind them.
	uploads, headers, decodes, drawings chan struct{}
	// workers is the memory that all workers may use together.
	workers *memory.Share

	// Thumbnails that a resident can't make wait in largeThumbnails, and take their memory from workers.
	residents       *residents
	largeThumbnails chan struct{}

	renditions *renditions
	downloads  *downloads
	copies     *lru.Cache[string, image.Image]
	loading    singleflight.Group
}

// NewStudio returns a Studio whose decodes leave one core free.
func NewStudio(budget *memory.Budget) *Studio {
	copies, _ := lru.New[string, image.Image](cachedCopies) // It fails only for a size under 1.
	cores := runtime.GOMAXPROCS(0)
	decodes := min(max(cores-1, 1), maxDecodes)
	return &Studio{
		uploads:  make(chan struct{}, maxUploads),
		headers:  make(chan struct{}, 1),
		drawings: make(chan struct{}, 1),
		decodes:  make(chan struct{}, decodes),
		workers:  budget.Workers,

		// Thumbnails have a low priority, so they may use every core.
		residents:       newResidents(min(cores, maxDecodes), budget.Thumbnails),
		largeThumbnails: make(chan struct{}, min(max(budget.Workers.Bytes/bytesPerLargeThumbnail, 1), int64(decodes))),

		renditions: newRenditions(decodes, budget),
		downloads:  newDownloads(budget.Downloads),
		copies:     copies,
	}
}

// Prepare makes the game copy of a file, which is best an *Upload. What is wrong with the file is a
// *model.Error; a failed read and an ended context are not.
func (s *Studio) Prepare(ctx context.Context, file io.Reader, rule Sizer) (Copy, error) {
	upload, ok := file.(*Upload)
	if !ok {
		var err error
		if upload, err = Receive(context.WithoutCancel(ctx), io.LimitReader(file, MaxBytes+1)); err != nil {
			return Copy{}, fmt.Errorf("read the upload: %w", err)
		}
		defer upload.Close()
	}
	select {
	case s.uploads <- struct{}{}:
		defer func() { <-s.uploads }()
	default:
		return Copy{}, errBusy()
	}

	ctx, cancel := upload.whileWanted(ctx)
	defer cancel()
	made, err := s.prepare(ctx, upload, rule)
	if upload.sender.Err() != nil {
		return Copy{}, model.Errorf(model.InvalidInput, "The upload was cancelled.")
	}
	return made, err
}

func (s *Studio) prepare(ctx context.Context, upload *Upload, rule Sizer) (Copy, error) {
	if upload.size > MaxBytes {
		return Copy{}, errTooManyBytes()
	}
	read, err := s.run(ctx, s.headers, job{Task: readHeader, Memory: headerCost(upload.size)}, upload)
	if err != nil {
		return Copy{}, err
	}
	size := rule.sizeFor(read.Header.Upright)
	cost := read.Header.cost(size)
	if cost > s.workers.Bytes {
		return Copy{}, read.Header.errOverBudget(rule, s.workers.Bytes)
	}
	made, err := s.run(ctx, s.decodes, job{Task: makeCopy, Size: size, Memory: cost}, upload)
	return made.Copy, err
}

// run waits for a place in a queue and for the job's memory, and has a worker do it. An estimate can be
// too low, so a job that runs out is tried once more, with the whole budget.
func (s *Studio) run(ctx context.Context, queue chan struct{}, j job, upload *Upload) (result, error) {
	if err := enter(ctx, queue); err != nil {
		return result{}, err
	}
	defer func() { <-queue }()
	for j.Memory = min(j.Memory, s.workers.Bytes); ; j.Memory = s.workers.Bytes {
		if !s.workers.Take(ctx, "", j.Memory) {
			return result{}, cmp.Or[error](ctx.Err(), model.ErrNoMemory)
		}
		done, err := runWorker(ctx, j, upload)
		s.workers.Give("", j.Memory)
		if !errors.Is(err, errWorkerDied) {
			return done, err
		}
		if j.Memory == s.workers.Bytes {
			slog.Warn("a photo was refused", "budget_mb", s.workers.Bytes/megabyte, "error", err)
			return result{}, errOutOfMemory()
		}
	}
}

// enter waits for a place in a queue. The caller gives it back by receiving from the queue.
func enter(ctx context.Context, queue chan<- struct{}) error {
	select {
	case queue <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func errBusy() error {
	return model.RateLimitedFor(BusyWait, "Too many photos are being prepared. Try again in a moment.")
}
