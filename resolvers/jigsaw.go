package resolvers

import (
	"context"

	"github.com/99designs/gqlgen/graphql"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/qr"
	"github.com/jogak-game/jogak/lib/transport"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
	"github.com/jogak-game/jogak/storage"
)

func (q query) Jigsaw(ctx context.Context, id string) (*model.JigsawView, error) {
	return orNull(q.Hub.Jigsaw(ctx, id, me(ctx)))
}

func (q query) Jigsaws(ctx context.Context, first int, after *string, hidden bool, finished *bool) (*graph.JigsawPage, error) {
	jigsaws, info, err := q.Hub.Jigsaws(ctx, me(ctx), hidden, finished, pageOf(first, after))
	return &graph.JigsawPage{Nodes: jigsaws, PageInfo: info}, err
}

func (q query) PreviewCut(ctx context.Context, width, height, pieces int, kind shape.Kind) (*model.CutPreview, error) {
	countInReply := func(bytes int) error { return transport.Load(ctx, bytes, func() (int, error) { return bytes, nil }) }
	return q.Hub.PreviewCut(ctx, RequestOf(ctx).Address, model.JigsawOptions{Pieces: pieces, Shape: kind}, width, height, countInReply)
}

func (q query) WatchJigsaw(ctx context.Context, token string) (*model.WatchedJigsawView, error) {
	return orNull(q.Hub.WatchedJigsaw(ctx, token))
}

func (m mutation) CreateJigsaw(ctx context.Context, photo *graphql.Upload, pieces int, kind shape.Kind, rotation bool, title, nickname *string) (*graph.JigsawPayload, error) {
	options := model.JigsawOptions{Pieces: pieces, Shape: kind, Rotation: rotation}
	state, err := m.Gallery.CreateJigsaw(ctx, me(ctx), nickname, orZero(title), options, orZero(photo).File)
	return m.jigsawPayload(ctx, state, err)
}

func (m mutation) JoinJigsaw(ctx context.Context, code string, nickname *string) (*graph.JigsawPayload, error) {
	state, err := m.Hub.Join(ctx, model.JigsawGame, code, me(ctx), nickname, false)
	return m.jigsawPayload(ctx, state, err)
}

func (m mutation) DragPieces(ctx context.Context, roomID string, pieces []int, x, y float64) (*graph.DonePayload, error) {
	return donePayload(m.Hub.Drag(ctx, roomID, me(ctx), pieces, model.Point{X: x, Y: y}))
}

func (m mutation) DropPieces(ctx context.Context, roomID string, drops []*model.Drop) (*graph.DropPayload, error) {
	return dropPayload(m.Hub.Drop(ctx, roomID, me(ctx), values(drops)))
}

func (m mutation) TidyTable(ctx context.Context, roomID string) (*graph.DropPayload, error) {
	return dropPayload(m.Hub.Tidy(ctx, roomID, me(ctx)))
}

func (s subscription) JigsawUpdated(ctx context.Context, roomID string) (<-chan *model.JigsawView, error) {
	stream, err := s.Hub.FollowJigsaw(ctx, roomID, me(ctx))
	return subscribe(ctx, stream, err)
}

func (s subscription) TableUpdated(ctx context.Context, roomID string, afterVersion *int) (<-chan *model.TableUpdate, error) {
	stream, err := s.Hub.FollowTable(ctx, roomID, model.Viewer{MemberID: me(ctx)}, orZero(afterVersion))
	return subscribe(ctx, stream, err)
}

func (s subscription) PointersMoved(ctx context.Context, roomID string) (<-chan *model.PointerUpdate, error) {
	stream, err := s.Hub.FollowPointers(ctx, roomID, model.Viewer{MemberID: me(ctx)})
	return subscribe(ctx, stream, err)
}

func (s subscription) WatchJigsawUpdated(ctx context.Context, token string) (<-chan *model.WatchedJigsawView, error) {
	stream, err := s.Hub.FollowWatchedJigsaw(ctx, token)
	return subscribe(ctx, stream, err)
}

func (s subscription) WatchTableUpdated(ctx context.Context, token string, afterVersion *int) (<-chan *model.TableUpdate, error) {
	stream, err := s.Hub.FollowTable(ctx, model.WatchedRoomID(token), model.Viewer{WatchToken: token}, orZero(afterVersion))
	return subscribe(ctx, stream, err)
}

func (s subscription) WatchPointersMoved(ctx context.Context, token string) (<-chan *model.PointerUpdate, error) {
	stream, err := s.Hub.FollowPointers(ctx, model.WatchedRoomID(token), model.Viewer{WatchToken: token})
	return subscribe(ctx, stream, err)
}

func (jigsawResolver) JoinQR(_ context.Context, jigsaw *model.JigsawView) (string, error) {
	return qr.DataURL(jigsaw.JoinURL)
}

func (r jigsawResolver) Messages(ctx context.Context, jigsaw *model.JigsawView, first int, after *string) (*storage.MessagePage, error) {
	return r.messagesOf(ctx, &jigsaw.SeatView, pageOf(first, after))
}

func (r jigsawResolver) Invitations(ctx context.Context, jigsaw *model.JigsawView) ([]*model.Invitation, error) {
	return r.invitationsOf(ctx, &jigsaw.SeatView)
}

func (r jigsawResolver) Keepsake(ctx context.Context, jigsaw *model.JigsawView) (*model.KeepsakeView, error) {
	return r.keepsakeOf(ctx, &jigsaw.SeatView)
}

func (r jigsawResolver) Pieces(ctx context.Context, jigsaw *model.JigsawView) ([]*shape.Piece, error) {
	return r.piecesOf(ctx, &jigsaw.TableView)
}

func (r jigsawResolver) Replay(ctx context.Context, jigsaw *model.JigsawView) (*model.Replay, error) {
	return loadReplay(ctx, func() (*model.Replay, error) { return r.Hub.JigsawReplay(ctx, &jigsaw.TableView) })
}

func (watchedJigsawResolver) JoinQR(_ context.Context, jigsaw *model.WatchedJigsawView) (*string, error) {
	return offerQR(jigsaw.JoinOffer)
}

func (r watchedJigsawResolver) Pieces(ctx context.Context, jigsaw *model.WatchedJigsawView) ([]*shape.Piece, error) {
	return r.piecesOf(ctx, &jigsaw.TableView)
}

func (r watchedJigsawResolver) Replay(ctx context.Context, jigsaw *model.WatchedJigsawView) (*model.Replay, error) {
	return loadReplay(ctx, func() (*model.Replay, error) { return r.Hub.JigsawReplay(ctx, &jigsaw.TableView) })
}

func (s *Services) piecesOf(ctx context.Context, table *model.TableView) (pieces []*shape.Piece, err error) {
	err = transport.Load(ctx, table.PieceCount*model.BytesPerPiece, func() (int, error) {
		cut, err := s.Hub.Cut(ctx, table)
		pieces = pointers(cut)
		return len(cut) * model.BytesPerPiece, err
	})
	return pieces, err
}

func (m mutation) jigsawPayload(ctx context.Context, state *live.State, err error) (*graph.JigsawPayload, error) {
	payload, err := m.roomPayload(ctx, state, err)
	return &graph.JigsawPayload{Jigsaw: payload.Jigsaw, UserErrors: payload.UserErrors}, err
}

func dropPayload(dropped live.Dropped, err error) (*graph.DropPayload, error) {
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.DropPayload{UserErrors: refusals}, err
	}
	return &graph.DropPayload{Version: &dropped.Version, Scored: &dropped.Scored}, nil
}
