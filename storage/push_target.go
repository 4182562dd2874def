package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// PushTargets finds the subscriptions that a notice goes to, and keeps the nodes from sending more than one of a burst.
type PushTargets struct{ db *engine.DB }

// PushTarget is a subscription to which a notice can be sent.
type PushTarget struct {
	model.PushSubscription
	MemberID, SessionHash, Language string
	// SeenAt is when the member last left the notice's room, or 0.
	SeenAt model.Time
}

// Find returns the subscriptions of those whom a notice is for, at devices that want its kind. It leaves out those who
// have blocked its sender, and those in the middle of a burst.
func (q PushTargets) Find(ctx context.Context, n model.Notice, now, wall model.Time) ([]PushTarget, error) {
	return engine.SelectAll[PushTarget](ctx, q.db, `
		SELECT * FROM (
			SELECT p.endpoint, p.p256dh, p.auth, p.session_hash, s.member_id, d.language,
				(SELECT coalesce(max(left_at), 0) FROM presence WHERE room_id = ?3 AND member_id = s.member_id) AS seen_at
			FROM sessions s JOIN push_devices d ON d.session_hash = s.hash JOIN push_subscriptions p ON p.session_hash = s.hash
			WHERE s.member_id IN (?0) AND s.expires_at > ?4 AND d.kinds LIKE ?1
				AND NOT EXISTS (SELECT 1 FROM blocks WHERE blocker_id = s.member_id AND blocked_id = ?2)
		) t WHERE NOT EXISTS (
			SELECT 1 FROM push_bursts b WHERE b.endpoint = t.endpoint AND b.tag_hash = ?5 AND b.seen_at = t.seen_at AND abs(b.sent_at - ?6) < ?7)`,
		bun.List(n.To), "%"+string(n.Kind)+"%", n.FromID, n.RoomID, now, model.Hash(n.Tag), wall, model.BurstLength.Milliseconds())
}

// BeginBurst reports whether the caller is the one to send a target this tag's notification.
func (q PushTargets) BeginBurst(ctx context.Context, t PushTarget, tag string, wall model.Time) (bool, error) {
	begun, err := engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (bool, error) {
		args := []any{t.Endpoint, model.Hash(tag), wall, t.SeenAt, model.BurstLength.Milliseconds()}
		_, err := tx.Run(ctx, "DELETE FROM push_bursts WHERE endpoint = ?0 AND (abs(sent_at - ?2) >= ?4 OR tag_hash = ?1 AND seen_at < ?3)", args...)
		if err != nil {
			return false, err
		}
		return tx.Run(ctx, "INSERT INTO push_bursts (endpoint, tag_hash, sent_at, seen_at) VALUES (?0, ?1, ?2, ?3) ON CONFLICT DO NOTHING", args...)
	})
	if engine.IsViolation(err) { // The subscription has just ended.
		return false, nil
	}
	return begun, err
}

// EndBurst lets the next notice with a tag through.
func (q PushTargets) EndBurst(ctx context.Context, t PushTarget, tag string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "DELETE FROM push_bursts WHERE endpoint = ? AND tag_hash = ?", t.Endpoint, model.Hash(tag))
		return err
	})
}

// Lasts reports whether a target's session still has its subscription.
func (q PushTargets) Lasts(ctx context.Context, t PushTarget) (bool, error) {
	return engine.SelectOne[bool](ctx, q.db, nil, "SELECT true FROM push_subscriptions WHERE endpoint = ? AND session_hash = ?", t.Endpoint, t.SessionHash)
}

// AlbumsWithPuzzles returns those of a member's albums that have a photo for a day's puzzle, in the order in which they joined.
func (q PushTargets) AlbumsWithPuzzles(ctx context.Context, memberID string) ([]string, error) {
	return engine.SelectAll[string](ctx, q.db, `
		SELECT a.id FROM album_members m JOIN albums a ON a.id = m.album_id
		WHERE m.member_id = ? AND NOT a.deleted AND EXISTS (SELECT 1 FROM album_photos WHERE album_id = a.id AND present AND NOT never_daily)
		ORDER BY m.joined_at, a.id`, memberID)
}
