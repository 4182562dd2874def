package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/jigsaw"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/internal/room"
	"github.com/jogak-game/jogak/internal/seat"
	"github.com/jogak-game/jogak/lib/transport"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
)

func init() {
	declare("Query", fields{"jigsaw": member, "jigsaws": member, "watchJigsaw": open, "previewCut": {Access: Anyone, Rate: previews}})
	declare("Mutation", fields{"createJigsaw": {Access: Members, Rate: jigsaws}, "joinJigsaw": memberByCode})
	declare("Subscription", fields{
		"jigsawUpdated": member, "tableUpdated": member, "pointersMoved": member,
		"watchJigsawUpdated": open, "watchTableUpdated": open, "watchPointersMoved": open,
	})
	pieces := Field{Items: shape.MaxPieces}
	declareGame("Jigsaw", "WatchedJigsaw", jigsawPlayers, fields{"pieces": {Cost: queried.Cost, Items: shape.MaxPieces}, "replay": queried})
	declare("CutPreview", fields{"pieces": pieces})
	declare("TableUpdate", fields{"joins": pieces, "groups": pieces, "scores": jigsawPlayers, "trays": trays})
	declare("PointerUpdate", fields{"pointers": jigsawPlayers})
	declare("JigsawPage", fields{"nodes": roomNodes})
	declarePayloads("JigsawPayload")
}

// tableResolver resolves what a player's and a watcher's view of a jigsaw read from its cut.
type tableResolver[V interface{ OnTable() *model.TableView }] struct{ *Services }

func (r root) Jigsaw() graph.JigsawResolver {
	return struct {
		gameRoomResolver[*model.JigsawView]
		tableResolver[*model.JigsawView]
		giftResolver
	}{gameRoomResolver[*model.JigsawView](r), tableResolver[*model.JigsawView](r), giftResolver(r)}
}

func (r root) WatchedJigsaw() graph.WatchedJigsawResolver {
	return struct {
		watchedResolver[*model.WatchedJigsawView]
		tableResolver[*model.WatchedJigsawView]
	}{tableResolver: tableResolver[*model.WatchedJigsawView](r)}
}

func (root) JigsawPage() graph.JigsawPageResolver { return pageResolver[*model.JigsawView]{} }

func (r tableResolver[V]) Pieces(ctx context.Context, view V) (pieces []*shape.Piece, err error) {
	err = transport.Load(ctx, view.OnTable().PieceCount*model.BytesPerPiece, func() (int, error) {
		cut, err := r.Jigsaws.Cut(ctx, view.OnTable())
		pieces = pointers(cut)
		return len(cut) * model.BytesPerPiece, err
	})
	return pieces, err
}

func (r tableResolver[V]) Replay(ctx context.Context, view V) (*model.Replay, error) {
	return loadReplay(ctx, func() (*model.Replay, error) { return r.Jigsaws.Replay(ctx, view.OnTable()) })
}

func (q query) Jigsaw(ctx context.Context, id string) (*model.JigsawView, error) {
	view, err := q.GameRoom(ctx, id)
	return as[*model.JigsawView](view), err
}

func (q query) Jigsaws(ctx context.Context, first int, after *string, hidden bool, finished *bool) (*graph.GameRoomPage, error) {
	return q.listRooms(ctx, storage.RoomList{Games: []model.Game{model.JigsawGame}, Hidden: hidden, Finished: finished, NewestFirst: true}, first, after)
}

func (q query) WatchJigsaw(ctx context.Context, token string) (*model.WatchedJigsawView, error) {
	view, err := q.WatchGameRoom(ctx, token)
	return as[*model.WatchedJigsawView](view), err
}

func (s subscription) JigsawUpdated(ctx context.Context, roomID string) (<-chan *model.JigsawView, error) {
	stream, err := s.Rooms.Follow(ctx, roomID, me(ctx), model.JigsawGame)
	return subscribeAs[*model.JigsawView](ctx, stream, err)
}

