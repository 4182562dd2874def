package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Rooms finds and lists rooms without loading them.
type Rooms struct{ db *engine.DB }

// roomLasts holds for a room r that is not deleted, and has not expired at ?0.
const roomLasts = `(NOT r.deleted AND (r.expires_at > ?0 OR (SELECT expires_at FROM room_log WHERE room_id = r.id ORDER BY version DESC LIMIT 1) > ?0))`

// IDByCode finds the room that has a code, whether or not it has expired.
func (q Rooms) IDByCode(ctx context.Context, code string) (string, error) {
	return engine.SelectOne[string](ctx, q.db, ErrNoCode, "SELECT id FROM rooms WHERE code = ? AND NOT deleted", code)
}

// ErrNoCode is the answer to a code that leads to no room.
var ErrNoCode = model.Errorf(model.NotFound, "No room has that code. It may have expired.").At("code")

// RoomList is a member's rooms of one game: those that they have hidden, or the others.
type RoomList struct {
	MemberID string
	Game     model.Game
	Hidden   bool
	// Concluded, if set, chooses the rooms whose game is over for good, or the rest.
	Concluded *bool
}

// ListedIDs pages a list of rooms, newest first.
func (q Rooms) ListedIDs(ctx context.Context, list RoomList, page Page, now model.Time) ([]string, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	rows, err := engine.SelectAll[cursor](ctx, q.db, `
		SELECT r.id, r.created_at AS number FROM seats JOIN rooms r ON r.id = seats.room_id
		WHERE seats.member_id = ?1 AND seats.hidden = ?6 AND r.game = ?5 AND r.concluded = coalesce(?7, r.concluded)
			AND `+roomLasts+` AND (r.created_at, r.id) < (?2, ?3)
		ORDER BY r.created_at DESC, r.id DESC LIMIT ?4`, now, list.MemberID, from.Number, from.ID, page.First+1, list.Game, list.Hidden, list.Concluded)
	rows, info := paged(page, rows, func(c cursor) cursor { return c })
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	return ids, info, err
}

// SeatedIDs returns every room in which a member has a seat, hidden or not.
func (q Rooms) SeatedIDs(ctx context.Context, memberID string) ([]string, error) {
	return engine.SelectAll[string](ctx, q.db, "SELECT room_id FROM seats WHERE member_id = ?", memberID)
}

// VisitedIDs returns every room in which a member has ever had a seat, less those that they are erased from.
func (q Rooms) VisitedIDs(ctx context.Context, memberID string) ([]string, error) {
	return engine.SelectAll[string](ctx, q.db, "SELECT room_id FROM visits WHERE member_id = ?", memberID)
}
