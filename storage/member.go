package storage

import (
	"context"
	"slices"
	"strings"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Members finds and changes members.
type Members struct{ db *engine.DB }

const memberColumns = "m.id, m.nickname, m.listed, m.external_id, m.email, m.locale"

type memberRow struct {
	bun.BaseModel `bun:"table:members,alias:m"`
	ID            string
	Nickname      string
	NicknameKey   string
	Listed        bool
	ExternalID    string `bun:",nullzero"`
	Email         string
	Locale        string
}

func memberRowOf(m model.Member) memberRow {
	return memberRow{
		ID: m.ID, Nickname: m.Nickname, NicknameKey: model.NicknameKey(m.Nickname), Listed: m.Listed,
		ExternalID: m.ExternalID, Email: m.Email, Locale: m.Locale,
	}
}

// ByID finds a member by id.
func (q Members) ByID(ctx context.Context, id string) (model.Member, error) {
	return engine.SelectOne[model.Member](ctx, q.db, model.ErrNoMember, "SELECT "+memberColumns+" FROM members m WHERE id = ?", id)
}

// ByExternalID finds a member by the platform's id.
func (q Members) ByExternalID(ctx context.Context, externalID string) (model.Member, error) {
	missing := model.ErrNoMember.At("externalId")
	if !model.IsExternalID(externalID) {
		return model.Member{}, missing
	}
	return engine.SelectOne[model.Member](ctx, q.db, missing, "SELECT "+memberColumns+" FROM members m WHERE external_id = ?", externalID)
}

// UpdateProfile changes those of a member's nickname and listing that are given.
func (q Members) UpdateProfile(ctx context.Context, id string, nickname *string, listed *bool) (model.Member, error) {
	var key *string
	if nickname != nil {
		key = new(model.NicknameKey(*nickname))
	}
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (m model.Member, err error) {
		err = tx.NewRaw(`
			UPDATE members SET nickname = coalesce(?, nickname), nickname_key = coalesce(?, nickname_key), listed = coalesce(?, listed)
			WHERE id = ? RETURNING id, nickname, listed, external_id, email, locale`, nickname, key, listed, id).Scan(ctx, &m)
		return m, engine.OrMissing(err, model.ErrNoMember)
	})
}

// Upsert creates or replaces platform members, and returns them in the order given.
// One who exists keeps their id.
func (q Members) Upsert(ctx context.Context, members []model.Member) ([]model.Member, error) {
	if len(members) == 0 {
		return []model.Member{}, nil
	}
	rows := make([]memberRow, len(members))
	for i, m := range members {
		rows[i] = memberRowOf(m)
	}
	// In one order, so that two overlapping batches can't deadlock.
	slices.SortFunc(rows, func(a, b memberRow) int { return strings.Compare(a.ExternalID, b.ExternalID) })
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) ([]model.Member, error) {
		if err := tx.CheckDisk(); err != nil {
			return nil, err
		}
		var saved []model.Member
		err := tx.NewInsert().Model(&rows).On("CONFLICT (external_id) DO UPDATE").
			Set("nickname = excluded.nickname, nickname_key = excluded.nickname_key, listed = excluded.listed").
			Set("email = excluded.email, locale = excluded.locale").Returning("id, external_id").Scan(ctx, &saved)
		ids := map[string]string{}
		for _, m := range saved {
			ids[m.ExternalID] = m.ID
		}
		members := slices.Clone(members)
		for i := range members {
			members[i].ID = ids[members[i].ExternalID]
		}
		return members, err
	})
}

// Delete removes a member with their sessions, solo games and invitations.
func (q Members) Delete(ctx context.Context, id string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		var invitations []Presence
		err := tx.NewRaw(`
			SELECT room_id, invitee_id AS member_id FROM invitations WHERE inviter_id = ?0 OR invitee_id = ?0 ORDER BY room_id`,
			id).Scan(ctx, &invitations)
		if err != nil {
			return err
		}
		// Rooms are locked before invitations, to avoid a deadlock: see lockRoom.
		for _, gone := range invitations {
			tx.Announce(InvitationsTopic(gone.MemberID))
			if err := noteUnlogged(ctx, tx, gone.RoomID); err != nil {
				return err
			}
		}
		tx.Announce(SessionsTopic(id))
		tx.WantsSweep = true
		_, err = tx.Run(ctx, "DELETE FROM members WHERE id = ?", id)
		return err
	})
}

