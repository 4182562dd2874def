package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Rooms finds and lists rooms without loading them.
type Rooms struct{ db *engine.DB }

// roomActiveAt is the time of the last activity in a room r.
const roomActiveAt = `(SELECT active_at FROM room_log WHERE room_id = r.id ORDER BY version DESC LIMIT 1)`

// roomLasts is true of a room r that is not deleted, and has not expired at ?0.
const roomLasts = `(NOT r.deleted AND (r.expires_at > ?0 OR (SELECT expires_at FROM room_log WHERE room_id = r.id ORDER BY version DESC LIMIT 1) > ?0))`

// IDByCode finds the room that has a code, whether or not it has expired.
func (q Rooms) IDByCode(ctx context.Context, code string) (string, error) {
	return engine.SelectOne[string](ctx, q.db, ErrNoCode, "SELECT id FROM rooms WHERE code = ? AND NOT deleted", code)
}

// ErrNoCode is the answer to a code that leads to no room.
var ErrNoCode = model.Errorf(model.NotFound, "No room has that code. It may have expired.").At("code")

// IDByCreateKey returns the room that was made under a key, or "".
func (q Rooms) IDByCreateKey(ctx context.Context, key model.CreateKey, now model.Time) (string, error) {
	return engine.SelectOne[string](ctx, q.db, nil, "SELECT id FROM rooms r WHERE create_key = ?1 AND "+roomLasts, now, key)
}

// WithCreateKey stores a new room's key, if it has one.
// The commit is a conflict if a room that still lasts has the key.
func WithCreateKey(key model.CreateKey) Attachment {
	if key == "" {
		return nil
	}
	return func(ctx context.Context, tx *engine.Tx, room *model.Room) error {
		for _, statement := range []string{
			"UPDATE rooms AS r SET create_key = NULL WHERE create_key = ?1 AND NOT " + roomLasts,
			"UPDATE rooms SET create_key = ?1 WHERE id = ?2",
		} {
			if _, err := tx.Run(ctx, statement, room.At, key, room.ID); err != nil {
				return err
			}
		}
		return nil
	}
}

// RoomList chooses some of a member's rooms.
type RoomList struct {
	MemberID string
	// Games is nil for every game.
	Games []model.Game
	// Hidden chooses those that the member has hidden, in place of the others.
	Hidden bool
	// Finished, if set, chooses those that are in that phase, or the rest.
	Finished *bool
	// NewestFirst orders them by when they were made. Otherwise the last active comes first.
	NewestFirst bool
}

// ListedIDs pages a list of rooms.
func (q Rooms) ListedIDs(ctx context.Context, list RoomList, page Page, now model.Time) ([]string, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	order := roomActiveAt
	if list.NewestFirst {
		order = "r.created_at"
	}
	rows, err := engine.SelectAll[cursor](ctx, q.db, `
		SELECT id, number FROM (
			SELECT r.id, `+order+` AS number FROM seats JOIN rooms r ON r.id = seats.room_id
			WHERE seats.member_id = ?1 AND seats.hidden = ?6 AND r.game IN (?5) AND coalesce((r.phase = ?8) = ?7, true) AND `+roomLasts+`
		) listed WHERE (number, id) < (?2, ?3) ORDER BY number DESC, id DESC LIMIT ?4`,
		now, list.MemberID, from.Number, from.ID, page.First+1, bun.List(model.GamesOrAll(list.Games)), list.Hidden, list.Finished, model.PhaseFinished)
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

// VisitedIDs returns every room in which a member has ever had a seat or whose photo they gave, less those that they are erased from.
func (q Rooms) VisitedIDs(ctx context.Context, memberID string) ([]string, error) {
	return engine.SelectAll[string](ctx, q.db, "SELECT room_id FROM visits WHERE member_id = ?0 UNION SELECT id FROM rooms WHERE uploader_id = ?0 AND NOT deleted", memberID)
}
