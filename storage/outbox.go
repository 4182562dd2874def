package storage

import (
	"context"
	"crypto/rand"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Outbox keeps the deliveries of invitations and results, and shares them out among the nodes.
type Outbox struct{ db *engine.DB }

// Claim is one node's right to make one attempt at a delivery.
type Claim struct {
	// MessageID stays the same across the attempts at one notification.
	MessageID string
	// InvitationID or ResultID is set, as the channel requires.
	InvitationID, ResultID string
	Channel                model.Channel
	// Attempts counts this one.
	Attempts     int
	FirstTriedAt model.Time
}

func saveDeliveries(ctx context.Context, tx *engine.Tx, i *model.InvitationUpdate) error {
	for _, d := range i.Restart {
		_, err := tx.Run(ctx, `
			INSERT INTO deliveries (invitation_id, channel, message_id, status, attempts, due_at) VALUES (?0, ?1, ?2, ?3, 0, ?4)
			ON CONFLICT (invitation_id, channel) DO UPDATE SET message_id = ?2, status = ?3, attempts = 0, first_tried_at = NULL, due_at = ?4`,
			i.ID, d.Channel, newMessageID(), d.Status, i.UpdatedAt)
		if err != nil {
			return err
		}
	}
	for _, d := range i.Resume {
		_, err := tx.Run(ctx, "UPDATE deliveries SET status = ?, due_at = ? WHERE invitation_id = ? AND channel = ?", d.Status, i.UpdatedAt, i.ID, d.Channel)
		if err != nil {
			return err
		}
	}
	if len(i.Restart)+len(i.Resume) > 0 {
		tx.Announce(OutboxTopic)
	}
	return nil
}

func saveResultDelivery(ctx context.Context, tx *engine.Tx, result model.GameResult) error {
	tx.Announce(OutboxTopic)
	_, err := tx.Run(ctx, "INSERT INTO deliveries (result_id, channel, message_id, status, attempts, due_at) VALUES (?, ?, ?, ?, 0, ?)",
		result.ID, model.ResultFeed, newMessageID(), model.DeliveryPending, result.FinishedAt)
	return err
}

func newMessageID() string { return "msg_" + rand.Text() }

// NextDueAt returns when a channel's next delivery is due, or 0 when none is waiting.
func (q Outbox) NextDueAt(ctx context.Context, channel model.Channel) (model.Time, error) {
	return engine.SelectOne[model.Time](ctx, q.db, nil, "SELECT coalesce(min(due_at), 0) FROM deliveries WHERE status = 'PENDING' AND channel = ?", channel)
}

// Claim takes up to limit of a channel's due deliveries. No other node gets them before
// `until`; after that they are due again, in case this one has died.
func (q Outbox) Claim(ctx context.Context, channel model.Channel, limit int, now, until model.Time) ([]Claim, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (claims []Claim, err error) {
		err = tx.NewRaw(`
			WITH due AS MATERIALIZED (
				SELECT message_id FROM deliveries WHERE status = 'PENDING' AND channel = ?2 AND due_at <= ?0
				ORDER BY due_at LIMIT ?3 `+q.db.ByDialect("FOR UPDATE SKIP LOCKED", "")+`
			)
			UPDATE deliveries SET due_at = ?1, attempts = attempts + 1, first_tried_at = coalesce(first_tried_at, ?0)
			WHERE message_id IN (SELECT message_id FROM due)
			RETURNING message_id, invitation_id, result_id, channel, attempts, first_tried_at`, now, until, channel, limit).Scan(ctx, &claims)
		return claims, err
	})
}

// Settle records how an attempt went. A pending delivery is tried again at retryAt, and
// a skipped one was not attempted after all.
func (q Outbox) Settle(ctx context.Context, claim Claim, status model.DeliveryStatus, retryAt model.Time) error {
	attempts := claim.Attempts
	if status == model.DeliverySkipped {
		attempts--
	}
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		// An invitation's room is locked before its delivery, to avoid a deadlock: see lockRoom.
		if err := noteDelivery(ctx, tx, claim.InvitationID); err != nil {
			return err
		}
		_, err := tx.Run(ctx, "UPDATE deliveries SET status = ?, attempts = ?, due_at = ? WHERE message_id = ? AND attempts = ?",
			status, attempts, retryAt, claim.MessageID, claim.Attempts)
		return err
	})
}

// noteDelivery tells those who follow an invitation's room, if there is such an invitation.
func noteDelivery(ctx context.Context, tx *engine.Tx, invitationID string) error {
	var roomID string
	if err := tx.NewRaw("SELECT room_id FROM invitations WHERE id = ?", invitationID).Scan(ctx, &roomID); err != nil {
		return engine.OrMissing(err, nil)
	}
	return noteUnlogged(ctx, tx, roomID)
}