func (s subscription) WatchJigsawUpdated(ctx context.Context, token string) (<-chan *model.WatchedJigsawView, error) {
	stream, err := s.Rooms.FollowWatched(ctx, token, model.JigsawGame)
	return subscribeAs[*model.WatchedJigsawView](ctx, stream, err)
}

func (m mutation) CreateJigsaw(ctx context.Context, photo *graphql.Upload, pieces int, kind shape.Kind, rotation bool,
	title, nickname, key, albumPhotoID, samePhotoAs, samePeopleAs, note *string, mystery bool,
) (*graph.JigsawPayload, error) {
	if samePhotoAs != nil && (photo != nil || albumPhotoID != nil) {
		return m.jigsawPayload(ctx, nil, model.Errorf(model.InvalidInput, "Give either samePhotoAs or another photo, not both.").At("samePhotoAs"))
	}
	source, err := m.source(ctx, photoArguments{upload: photo, albumPhotoID: albumPhotoID})
	if err != nil {
		return m.jigsawPayload(ctx, nil, err)
	}
	state, err := m.Jigsaws.Create(ctx, room.Request{MemberID: me(ctx), Nickname: nickname, Title: orZero(title), Key: orZero(key)}, jigsaw.Order{
		JigsawOptions: model.JigsawOptions{Pieces: pieces, Shape: kind, Rotation: rotation, Mystery: mystery},
		Source:        source, SamePhotoAs: samePhotoAs, SamePeopleAs: samePeopleAs, Note: orZero(note),
	})
	return m.jigsawPayload(ctx, state, err)
}

func (m mutation) JoinJigsaw(ctx context.Context, code string, nickname *string) (*graph.JigsawPayload, error) {
	state, err := m.Seats.Join(ctx, code, seat.Request{MemberID: me(ctx), Nickname: nickname, Games: []model.Game{model.JigsawGame}})
	return m.jigsawPayload(ctx, state, err)
}

func (q query) PreviewCut(ctx context.Context, width, height, pieces int, kind shape.Kind) (*model.CutPreview, error) {
	countInReply := func(bytes int) error { return transport.Load(ctx, bytes, func() (int, error) { return bytes, nil }) }
	return q.Services.Jigsaws.Preview(ctx, RequestOf(ctx).Address, model.JigsawOptions{Pieces: pieces, Shape: kind}, width, height, countInReply)
}

func (s subscription) TableUpdated(ctx context.Context, roomID string, afterVersion *int) (<-chan *model.TableUpdate, error) {
	stream, err := s.Jigsaws.FollowTable(ctx, roomID, model.Viewer{MemberID: me(ctx)}, orZero(afterVersion))
	return subscribe(ctx, stream, err)
}

func (s subscription) PointersMoved(ctx context.Context, roomID string) (<-chan *model.PointerUpdate, error) {
	stream, err := s.Hub.Pointers().Follow(ctx, roomID, model.Viewer{MemberID: me(ctx)})
	return subscribe(ctx, stream, err)
}

func (s subscription) WatchTableUpdated(ctx context.Context, token string, afterVersion *int) (<-chan *model.TableUpdate, error) {
	stream, err := s.Jigsaws.FollowTable(ctx, model.WatchedRoomID(token), model.Viewer{WatchToken: token}, orZero(afterVersion))
	return subscribe(ctx, stream, err)
}

func (s subscription) WatchPointersMoved(ctx context.Context, token string) (<-chan *model.PointerUpdate, error) {
	stream, err := s.Hub.Pointers().Follow(ctx, model.WatchedRoomID(token), model.Viewer{WatchToken: token})
	return subscribe(ctx, stream, err)
}

func (m mutation) jigsawPayload(ctx context.Context, state *live.State, err error) (*graph.JigsawPayload, error) {
	payload, err := m.roomPayload(ctx, state, err)
	return &graph.JigsawPayload{Jigsaw: payload.Jigsaw, UserErrors: payload.UserErrors}, err
}
