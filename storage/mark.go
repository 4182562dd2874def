package storage

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Marks keeps how far each seat's member has seen. A mark is part of the seat's row, and goes with it.
type Marks struct{ db *engine.DB }

// NewsTopic is hinted at each message and each added piece of a room.
func NewsTopic(roomID string) Topic { return Topic("news:" + roomID) }

func hintNews(hints *engine.Hints, c model.Change) {
	if c.IsNews() {
		hints.Hear(NewsTopic(c.Room.ID))
		hints.TellOthers(NewsTopic(c.Room.ID))
	}
}

// Raise moves a member's mark forward, and never back.
func (q Marks) Raise(ctx context.Context, roomID, memberID string, to model.Mark) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		moved, err := tx.Run(ctx, `
			UPDATE seats SET
				seen_pieces = CASE WHEN seen_pieces < ?2 THEN ?2 ELSE seen_pieces END,
				seen_chat = CASE WHEN seen_chat < ?3 THEN ?3 ELSE seen_chat END
			WHERE room_id = ?0 AND member_id = ?1 AND (seen_pieces < ?2 OR seen_chat < ?3)`, roomID, memberID, to.Pieces, to.Chat)
		if moved {
			tx.Announce(RoomListTopic(memberID))
		}
		return err
	})
}

// Unseen returns, by room and in one query, what a member has yet to see in some of their rooms. A message
// from their seat is the member's own, even if somebody else had the seat then.
func (q Marks) Unseen(ctx context.Context, memberID string, seats []*model.SeatView) (map[string]model.Unseen, error) {
	if len(seats) == 0 {
		return nil, nil
	}
	var roomIDs, playerIDs []string
	unseen := map[string]model.Unseen{}
	for _, seat := range seats {
		roomIDs, playerIDs = append(roomIDs, seat.ID), append(playerIDs, seat.Me.ID)
		unseen[seat.ID] = model.Unseen{PiecesAfter: seat.Version} // For a seat that has just been lost.
	}
	type row struct {
		RoomID string
		model.Unseen
	}
	rows, err := engine.SelectAll[row](ctx, q.db, `
		SELECT room_id, seen_pieces AS pieces_after, (SELECT count(*) FROM (
			SELECT 1 FROM messages m
			WHERE m.room_id = s.room_id AND m.version > s.seen_chat AND m.member_id <> ?0 AND m.player_id NOT IN (?2) LIMIT ?3
		) AS unread) AS messages
		FROM seats s WHERE member_id = ?0 AND room_id IN (?1)`, memberID, bun.List(roomIDs), bun.List(playerIDs), model.MaxUnread)
	for _, row := range rows {
		unseen[row.RoomID] = row.Unseen
	}
	return unseen, err
}

// passMarks gives the row of a seat that has changed hands, and so its mark, to its new member.
func passMarks(ctx context.Context, tx *engine.Tx, before, after *model.Room) error {
	for _, p := range after.Players {
		i := slices.IndexFunc(before.Players, func(old model.Player) bool { return old.ID == p.ID })
		if i < 0 || p.MemberID == "" || before.Players[i].MemberID == p.MemberID {
			continue
		}
		for _, statement := range []string{
			"DELETE FROM seats WHERE room_id = ?0 AND member_id = ?1", // They may have given up a seat of their own for it.
			"UPDATE seats SET member_id = ?1 WHERE room_id = ?0 AND member_id = ?2",
		} {
			if _, err := tx.Run(ctx, statement, after.ID, p.MemberID, before.Players[i].MemberID); err != nil {
				return err
			}
		}
	}
	return nil
}
