// Package photo turns an upload into a game copy, and a game copy into piece images.
package photo

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"log/slog"
	"runtime"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"github.com/jogak-game/jogak/model"
)

// The limits of an upload.
const (
	MaxBytes  = 64 << 20
	MaxPixels = 250_000_000
)

const (
	// maxUploads counts those that have arrived, and are waiting or being decoded.
	maxUploads = 200
	// maxDecodes leaves the rest of a large machine's cores to the games.
	maxDecodes = 4
	// cachedCopies take under 4 MB each: pieces are cut only from copies of 1600 pixels.
	cachedCopies = 16
)

// Studio prepares uploads and cuts pieces, with bounded CPU and memory. It is safe for concurrent use.
type Studio struct {
	// uploads, headers and decodes each hold a token for every one under way. Headers have their own
	// queue, so that a refusal does not wait behind other people's decodes.
	uploads, headers, decodes chan struct{}
	// budget is the bytes that all workers may use together, and memory what is taken of it.
	budget int64
	memory *semaphore.Weighted

	downloads *downloads
	copies    *lru.Cache[string, image.Image]
	loading   singleflight.Group
}

// NewStudio returns a Studio that fits the host's memory, and whose decodes leave one core free.
func NewStudio() *Studio { return newStudio(planMemory(hostMemory())) }

func newStudio(plan memoryPlan) *Studio {
	copies, _ := lru.New[string, image.Image](cachedCopies) // It fails only for a size under 1.
	return &Studio{
		uploads:   make(chan struct{}, maxUploads),
		headers:   make(chan struct{}, 1),
		decodes:   make(chan struct{}, min(max(runtime.GOMAXPROCS(0)-1, 1), maxDecodes)),
		budget:    plan.workers,
		memory:    semaphore.NewWeighted(plan.workers),
		downloads: newDownloads(plan.downloads),
		copies:    copies,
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

	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(upload.sender, cancel)()
	made, err := s.prepare(ctx, upload, rule)
	if upload.sender.Err() != nil {
		return Copy{}, model.Errorf(model.InvalidInput, "The upload was cancelled.")
	}
	return made, err
}

func (s *Studio) prepare(ctx context.Context, upload *Upload, rule Sizer) (Copy, error) {
	if upload.size > MaxBytes {
		return Copy{}, model.Errorf(model.PhotoTooLarge, "The file is over the limit of %d MB.", MaxBytes/megabyte)
	}
	read, err := s.run(ctx, s.headers, job{Task: readHeader, Memory: headerCost(upload.size)}, upload)
	if err != nil {
		return Copy{}, err
	}
	size := rule.sizeFor(read.Header.Upright)
	cost := read.Header.cost(size)
	if cost > s.budget {
		return Copy{}, read.Header.errOverBudget(rule, s.budget)
	}
	made, err := s.run(ctx, s.decodes, job{Task: makeCopy, Size: size, Memory: cost}, upload)
	return made.Copy, err
}

// run waits for a place in a queue and for the job's memory, and has a worker do it. An estimate can be
// too low, so a job that runs out is tried once more, with the whole budget.
func (s *Studio) run(ctx context.Context, queue chan struct{}, j job, upload *Upload) (result, error) {
	select {
	case queue <- struct{}{}:
		defer func() { <-queue }()
	case <-ctx.Done():
		return result{}, ctx.Err()
	}
	for j.Memory = min(j.Memory, s.budget); ; j.Memory = s.budget {
		if err := s.memory.Acquire(ctx, j.Memory); err != nil {
			return result{}, err
		}
		done, err := runWorker(ctx, j, upload)
		s.memory.Release(j.Memory)
		if !errors.Is(err, errWorkerDied) {
			return done, err
		}
		if j.Memory == s.budget {
			slog.Warn("a photo was refused", "budget_mb", s.budget/megabyte, "error", err)
			return result{}, errOutOfMemory()
		}
	}
}

func errBusy() error {
	return model.Errorf(model.RateLimited, "Too many photos are being prepared. Try again in a moment.")
}
