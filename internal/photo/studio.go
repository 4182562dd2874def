// Package photo turns an upload into a game copy, and a game copy into piece images.
package photo

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"runtime"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/jogak-game/jogak/model"
)

// The limits of an upload.
const (
	MaxBytes  = 64 << 20
	MaxPixels = 250_000_000
)

const (
	// maxUploads counts those being read, waiting and being decoded.
	maxUploads = 48
	// maxHeldBytes lets a full room send the largest files at the same moment.
	maxHeldBytes = 12 * MaxBytes
	// maxDecodes bounds memory on a machine with many cores: one decode can take gigabytes.
	maxDecodes = 4
	// cachedCopies take under 4 MB each.
	cachedCopies = 16
)

// Studio prepares uploads and cuts pieces, with bounded CPU and memory. It is safe for concurrent use.
type Studio struct {
	uploads   chan struct{}
	decodes   chan struct{}
	heldBytes atomic.Int64

	copies  *lru.Cache[string, image.Image]
	loading singleflight.Group
}

// NewStudio returns a Studio whose decodes leave one core free.
func NewStudio() *Studio {
	copies, _ := lru.New[string, image.Image](cachedCopies) // It fails only for a size under 1.
	return &Studio{
		uploads: make(chan struct{}, maxUploads),
		decodes: make(chan struct{}, min(max(runtime.GOMAXPROCS(0)-1, 1), maxDecodes)),
		copies:  copies,
	}
}

// Prepare makes the game copy of an upload. What is wrong with the upload is a *model.Error;
// a failed read and an ended context are not.
func (s *Studio) Prepare(ctx context.Context, upload io.Reader) (Copy, error) {
	select {
	case s.uploads <- struct{}{}:
		defer func() { <-s.uploads }()
	default:
		return Copy{}, errBusy()
	}

	// Reading and judging come before the wait, so that a slow sender holds up nobody
	// and a refusal does not queue behind other people's decodes.
	held := &heldReader{from: io.LimitReader(upload, MaxBytes+1), total: &s.heldBytes}
	defer held.release()
	data, err := io.ReadAll(held)
	if refused, ok := errors.AsType[*model.Error](err); ok {
		return Copy{}, refused
	}
	if err != nil {
		return Copy{}, fmt.Errorf("read the upload: %w", err)
	}
	src, err := inspect(data)
	if err != nil {
		return Copy{}, err
	}

	select {
	case s.decodes <- struct{}{}:
		defer func() { <-s.decodes }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return Copy{}, err
	}
	if src.inWorker {
		return developInWorker(ctx, src.format, data)
	}
	return src.develop()
}

func errBusy() error {
	return model.Errorf(model.RateLimited, "Too many photos are being prepared. Try again in a moment.")
}

// heldReader counts what it reads against the bytes that all uploads may hold together.
type heldReader struct {
	from  io.Reader
	total *atomic.Int64
	own   int64
}

func (r *heldReader) Read(p []byte) (int, error) {
	n, err := r.from.Read(p)
	r.own += int64(n)
	total := r.total.Add(int64(n))
	switch {
	case r.own > MaxBytes:
		return n, model.Errorf(model.PhotoTooLarge, "The file is over the limit of %d MB.", MaxBytes>>20)
	case total > maxHeldBytes:
		return n, errBusy()
	default:
		return n, err
	}
}

func (r *heldReader) release() { r.total.Add(-r.own) }
