package storage

import (
	"context"
	"database/sql"
	"errors"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
)

type invitationRow struct {
	ID                   string
	Status               model.InvitationStatus
	InvitedAt, UpdatedAt model.Time
	Room                 model.RoomSummary `bun:"embed:room_"`
	Inviter              model.Member      `bun:"embed:inviter_"`
	Invitee              model.Member      `bun:"embed:invitee_"`
	Email                model.Delivery    `bun:"embed:email_"`
	Chat                 model.Delivery    `bun:"embed:chat_"`
}

// invitationsWhere reads invitations whole, in one query, newest first. ?0 is the time.
func (s *Store) invitationsWhere(ctx context.Context, condition, limit string, args ...any) ([]*model.Invitation, error) {
	rows, err := selectAll[invitationRow](ctx, s, `
		SELECT i.id, i.status, i.invited_at, i.updated_at,
			r.id AS room_id, r.title AS room_title, r.host_nickname AS room_host_nickname, r.phase AS room_phase, r.player_count AS room_player_count,
			a.id AS inviter_id, a.nickname AS inviter_nickname, a.listed AS inviter_listed, a.external_id AS inviter_external_id,
			b.id AS invitee_id, b.nickname AS invitee_nickname, b.listed AS invitee_listed, b.external_id AS invitee_external_id,
			b.email AS invitee_email, b.locale AS invitee_locale,
			e.channel AS email_channel, e.status AS email_status, e.attempts AS email_attempts,
			c.channel AS chat_channel, c.status AS chat_status, c.attempts AS chat_attempts
		FROM invitations i
		JOIN rooms r ON r.id = i.room_id
		JOIN members a ON a.id = i.inviter_id
		JOIN members b ON b.id = i.invitee_id
		JOIN deliveries e ON e.invitation_id = i.id AND e.channel = 'EMAIL'
		JOIN deliveries c ON c.invitation_id = i.id AND c.channel = 'CHAT'
		WHERE `+roomLasts+` AND `+condition+` ORDER BY i.invited_at DESC, i.id DESC `+limit, args...)
	invitations := make([]*model.Invitation, len(rows))
	for i, row := range rows {
		invitations[i] = &model.Invitation{
			ID: row.ID, Status: row.Status, Room: row.Room, Inviter: row.Inviter, Invitee: row.Invitee,
			Deliveries: []model.Delivery{row.Email, row.Chat}, InvitedAt: row.InvitedAt, UpdatedAt: row.UpdatedAt,
		}
	}
	return invitations, err
}

// Invitation finds an invitation by id.
func (s *Store) Invitation(ctx context.Context, id string, now model.Time) (*model.Invitation, error) {
	found, err := s.invitationsWhere(ctx, "i.id = ?1", "", now, id)
	return first(found, err, model.ErrNoInvitation)
}

// InvitationTo finds a room's one invitation to a member.
func (s *Store) InvitationTo(ctx context.Context, roomID, memberID string, now model.Time) (*model.Invitation, error) {
	found, err := s.invitationsWhere(ctx, "i.room_id = ?1 AND i.invitee_id = ?2", "", now, roomID, memberID)
	return first(found, err, model.ErrNoInvitation)
}

// InvitationsFrom returns the invitations of some rooms.
func (s *Store) InvitationsFrom(ctx context.Context, roomIDs []string, now model.Time) ([]*model.Invitation, error) {
	return s.invitationsWhere(ctx, "i.room_id IN (?1)", "", now, bun.List(roomIDs))
}

// Invitations pages invitations. An empty invitee or status matches all.
func (s *Store) Invitations(ctx context.Context, inviteeID string, status model.InvitationStatus, page Page, now model.Time) ([]*model.Invitation, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	condition := "(i.invited_at, i.id) < (?1, ?2)"
	if inviteeID != "" {
		condition += " AND i.invitee_id = ?4"
	}
	if status != "" {
		condition += " AND i.status = ?5"
	}
	invitations, err := s.invitationsWhere(ctx, condition, "LIMIT ?3", now, from.Number, from.ID, page.First+1, inviteeID, status)
	invitations, info := paged(page, invitations, func(i *model.Invitation) cursor { return cursor{Number: int64(i.InvitedAt), ID: i.ID} })
	return invitations, info, err
}

