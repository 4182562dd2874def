package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Mutation", fields{"playToday": change, "setMyPieces": change, "playDay": {Access: Members, Rate: jigsaws}, "skipToday": {Access: Members, Rate: jigsaws}})
	// Asking for a day may choose its photo, which takes several queries.
	chosen := Field{Cost: 10 * queried.Cost}
	declare("Album", fields{"today": chosen, "day": chosen, "days": queried})
	declare("DailyPuzzle", fields{"mine": queried, "myRoomId": computed})
	declarePages("DailyPuzzlePage")
}

type dailyResolver struct{ *Services }

func (r root) DailyPuzzle() graph.DailyPuzzleResolver { return dailyResolver(r) }

func (r albumResolver) Today(ctx context.Context, view *model.AlbumView) (*model.DailyView, error) {
	return r.Day(ctx, view, view.Date)
}

func (r albumResolver) Day(ctx context.Context, view *model.AlbumView, date model.Date) (*model.DailyView, error) {
	return orNull(r.Albums.Days.Read(ctx, view, date))
}

func (r albumResolver) Days(ctx context.Context, view *model.AlbumView, first int, after *string) (*graph.DailyPuzzlePage, error) {
	days, info, err := r.Albums.Days.List(ctx, view, pageOf(first, after))
	return &graph.DailyPuzzlePage{Nodes: days, PageInfo: info}, err
}

func (r dailyResolver) Mine(ctx context.Context, day *model.DailyView) (*model.JigsawView, error) {
	return query(r).Jigsaw(ctx, day.MyRoomID)
}

func (dailyResolver) MyRoomID(_ context.Context, day *model.DailyView) (*string, error) {
	if day.MyRoomID == "" {
		return nil, nil
	}
	return &day.MyRoomID, nil
}

func (m mutation) SetMyPieces(ctx context.Context, albumID string, pieces int) (*graph.AlbumPayload, error) {
	return albumPayload(m.Albums.Days.SetPieces(ctx, albumID, me(ctx), pieces))
}

func (m mutation) PlayToday(ctx context.Context, albumID string, pieces *int) (*graph.JigsawPayload, error) {
	state, err := m.Albums.Days.Play(ctx, albumID, me(ctx), nil, pieces)
	return m.jigsawPayload(ctx, state, err)
}

func (m mutation) PlayDay(ctx context.Context, albumID string, date model.Date, pieces *int) (*graph.JigsawPayload, error) {
	state, err := m.Albums.Days.Play(ctx, albumID, me(ctx), &date, pieces)
	return m.jigsawPayload(ctx, state, err)
}

func (m mutation) SkipToday(ctx context.Context, albumID string) (*graph.AlbumPayload, error) {
	return albumPayload(m.Albums.Days.Skip(ctx, albumID, me(ctx)))
}
