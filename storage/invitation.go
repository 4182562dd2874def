package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Invitations finds and changes invitations.
type Invitations struct{ db *engine.DB }

type invitationRow struct {
	ID                   string
	Status               model.InvitationStatus
	InvitedAt, UpdatedAt model.Time
	NotifiedAt           model.Time
	Seated               bool
	Room                 model.RoomSummary  `bun:"embed:room_"`
	RoomNow              model.RoomStanding `bun:"embed:now_"`
	Inviter              model.Member       `bun:"embed:inviter_"`
	Invitee              model.Member       `bun:"embed:invitee_"`
	Email                model.Delivery     `bun:"embed:email_"`
	Chat                 model.Delivery     `bun:"embed:chat_"`
}

const selectInvitations = `
		SELECT i.id, i.status, i.invited_at, i.updated_at, i.notified_at,
			EXISTS (SELECT 1 FROM seats WHERE room_id = i.room_id AND member_id = i.invitee_id) AS seated,
			r.id AS room_id, r.game AS room_game, r.title AS room_title, r.host_nickname AS room_host_nickname, r.phase AS room_phase, r.player_count AS room_player_count,
			r.giver_id AS room_giver_id, r.mystery AS room_mystery, r.phase AS now_phase, r.photo_id AS now_photo_id, r.difficulty AS now_difficulty,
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
		JOIN deliveries c ON c.invitation_id = i.id AND c.channel = 'CHAT'`

func (row invitationRow) invitation() *model.Invitation {
	return &model.Invitation{
		ID: row.ID, Status: row.Status, Room: row.Room, RoomNow: row.RoomNow, Inviter: row.Inviter, Invitee: row.Invitee, Seated: row.Seated,
		Deliveries: []model.Delivery{row.Email, row.Chat}, InvitedAt: row.InvitedAt, UpdatedAt: row.UpdatedAt, NotifiedAt: row.NotifiedAt,
	}
}

// invitationsWhere reads invitations whole, in one query, newest first. ?0 is the time.
func (q Invitations) invitationsWhere(ctx context.Context, condition, limit string, args ...any) ([]*model.Invitation, error) {
	rows, err := engine.SelectAll[invitationRow](ctx, q.db,
		selectInvitations+" WHERE "+roomLasts+" AND "+condition+" ORDER BY i.invited_at DESC, i.id DESC "+limit, args...)
	invitations := make([]*model.Invitation, len(rows))
	for i, row := range rows {
		invitations[i] = row.invitation()
	}
	return invitations, err
}

// ByID finds an invitation by id.
func (q Invitations) ByID(ctx context.Context, id string, now model.Time) (*model.Invitation, error) {
	found, err := q.invitationsWhere(ctx, "i.id = ?1", "", now, id)
	return first(found, err, model.ErrNoInvitation)
}

// To finds a room's one invitation to a member.
func (q Invitations) To(ctx context.Context, roomID, memberID string, now model.Time) (*model.Invitation, error) {
	found, err := q.invitationsWhere(ctx, "i.room_id = ?1 AND i.invitee_id = ?2", "", now, roomID, memberID)
	return first(found, err, model.ErrNoInvitation)
}

// FromRooms returns the invitations of some rooms.
func (q Invitations) FromRooms(ctx context.Context, roomIDs []string, now model.Time) ([]*model.Invitation, error) {
	return q.invitationsWhere(ctx, "i.room_id IN (?1)", "", now, bun.List(roomIDs))
}

// InvitationFilter chooses invitations. An empty invitee or status matches all.
type InvitationFilter struct {
	InviteeID string
	Status    model.InvitationStatus
	Games     []model.Game
}

// List pages invitations.
func (q Invitations) List(ctx context.Context, filter InvitationFilter, page Page, now model.Time) ([]*model.Invitation, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	condition := "(i.invited_at, i.id) < (?1, ?2) AND r.game IN (?6)"
	if filter.InviteeID != "" {
		condition += " AND i.invitee_id = ?4"
	}
	if filter.Status != "" {
		condition += " AND i.status = ?5"
	}
	invitations, err := q.invitationsWhere(ctx, condition, "LIMIT ?3", now, from.Number, from.ID, page.First+1, filter.InviteeID, filter.Status, bun.List(filter.Games))
	invitations, info := paged(page, invitations, func(i *model.Invitation) cursor { return cursor{Number: int64(i.InvitedAt), ID: i.ID} })
	return invitations, info, err
}

