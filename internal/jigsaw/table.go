package jigsaw

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
)

// Move is a member's request to change a jigsaw's table.
type Move struct {
	RoomID, MemberID string
	Stamp            *model.MoveStamp
	// Command is one of Mover's methods, with its arguments.
	Command func(model.Mover) model.Command
}

// LayOut is Do for a move that surveys the whole table for room, and so takes some memory.
func (s *Service) LayOut(ctx context.Context, move Move) (model.MoveResult, error) {
	release, err := live.Reserve(ctx, s.memory.Cutting, move.MemberID, layoutBytesPerPiece*shape.MaxPieces)
	if err != nil {
		return model.MoveResult{}, err
	}
	defer release()
	return s.Do(ctx, move)
}

// Do makes a move, and ends the member's hold.
func (s *Service) Do(ctx context.Context, move Move) (model.MoveResult, error) {
	cut, err := s.loadCut(ctx, move.RoomID)
	if err != nil {
		return model.MoveResult{}, err
	}
	mover := model.Mover{MemberID: move.MemberID, Cut: cut, Pointers: s.hub.Pointers().In(move.RoomID), Stamp: move.Stamp}
	state, change, err := s.hub.Change(ctx, move.RoomID, move.Command(mover), nil)
	if err != nil {
		return model.MoveResult{}, err
	}
	s.hub.Pointers().LetGo(move.RoomID, move.MemberID)
	return mover.Result(state.Room, change), nil
}

// FollowTable streams a jigsaw's table since a version, or whole after 0, and then what changes.
func (s *Service) FollowTable(ctx context.Context, roomID string, viewer model.Viewer, sent int) (*live.Stream[*model.TableUpdate], error) {
	return live.Follow(ctx, s.hub, roomID, viewer, live.BoardVersion, func(state *live.State) (live.Update[*model.TableUpdate], error) {
		from := sent
		sent = state.Room.Changed.Board
		return live.Update[*model.TableUpdate]{
			Value: func() *model.TableUpdate { return state.Room.AsJigsaw().TableSince(from) },
			Key:   state.SpanSince(from),
		}, nil
	}, model.JigsawGame)
}
