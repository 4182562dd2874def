package live

import (
	"context"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"

	"github.com/jogak-game/jogak/model"
)

// cuts keeps the cuts that were last used, up to a size. A cut is several times its room's size, and
// only a drop or a query for the pieces needs it, so it can go while the room stays.
type cuts struct {
	loading singleflight.Group

	mu     sync.Mutex
	latest *simplelru.LRU[string, model.JigsawCut]
	free   int64
}

func newCuts(bytes int64) *cuts {
	c := &cuts{free: bytes}
	// It fails only for a size below 1.
	c.latest, _ = simplelru.NewLRU(math.MaxInt, func(_ string, old model.JigsawCut) { c.free += old.Footprint() })
	return c
}

func (c *cuts) get(roomID string) (model.JigsawCut, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.latest.Get(roomID)
}

func (c *cuts) add(roomID string, cut model.JigsawCut) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latest.Remove(roomID)
	c.latest.Add(roomID, cut)
	for c.free -= cut.Footprint(); c.free < 0; {
		c.latest.RemoveOldest()
	}
}

func (c *cuts) remove(roomID string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.latest.Remove(roomID)
}

// loadCut reads a jigsaw's cut unless it is at hand. It is nil for a party game, and for a room that is gone.
func (h *Hub) loadCut(ctx context.Context, roomID string) (model.JigsawCut, error) {
	if cut, ok := h.cuts.get(roomID); ok {
		return cut, nil
	}
	// Others may be waiting for this same load, so this caller's end must not stop it.
	ctx = context.WithoutCancel(ctx)
	loaded, err, _ := h.cuts.loading.Do(roomID, func() (any, error) {
		return within(ctx, h.memory.Loads, "", cutLoadBytes, func() (model.JigsawCut, error) {
			cut, err := h.store.Jigsaws.Cut(ctx, roomID)
			if cut != nil {
				h.cuts.add(roomID, cut)
			}
			return cut, err
		})
	})
	return loaded.(model.JigsawCut), err
}