// keepMembers returns those of some members who exist. A deletion of one waits for the transaction, and then takes
// with it the rows that the transaction has given them.
func keepMembers(ctx context.Context, tx *engine.Tx, ids ...string) (existing []string, _ error) {
	query := "SELECT id FROM members WHERE id IN (?)"
	if tx.IsPostgres() {
		query += " ORDER BY id FOR KEY SHARE"
	}
	err := tx.NewRaw(query, bun.List(ids)).Scan(ctx, &existing)
	return existing, err
}

// inAlbumsWith selects the others who share an album with member ?0.
const inAlbumsWith = `
	SELECT theirs.member_id FROM album_members mine JOIN albums a ON a.id = mine.album_id AND NOT a.deleted
	JOIN album_members theirs ON theirs.album_id = mine.album_id WHERE mine.member_id = ?0 AND theirs.member_id <> ?0`

// Directory pages members, by nickname.
func (q Members) Directory(ctx context.Context, filter model.MemberFilter, page Page) ([]model.Member, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	var who string
	if !filter.UnlistedToo {
		who += "listed AND "
	}
	if filter.GuestsOnly {
		who += "external_id IS NULL AND "
	}
	// It searches by position because LIKE would take % and _ as wildcards. The first half of the union reads only
	// the index. SQLite tests the conditions in the order written, so the one that most entries fail comes first.
	matches := q.db.ByDialect("strpos", "instr") + "(nickname_key, ?1) > 0 AND (nickname_key, id) > (?2, ?3) AND id NOT IN (" + blockedWith + ")"
	if !filter.UnlistedToo {
		matches += " AND id NOT IN (" + superseded + ")"
	}
	// The second half is materialized so that it starts from the viewer's albums, and never from all members.
	members, err := engine.SelectAll[model.Member](ctx, q.db, `
		WITH sharers AS MATERIALIZED (SELECT id, nickname_key FROM members WHERE id IN (`+inAlbumsWith+`))
		SELECT `+memberColumns+` FROM (
			SELECT id FROM (SELECT id FROM members WHERE `+who+matches+` ORDER BY nickname_key, id LIMIT ?4) AS listed
			UNION SELECT id FROM (SELECT id FROM sharers WHERE `+matches+` ORDER BY nickname_key, id LIMIT ?4) AS sharing
		) AS found JOIN members m ON m.id = found.id ORDER BY m.nickname_key, m.id LIMIT ?4`,
		filter.ViewerID, filter.Search, from.Text, from.ID, page.First+1)
	members, info := paged(page, members, func(m model.Member) cursor { return cursor{Text: model.NicknameKey(m.Nickname), ID: m.ID} })
	return members, info, err
}

// MemberActivity is a member with the facts that help an operator to tell them from a namesake.
type MemberActivity struct {
	model.Member
	// SignedInUntil is the end of their last used session, or 0 if they have none.
	SignedInUntil model.Time
	Rooms         int
}

// All lists everybody by nickname, for whoever runs the server.
func (q Members) All(ctx context.Context) ([]MemberActivity, error) {
	return engine.SelectAll[MemberActivity](ctx, q.db, `
		SELECT `+memberColumns+`,
			(SELECT coalesce(max(expires_at), 0) FROM sessions WHERE member_id = m.id) AS signed_in_until,
			(SELECT count(*) FROM seats WHERE member_id = m.id) AS rooms
		FROM members m ORDER BY nickname_key, id`)
}

// SeenBy finds a member as a viewer's contact. One with whom the viewer has a block is not there.
func (q Members) SeenBy(ctx context.Context, viewerID, id string) (model.Contact, error) {
	return engine.SelectOne[model.Contact](ctx, q.db, model.ErrNoMember, `
		SELECT `+memberColumns+`, EXISTS (`+inAlbumsWith+` AND theirs.member_id = ?1) AS shares_album
		FROM members m WHERE id = ?1 AND id NOT IN (`+blockedWith+`)`, viewerID, id)
}
