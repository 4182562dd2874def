package resolvers

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

func init() {
	declare("Jigsaw", fields{"newPieces": queried})
}

// NewPieces is a method of tableResolver so that the jigsaw's resolver has it.
func (r tableResolver[V]) NewPieces(ctx context.Context, view *model.JigsawView) ([]int, error) {
	unseen, err := r.unseen(ctx, view.Seat())
	return view.PiecesSince(unseen), err
}
