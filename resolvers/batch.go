package resolvers

import (
	"context"
	"sync"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

// batched loads something for a room, or once for all the rooms of the page that it is in, so
// that a page takes a fixed number of queries. The key names the field and its arguments.
func batched[T any](ctx context.Context, room *model.RoomView, key any, load func([]*model.RoomView) (T, error)) (T, error) {
	page, listed := ancestor[*graph.RoomPage](ctx)
	if !listed {
		return load([]*model.RoomView{room})
	}
	once, _ := page.Batches.LoadOrStore(key, sync.OnceValues(func() (T, error) { return load(page.Nodes) }))
	return once.(func() (T, error))()
}

func roomIDs(rooms []*model.RoomView) []string {
	ids := make([]string, len(rooms))
	for i, room := range rooms {
		ids[i] = room.ID
	}
	return ids
}
