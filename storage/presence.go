package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
)

// Presence is a member in a room.
type Presence struct{ RoomID, MemberID string }

// RenewLease says that a node, and so everyone online at it, is there until the given time.
func (s *Store) RenewLease(ctx context.Context, nodeID string, now, until model.Time) error {
	s.hints.heard.Store(false)
	others, err := write(ctx, s, func(ctx context.Context, tx *txn) (others int, err error) {
		_, err = tx.exec(ctx, `
			INSERT INTO nodes (id, expires_at) VALUES (?, ?)
			ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at`, nodeID, until)
		if err == nil {
			err = tx.NewRaw("SELECT count(*) FROM nodes WHERE id <> ? AND expires_at > ?", nodeID, now).Scan(ctx, &others)
		}
		return others, err
	})
	if err == nil {
		// Nodes that take their leases at the same moment count none of each other, so each says hello.
		if s.hints.alone.Store(others == 0); s.hints.heard.Load() {
			s.hints.alone.Store(false)
		}
		s.hints.tellAnyone(helloTopic)
	}
	return err
}

// SetPresence records who has come online at a node, and who has gone.
func (s *Store) SetPresence(ctx context.Context, nodeID string, online map[Presence]bool, now model.Time) error {
	var rows []any
	var topics []Topic
	for p, isOnline := range online {
		rows, topics = append(rows, bun.Tuple([]any{p.RoomID, p.MemberID, isOnline})), append(topics, UnloggedTopic(p.RoomID))
	}
	err := s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.exec(ctx, `
			INSERT INTO presence (room_id, member_id, node_id, left_at)
			SELECT r.id, w.column2, ?1, CASE WHEN NOT w.column3 THEN ?2 END
			FROM (VALUES ?0) AS w JOIN rooms r ON r.id = w.column1 WHERE true
			ON CONFLICT (room_id, member_id, node_id) DO UPDATE SET left_at = excluded.left_at`, bun.List(rows), nodeID, now)
		return err
	})
	if err == nil {
		s.hints.tellOthers(topics...)
	}
	return err
}

// LastSeen returns when a member was last online in a room: 0 for never, and a time still to
// come while they are.
func (s *Store) LastSeen(ctx context.Context, p Presence) (model.Time, error) {
	return selectOne[model.Time](ctx, s, nil, `
		SELECT coalesce(max(coalesce(p.left_at, n.expires_at)), 0) FROM presence p LEFT JOIN nodes n ON n.id = p.node_id
		WHERE p.room_id = ? AND p.member_id = ?`, p.RoomID, p.MemberID)
}
