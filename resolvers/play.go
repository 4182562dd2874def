package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/model"
)

func (q query) Hand(ctx context.Context, roomID string) ([]*graph.Piece, error) {
	room, err := q.Hub.Room(ctx, roomID, me(ctx))
	if err != nil {
		return nil, err
	}
	var hand []*graph.Piece
	for _, piece := range room.Hand() {
		hand = append(hand, (*graph.Piece)(&piece))
	}
	return hand, nil
}

func (m mutation) GrabPiece(ctx context.Context, roomID, pieceID string, turn *int) (*graph.MovePayload, error) {
	return m.move(ctx, roomID, model.Move{PieceID: pieceID, Turn: turn})
}

func (m mutation) MovePiece(ctx context.Context, roomID, pieceID string, x, y float64, drop bool, turn *int) (*graph.MovePayload, error) {
	return m.move(ctx, roomID, model.Move{PieceID: pieceID, Turn: turn, To: &model.Point{X: x, Y: y}, Drop: drop})
}

func (m mutation) RotatePiece(ctx context.Context, roomID, pieceID string, rotation int, turn *int) (*graph.MovePayload, error) {
	return m.move(ctx, roomID, model.Move{PieceID: pieceID, Turn: turn, Rotation: &rotation})
}

func (m mutation) move(ctx context.Context, roomID string, move model.Move) (*graph.MovePayload, error) {
	state, err := m.Hub.Do(ctx, roomID, model.Play(me(ctx), move))
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.MovePayload{UserErrors: refusals}, err
	}
	piece := state.Room.BoardPiece(move.PieceID, m.Hub.Links())
	return &graph.MovePayload{Version: &state.Room.Version, Piece: (*graph.Piece)(piece)}, nil
}

func (m mutation) EndTurn(ctx context.Context, roomID string, turn *int) (*graph.RoomPayload, error) {
	return m.do(ctx, roomID, model.EndTurn(me(ctx), turn))
}

func (m mutation) PeekOriginal(ctx context.Context, roomID string) (*graph.PeekPayload, error) {
	url, until, err := m.Hub.Peek(ctx, roomID, me(ctx))
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.PeekPayload{UserErrors: refusals}, err
	}
	return &graph.PeekPayload{URL: &url, ExpiresAt: &until}, nil
}

func (m mutation) ReleasePlayer(ctx context.Context, roomID, playerID string, forRound bool) (*graph.RoomPayload, error) {
	if forRound {
		return m.do(ctx, roomID, model.SitOut(me(ctx), playerID))
	}
	return m.do(ctx, roomID, model.Release(me(ctx), playerID))
}

func (s subscription) BoardUpdated(ctx context.Context, roomID string) (<-chan *model.BoardUpdate, error) {
	stream, err := s.Hub.FollowBoard(ctx, roomID, model.Viewer{MemberID: me(ctx)})
	return subscribe(ctx, stream, err)
}

func (s subscription) TimerUpdated(ctx context.Context, roomID string) (<-chan *model.TimerUpdate, error) {
	stream, err := s.Hub.FollowTimer(ctx, roomID, model.Viewer{MemberID: me(ctx)})
	return subscribe(ctx, stream, err)
}
