package photo

import (
	"context"
	"errors"
	"sync"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
)

// Download returns an image that is about to be sent, and counts it as in memory until ctx ends, so ctx
// must be the request's. Everybody who is being sent the image named key shares one load and one copy of it.
// A load may be slow, and delays no other image. It must itself bound the memory that it uses until it returns.
func (s *Studio) Download(ctx context.Context, key string, load func() ([]byte, error)) ([]byte, error) {
	d, isOwn := s.downloads, false
	shared := d.join(key)
	// Deferred, so that a reader leaves only after the load, even one that panics.
	defer func() { context.AfterFunc(ctx, func() { d.leave(key, shared) }) }()
	shared.once.Do(func() {
		isOwn = true
		d.fill(key, shared, load)
	})
	if !isOwn && errors.Is(shared.err, context.Canceled) {
		return s.Download(ctx, key, load) // The reader whose load it was has hung up.
	}
	return shared.jpeg, shared.err
}

// downloads are the images that are on their way to players, however slowly those read.
type downloads struct {
	memory *memory.Share

	mu     sync.Mutex
	images map[string]*download
}

type download struct {
	readers int
	once    sync.Once
	jpeg    []byte
	err     error
}

func newDownloads(share *memory.Share) *downloads {
	return &downloads{memory: share, images: map[string]*download{}}
}

func (d *downloads) join(key string) *download {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.images[key] == nil {
		d.images[key] = &download{}
	}
	d.images[key].readers++
	return d.images[key]
}

func (d *downloads) fill(key string, shared *download, load func() ([]byte, error)) {
	jpeg, err := load()

	d.mu.Lock()
	defer d.mu.Unlock()
	if err == nil && !d.memory.TakeNow("", int64(len(jpeg))) {
		err = model.ErrNoMemory
	}
	if err != nil {
		shared.err = err
		delete(d.images, key) // The next request tries afresh.
		return
	}
	shared.jpeg = jpeg
}

func (d *downloads) leave(key string, shared *download) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if shared.readers--; shared.readers == 0 && shared.err == nil {
		d.memory.Give("", int64(len(shared.jpeg)))
		delete(d.images, key)
	}
}
