package resolvers

import (
	"context"
	"sync"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

// batched loads something for a room, or once for all the rooms of the page that it is in, so
// that a page takes a fixed number of queries. The key names the field and its arguments.
func batched[T any](ctx context.Context, room *model.SeatView, key any, load func([]*model.SeatView) (T, error)) (T, error) {
	rooms, batches := []*model.SeatView{room}, new(sync.Map)
	if page, listed := ancestor[*graph.RoomPage](ctx); listed {
		rooms, batches = each(page.Nodes, func(v *model.RoomView) *model.SeatView { return &v.SeatView }), &page.Batches
	} else if page, listed := ancestor[*graph.JigsawPage](ctx); listed {
		rooms, batches = each(page.Nodes, func(v *model.JigsawView) *model.SeatView { return &v.SeatView }), &page.Batches
	}
	once, _ := batches.LoadOrStore(key, sync.OnceValues(func() (T, error) { return load(rooms) }))
	return once.(func() (T, error))()
}

func roomIDs(rooms []*model.SeatView) []string {
	return each(rooms, func(room *model.SeatView) string { return room.ID })
}
