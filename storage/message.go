package storage

import (
	"context"
	"fmt"
	"math"
	"strings"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Messages reads and erases rooms' chat. A message is added with its room's change.
type Messages struct{ db *engine.DB }

func saveMessage(ctx context.Context, tx *engine.Tx, m *model.Message) error {
	_, err := tx.NewInsert().Model(m).ModelTableExpr("messages").Exec(ctx)
	return err
}

// MessagePage is one page of a room's chat.
type MessagePage struct {
	Nodes    []model.Message
	PageInfo PageInfo
}

// Pages pages the chat of each of up to MaxPageSize rooms, newest first, in one query.
func (q Messages) Pages(ctx context.Context, roomIDs []string, page Page) (map[string]MessagePage, error) {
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
	rows, err := engine.SelectAll[model.Message](ctx, q.db, strings.Join(selects, " UNION ALL ")+" ORDER BY version DESC", args...)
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

// After returns the first of a room's messages after a version, or nil.
func (q Messages) After(ctx context.Context, roomID string, version int) (*model.Message, error) {
	rows, err := engine.SelectAll[model.Message](ctx, q.db, "SELECT * FROM messages WHERE room_id = ? AND version > ? ORDER BY version LIMIT 1", roomID, version)
	if len(rows) == 0 {
		return nil, err
	}
	return &rows[0], err
}

// DeleteOf deletes a member's messages in a room, a few in each transaction.
func (q Messages) DeleteOf(ctx context.Context, roomID, memberID string) error {
	return q.db.InSteps(ctx, []string{`
		DELETE FROM messages WHERE room_id = ?0 AND version IN (
			SELECT version FROM messages WHERE room_id = ?0 AND member_id = ?1 ORDER BY version DESC LIMIT 100)`}, roomID, memberID)
}

// WithErasure deletes the messages that a member has posted since Messages.DeleteOf, their note, and the record that they were in the room.
func WithErasure(memberID string) Attachment {
	return func(ctx context.Context, tx *engine.Tx, room *model.Room) error {
		tx.WantsSweep = true
		for _, table := range []string{"messages", "notes", "visits"} {
			if _, err := tx.Run(ctx, "DELETE FROM "+table+" WHERE room_id = ? AND member_id = ?", room.ID, memberID); err != nil {
				return err
			}
		}
		return nil
	}
}