// LastAnswer returns an invitee's latest answer to an inviter, in any room, or "" if there is none.
func (q Invitations) LastAnswer(ctx context.Context, inviteeID, inviterID string) (model.InvitationStatus, error) {
	return engine.SelectOne[model.InvitationStatus](ctx, q.db, nil, "SELECT status FROM invitation_answers WHERE invitee_id = ? AND inviter_id = ?", inviteeID, inviterID)
}

// WithInvitation puts the room's invitation to a member through a transition, with the room's change.
func WithInvitation(inviteeID string, transition model.Transition) Attachment {
	return func(ctx context.Context, tx *engine.Tx, room *model.Room) error {
		return changeInvitation(ctx, tx, room.ID, inviteeID, transition, room.At)
	}
}

// Change is WithInvitation for a transition that adds nothing to the room's log.
func (q Invitations) Change(ctx context.Context, roomID, inviteeID string, transition model.Transition, now model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if err := changeInvitation(ctx, tx, roomID, inviteeID, transition, now); err != nil {
			return err
		}
		return noteUnlogged(ctx, tx, roomID)
	})
}

// changeInvitation reads under the room's lock, so of transitions that race, each sees the last one's result.
func changeInvitation(ctx context.Context, tx *engine.Tx, roomID, inviteeID string, transition model.Transition, now model.Time) error {
	if err := lockRoom(ctx, tx, roomID); err != nil {
		return err
	}
	var row invitationRow
	err := tx.NewRaw(selectInvitations+" WHERE i.room_id = ? AND i.invitee_id = ?", roomID, inviteeID).Scan(ctx, &row)
	if engine.OrMissing(err, nil) != nil {
		return err
	}
	after, err := transition(*row.invitation(), now)
	if after == nil {
		return err
	}
	if after.Status == model.Pending {
		if err := checkNoBlock(ctx, tx, after.Invitation); err != nil {
			return err
		}
	}
	if err = saveInvitation(ctx, tx, roomID, after); engine.IsViolation(err) { // The member has just been removed.
		return model.ErrNoMember.At("memberId")
	}
	return err
}

func saveInvitation(ctx context.Context, tx *engine.Tx, roomID string, i *model.InvitationUpdate) error {
	tx.Announce(InvitationsTopic(i.Invitee.ID))
	_, err := tx.Run(ctx, `
		INSERT INTO invitations (id, room_id, inviter_id, invitee_id, status, invited_at, updated_at, notified_at)
		VALUES (?0, ?1, ?2, ?3, ?4, ?5, ?6, ?7)
		ON CONFLICT (id) DO UPDATE SET inviter_id = ?2, status = ?4, invited_at = ?5, updated_at = ?6, notified_at = ?7`,
		i.ID, roomID, i.Inviter.ID, i.Invitee.ID, i.Status, i.InvitedAt, i.UpdatedAt, i.NotifiedAt)
	if err == nil && i.Answered {
		_, err = tx.Run(ctx, `
			INSERT INTO invitation_answers (invitee_id, inviter_id, status) VALUES (?0, ?1, ?2)
			ON CONFLICT (invitee_id, inviter_id) DO UPDATE SET status = ?2`, i.Invitee.ID, i.Inviter.ID, i.Status)
	}
	if err != nil {
		return err
	}
	return saveDeliveries(ctx, tx, i)
}

// lockRoom locks a room's row until the transaction ends. Call it before changing the room's
// invitations or deliveries: taking a seat and deleting the room lock in that order, and the
// other order would deadlock with them.
func lockRoom(ctx context.Context, tx *engine.Tx, roomID string) error {
	_, err := tx.Run(ctx, "UPDATE rooms SET asides = asides WHERE id = ?", roomID)
	return err
}

func hintInvitees(ctx context.Context, tx *engine.Tx, roomID string) error {
	var invitees []string
	err := tx.NewRaw("SELECT invitee_id FROM invitations WHERE room_id = ? AND status = ?", roomID, model.Pending).Scan(ctx, &invitees)
	for _, id := range invitees {
		tx.Announce(InvitationsTopic(id))
	}
	return err
}
