package storage

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Presences keeps who is online at which node.
type Presences struct{ db *engine.DB }

// Presence is a member in a room.
type Presence struct{ RoomID, MemberID string }

// RenewLease says that a node, and so everyone online at it, is there until the given time.
func (q Presences) RenewLease(ctx context.Context, nodeID string, now, until model.Time) error {
	renew := func(ctx context.Context, tx *engine.Tx) (others int, err error) {
		_, err = tx.Run(ctx, `
			INSERT INTO nodes (id, expires_at) VALUES (?, ?)
			ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at`, nodeID, until)
		if err == nil {
			err = tx.NewRaw("SELECT count(*) FROM nodes WHERE id <> ? AND expires_at > ?", nodeID, now).Scan(ctx, &others)
		}
		return others, err
	}
	return q.db.Hints.CountOthers(func() (int, error) { return engine.Write(ctx, q.db, renew) })
}

// endLeases is for a start on SQLite. This node has locked the data folder, so whoever had a lease has stopped.
func (q Presences) endLeases(ctx context.Context) error {
	_, err := q.db.Writes.ExecContext(ctx, "UPDATE nodes SET expires_at = ?0 WHERE expires_at > ?0", model.TimeOf(time.Now()))
	return err
}

// Set records who has come online at a node, and who has gone.
func (q Presences) Set(ctx context.Context, nodeID string, online map[Presence]bool, now model.Time) error {
	var rows []any
	var topics []Topic
	for p, isOnline := range online {
		rows, topics = append(rows, bun.Tuple([]any{p.RoomID, p.MemberID, isOnline})), append(topics, UnloggedTopic(p.RoomID))
	}
	err := q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, `
			INSERT INTO presence (room_id, member_id, node_id, left_at)
			SELECT r.id, w.column2, ?1, CASE WHEN NOT w.column3 THEN ?2 END
			FROM (VALUES ?0) AS w JOIN rooms r ON r.id = w.column1 WHERE true
			ON CONFLICT (room_id, member_id, node_id) DO UPDATE SET left_at = excluded.left_at`, bun.List(rows), nodeID, now)
		return err
	})
	if err == nil {
		q.db.Hints.TellOthers(topics...)
	}
	return err
}

// LastSeen returns when a member was last online in a room: 0 for never, and a time still to
// come while they are.
func (q Presences) LastSeen(ctx context.Context, p Presence) (model.Time, error) {
	return engine.SelectOne[model.Time](ctx, q.db, nil, `
		SELECT coalesce(max(coalesce(p.left_at, n.expires_at)), 0) FROM presence p LEFT JOIN nodes n ON n.id = p.node_id
		WHERE p.room_id = ? AND p.member_id = ?`, p.RoomID, p.MemberID)
}
