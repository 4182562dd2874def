package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

func saveCut(ctx context.Context, tx *engine.Tx, roomID string, cut model.JigsawCut) error {
	text, err := encode(cut)
	if err != nil {
		return err
	}
	// The replay that its finish stores is about as large again.
	if err := tx.CheckCapFor(ctx, 2*len(text)); err != nil {
		return err
	}
	_, err = tx.Bound().ExecContext(ctx, "INSERT INTO cuts (room_id, cut) VALUES ($1, $2)", roomID, text)
	return err
}

// Cut returns a jigsaw's cut, or nil for a room that has none.
func (q Jigsaws) Cut(ctx context.Context, roomID string) (model.JigsawCut, error) {
	found, err := engine.SelectAll[string](ctx, q.db, "SELECT cut FROM cuts WHERE room_id = ?", roomID)
	if err != nil || len(found) == 0 {
		return nil, err
	}
	return decode[model.JigsawCut](found[0])
}
