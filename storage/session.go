package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Sessions keeps the tokens of signed-in devices.
type Sessions struct{ db *engine.DB }

// Credential is a session's token or a sign-in link's code, of which only a hash is stored.
type Credential struct {
	Hash      string
	MemberID  string
	ExpiresAt model.Time
}

func insertCredential(ctx context.Context, tx *engine.Tx, table string, c Credential) error {
	_, err := tx.NewInsert().Model(&c).ModelTableExpr(table).Exec(ctx)
	if engine.IsViolation(err) {
		return model.ErrNoMember
	}
	return err
}

// CreateGuest stores a new guest with their first session.
func (q Sessions) CreateGuest(ctx context.Context, guest model.Member, session Credential) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		return insertGuest(ctx, tx, guest, session)
	})
}

func insertGuest(ctx context.Context, tx *engine.Tx, guest model.Member, session Credential) error {
	if err := tx.CheckDisk(); err != nil {
		return err
	}
	if _, err := tx.NewInsert().Model(new(memberRowOf(guest))).Exec(ctx); err != nil {
		return err
	}
	return insertCredential(ctx, tx, "sessions", session)
}

// lockSession keeps Sessions.DeleteOthers waiting until the transaction ends, and refuses a session that it has
// ended already. So a request that is under way at that moment can't leave a way back in.
func lockSession(ctx context.Context, tx *engine.Tx, session Credential) error {
	// The member is locked first, so that the query below sees any deletion that was under way.
	if _, err := tx.Run(ctx, "UPDATE members SET listed = listed WHERE id = ?", session.MemberID); err != nil {
		return err
	}
	return engine.OrMissing(tx.NewRaw("SELECT 1 FROM sessions WHERE hash = ?", session.Hash).Scan(ctx, new(int)), model.ErrSignedOut)
}

// beginSession stores a session, and returns its member.
func beginSession(ctx context.Context, tx *engine.Tx, session Credential) (m model.Member, err error) {
	if err := insertCredential(ctx, tx, "sessions", session); err != nil {
		return m, err
	}
	err = tx.NewRaw("SELECT "+memberColumns+" FROM members m WHERE id = ?", session.MemberID).Scan(ctx, &m)
	return m, err
}

// Valid returns those of the sessions that have neither expired nor been revoked.
func (q Sessions) Valid(ctx context.Context, hashes []string, now model.Time) ([]Credential, error) {
	return engine.SelectAll[Credential](ctx, q.db, "SELECT * FROM sessions WHERE hash IN (?) AND expires_at > ?", bun.List(hashes), now)
}

// Extend puts off the expiry of sessions that are in use.
func (q Sessions) Extend(ctx context.Context, hashes []string, until model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "UPDATE sessions SET expires_at = ? WHERE hash IN (?)", until, bun.List(hashes))
		return err
	})
}

// Delete revokes a token.
func (q Sessions) Delete(ctx context.Context, session Credential) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		tx.Announce(SessionsTopic(session.MemberID))
		_, err := tx.Run(ctx, "DELETE FROM sessions WHERE hash = ?", session.Hash)
		return err
	})
}

// DeleteOthers revokes all of a member's tokens but one, and their unused sign-in links. If
// they have a recovery code, it gets this hash in place of its own.
func (q Sessions) DeleteOthers(ctx context.Context, kept Credential, recoveryHash string, now model.Time) (hadRecoveryCode bool, _ error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (bool, error) {
		if err := lockSession(ctx, tx, kept); err != nil {
			return false, err
		}
		// The codes go first. If a sign-in is using one, these statements wait for it, and its session is deleted below.
		had, err := tx.Run(ctx, "UPDATE recovery_codes SET hash = ?, created_at = ? WHERE member_id = ?", recoveryHash, now, kept.MemberID)
		if err != nil {
			return false, err
		}
		if _, err := tx.Run(ctx, "DELETE FROM sign_in_links WHERE member_id = ?", kept.MemberID); err != nil {
			return false, err
		}
		tx.Announce(SessionsTopic(kept.MemberID))
		_, err = tx.Run(ctx, "DELETE FROM sessions WHERE member_id = ? AND hash <> ?", kept.MemberID, kept.Hash)
		return had, err
	})
}
