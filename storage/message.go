package storage

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/jogak-game/jogak/model"
)

func saveMessage(ctx context.Context, tx *txn, m *model.Message) error {
	_, err := tx.NewInsert().Model(m).ModelTableExpr("messages").Exec(ctx)
	return err
}

// MessagePage is one page of a room's chat.
type MessagePage struct {
	Nodes    []model.Message
	PageInfo PageInfo
}

// Messages pages the chat of each of up to MaxPageSize rooms, newest first, in one query.
func (s *Store) Messages(ctx context.Context, roomIDs []string, page Page) (map[string]MessagePage, error) {
	from, err := page.start()
	if err != nil {
		return nil, err
	}
	args, selects := []any{min(from.Number, math.MaxInt32), page.First + 1}, []string{}
	for _, id := range roomIDs {
		selects = append(selects, fmt.Sprintf(
			"SELECT * FROM (SELECT * FROM messages WHERE room_id = ?%d AND version < ?0 ORDER BY version DESC LIMIT ?1) AS one", len(args)))
		args = append(args, id)
	}
	rows, err := selectAll[model.Message](ctx, s, strings.Join(selects, " UNION ALL ")+" ORDER BY version DESC", args...)
	byRoom := map[string][]model.Message{}
	for _, m := range rows {
		byRoom[m.RoomID] = append(byRoom[m.RoomID], m)
	}
	pages := map[string]MessagePage{}
	for id, messages := range byRoom {
		nodes, info := paged(page, messages, func(m model.Message) cursor { return cursor{Number: int64(m.Version)} })
		pages[id] = MessagePage{Nodes: nodes, PageInfo: info}
	}
	return pages, err
}

// MessageAfter returns the first of a room's messages after a version, or nil.
func (s *Store) MessageAfter(ctx context.Context, roomID string, version int) (*model.Message, error) {
	rows, err := selectAll[model.Message](ctx, s, "SELECT * FROM messages WHERE room_id = ? AND version > ? ORDER BY version LIMIT 1", roomID, version)
	if len(rows) == 0 {
		return nil, err
	}
	return &rows[0], err
}
