package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/graph"
	"github.com/jogak-game/jogak/internal/jigsaw"
	"github.com/jogak-game/jogak/model"
)

var trays = Field{Items: model.MaxTrays}

func init() {
	sorting := Field{Access: Members, Rate: sortings}
	declare("Mutation", fields{
		"dragPieces": {Access: Members, Rate: drags}, "dropPieces": move, "tidyTable": {Access: Members, Rate: jigsaws},
		"gatherPieces": sorting, "putBackPieces": sorting, "undoMove": sorting,
		"createTray": sorting, "renameTray": sorting, "putInTray": sorting, "tipTray": sorting, "deleteTray": sorting,
	})
	declare("Jigsaw", fields{"trays": trays})
	declarePayloads("DropPayload")
}

func (m mutation) DragPieces(ctx context.Context, roomID string, pieces []int, x, y float64, rotation *int) (*graph.DonePayload, error) {
	return donePayload(m.Hub.Pointers().Drag(ctx, roomID, me(ctx), model.Drag{Pieces: pieces, To: model.Point{X: x, Y: y}, Rotation: rotation}))
}

func (m mutation) DropPieces(ctx context.Context, roomID string, drops []*model.Drop, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.Do, roomID, stamp, func(by model.Mover) model.Command { return by.Drop(values(drops)) })
}

func (m mutation) GatherPieces(ctx context.Context, roomID string, pieces []int, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.LayOut, roomID, stamp, func(by model.Mover) model.Command { return by.Gather(pieces) })
}

func (m mutation) TidyTable(ctx context.Context, roomID string, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.LayOut, roomID, stamp, model.Mover.Tidy)
}

func (m mutation) PutBackPieces(ctx context.Context, roomID string, pieces []int, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.LayOut, roomID, stamp, func(by model.Mover) model.Command { return by.PutBack(pieces) })
}

func (m mutation) UndoMove(ctx context.Context, roomID string, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.Do, roomID, stamp, model.Mover.Undo)
}

func (m mutation) CreateTray(ctx context.Context, roomID, name string, pieces []int, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.Do, roomID, stamp, func(by model.Mover) model.Command { return by.CreateTray(name, pieces) })
}

func (m mutation) RenameTray(ctx context.Context, roomID string, trayID int, name string, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.Do, roomID, stamp, func(by model.Mover) model.Command { return by.RenameTray(trayID, name) })
}

func (m mutation) PutInTray(ctx context.Context, roomID string, trayID int, pieces []int, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.Do, roomID, stamp, func(by model.Mover) model.Command { return by.PutInTray(trayID, pieces) })
}

func (m mutation) TipTray(ctx context.Context, roomID string, trayID int, near *model.Point, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.LayOut, roomID, stamp, func(by model.Mover) model.Command { return by.TipTray(trayID, near) })
}

func (m mutation) DeleteTray(ctx context.Context, roomID string, trayID int, near *model.Point, stamp *model.MoveStamp) (*graph.DropPayload, error) {
	return makeMove(ctx, m.Jigsaws.LayOut, roomID, stamp, func(by model.Mover) model.Command { return by.DeleteTray(trayID, near) })
}

// makeMove has one of the jigsaw service's methods run the viewer's move.
func makeMove(ctx context.Context, run func(context.Context, jigsaw.Move) (model.MoveResult, error),
	roomID string, stamp *model.MoveStamp, command func(model.Mover) model.Command,
) (*graph.DropPayload, error) {
	result, err := run(ctx, jigsaw.Move{RoomID: roomID, MemberID: me(ctx), Stamp: stamp, Command: command})
	if err != nil {
		refusals, err := userErrors(err)
		return &graph.DropPayload{UserErrors: refusals}, err
	}
	return &graph.DropPayload{Version: &result.Version, Scored: &result.Scored, Moved: result.Moved, TrayID: result.TrayID}, nil
}
