package jigsaw

import (
	"context"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/model/shape"
)

// Dropped is what a drop or a tidying did.
type Dropped struct {
	// Version is the table's.
	Version int
	Scored  int
}

// Drop puts groups down, and ends the member's hold.
func (s *Service) Drop(ctx context.Context, roomID, memberID string, drops []model.Drop) (Dropped, error) {
	dropped, err := s.move(ctx, roomID, func(cut model.JigsawCut, pointers model.Pointers) model.Command {
		return model.DropPieces(memberID, drops, cut, pointers)
	})
	if err == nil {
		s.hub.Pointers().LetGo(roomID, memberID)
	}
	return dropped, err
}

// Tidy spreads out the single pieces that are in the way.
func (s *Service) Tidy(ctx context.Context, roomID, memberID string) (Dropped, error) {
	release, err := live.Reserve(ctx, s.memory.Cutting, memberID, tidyingBytesPerPiece*shape.MaxPieces)
	if err != nil {
		return Dropped{}, err
	}
	defer release()
	return s.move(ctx, roomID, func(cut model.JigsawCut, pointers model.Pointers) model.Command {
		return model.TidyTable(memberID, cut, pointers)
	})
}

func (s *Service) move(ctx context.Context, roomID string, command func(model.JigsawCut, model.Pointers) model.Command) (Dropped, error) {
	cut, err := s.loadCut(ctx, roomID)
	if err != nil {
		return Dropped{}, err
	}
	state, change, err := s.hub.Change(ctx, roomID, command(cut, s.hub.Pointers().In(roomID)), nil)
	if err != nil {
		return Dropped{}, err
	}
	return Dropped{Version: state.Room.Changed.Board, Scored: change.Scored()}, nil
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
