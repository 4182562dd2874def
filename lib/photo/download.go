package photo

import (
	"context"
	"sync"

	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
)

// maxLoads bounds the images whose size is not known yet, because they are still being read.
const maxLoads = 4

// Download returns a stored image that is about to be sent, and counts it as in memory until ctx ends, so ctx
// must be the request's. Everybody who is being sent the image named key shares one load and one copy of it.
func (s *Studio) Download(ctx context.Context, key string, load func() ([]byte, error)) ([]byte, error) {
	d := s.downloads
	shared := d.join(key)
	// Deferred, so that a reader leaves only after the load, even one that panics.
	defer func() { context.AfterFunc(ctx, func() { d.leave(key, shared) }) }()
	shared.once.Do(func() { d.fill(key, shared, load) })
	return shared.jpeg, shared.err
}

// downloads are the images that are on their way to players, however slowly those read.
type downloads struct {
	loads  chan struct{}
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
	return &downloads{loads: make(chan struct{}, maxLoads), memory: share, images: map[string]*download{}}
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
	d.loads <- struct{}{}
	defer func() { <-d.loads }()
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
