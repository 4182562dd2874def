package resolvers

import (
	"context"
	"sync"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

// pageResolver gives a page's rooms as the type that its list has.
type pageResolver[V model.GameRoom] struct{}

func (root) GameRoomPage() graph.GameRoomPageResolver { return pageResolver[model.GameRoom]{} }

func (pageResolver[V]) Nodes(ctx context.Context, page *graph.GameRoomPage) ([]V, error) {
	// batched looks for the page among a field's ancestors. In a subscription gqlgen does not put it there.
	if field := graphql.GetFieldContext(ctx); field.Parent == nil {
		field.Parent = &graphql.FieldContext{Result: page}
	}
	return each(page.Rooms, func(view model.GameRoom) V { return as[V](view) }), nil
}

// batched loads something for a room, or once for all the rooms of the page that it is in, so
// that a page takes a fixed number of queries. The key names the field and its arguments.
func batched[T any](ctx context.Context, view *model.SeatView, key any, load func([]*model.SeatView) (T, error)) (T, error) {
	page, listed := ancestor[*graph.GameRoomPage](ctx)
	if !listed {
		return load([]*model.SeatView{view})
	}
	once, _ := page.Batches.LoadOrStore(key, sync.OnceValues(func() (T, error) { return load(each(page.Rooms, model.GameRoom.Seat)) }))
	return once.(func() (T, error))()
}

func roomIDs(rooms []*model.SeatView) []string {
	return each(rooms, func(view *model.SeatView) string { return view.ID })
}