// WithInvitation makes the room's one invitation to a member pending. newID is for when it has none.
func WithInvitation(newID, inviterID, inviteeID string, deliveries []model.Delivery) Attachment {
	return func(ctx context.Context, tx *txn, room *model.Room) error {
		if err := lockRoom(ctx, tx, room.ID); err != nil {
			return err
		}
		id, notifiedAt := newID, model.Time(0)
		err := tx.NewRaw("SELECT id, notified_at FROM invitations WHERE room_id = ? AND invitee_id = ?", room.ID, inviteeID).Scan(ctx, &id, &notifiedAt)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		notify := id == newID || model.MayNotifyAgain(notifiedAt, room.At)
		if notify {
			notifiedAt = room.At
		}
		_, err = tx.exec(ctx, `
			INSERT INTO invitations (id, room_id, inviter_id, invitee_id, status, invited_at, updated_at, notified_at)
			VALUES (?0, ?1, ?2, ?3, ?4, ?5, ?5, ?6)
			ON CONFLICT (id) DO UPDATE SET inviter_id = ?2, status = ?4, invited_at = ?5, updated_at = ?5, notified_at = ?6`,
			id, room.ID, inviterID, inviteeID, model.Pending, room.At, notifiedAt)
		if isViolation(err) {
			return model.ErrNoMember.At("memberId")
		}
		if err != nil {
			return err
		}
		tx.announce(InvitationsTopic(inviteeID), OutboxTopic)
		if !notify {
			return resumeDeliveries(ctx, tx, id, deliveries, room.At)
		}
		return queueDeliveries(ctx, tx, id, deliveries, room.At)
	}
}

// WithAnswer gives an invitation its new status, and refuses the change if it is no longer pending.
func WithAnswer(invitation *model.Invitation, status model.InvitationStatus) Attachment {
	return func(ctx context.Context, tx *txn, room *model.Room) error {
		return mustAnswer(ctx, tx, invitation, status, room.At)
	}
}

// DeclineInvitation needs no seat, so it goes round the room's log.
func (s *Store) DeclineInvitation(ctx context.Context, invitation *model.Invitation, now model.Time) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		if err := mustAnswer(ctx, tx, invitation, model.Declined, now); err != nil {
			return err
		}
		return noteAside(ctx, tx, invitation.Room.ID)
	})
}

// lockRoom comes before any change to a room's invitations or deliveries. Taking a seat and
// deleting the room start with its row too, and the other order would deadlock with them.
func lockRoom(ctx context.Context, tx *txn, roomID string) error {
	_, err := tx.exec(ctx, "UPDATE rooms SET asides = asides WHERE id = ?", roomID)
	return err
}

func mustAnswer(ctx context.Context, tx *txn, invitation *model.Invitation, status model.InvitationStatus, now model.Time) error {
	if err := lockRoom(ctx, tx, invitation.Room.ID); err != nil {
		return err
	}
	wasPending, err := answerInvitation(ctx, tx, invitation.Room.ID, invitation.Invitee.ID, status, now)
	if err == nil && !wasPending {
		return model.ErrNotPending
	}
	return err
}

func answerInvitation(ctx context.Context, tx *txn, roomID, inviteeID string, status model.InvitationStatus, now model.Time) (wasPending bool, err error) {
	tx.announce(InvitationsTopic(inviteeID))
	return tx.exec(ctx, "UPDATE invitations SET status = ?, updated_at = ? WHERE room_id = ? AND invitee_id = ? AND status = ?",
		status, now, roomID, inviteeID, model.Pending)
}

func hintInvitees(ctx context.Context, tx *txn, roomID string) error {
	var invitees []string
	err := tx.NewRaw("SELECT invitee_id FROM invitations WHERE room_id = ? AND status = ?", roomID, model.Pending).Scan(ctx, &invitees)
	for _, id := range invitees {
		tx.announce(InvitationsTopic(id))
	}
	return err
}
