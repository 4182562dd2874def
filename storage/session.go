package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
)

// Credential is a session's token or a sign-in link's code, of which only a hash is stored.
type Credential struct {
	Hash      string
	MemberID  string
	ExpiresAt model.Time
}

// ErrNoSignInLink is the one answer for a code that is wrong, used or expired.
var ErrNoSignInLink = model.Errorf(model.NotFound, "That sign-in link is wrong, has been used, or is over 10 minutes old.").At("code")

var errSignedOut = model.Errorf(model.Unauthenticated, "This device has been signed out.")

func insertCredential(ctx context.Context, tx *txn, table string, c Credential) error {
	_, err := tx.NewInsert().Model(&c).ModelTableExpr(table).Exec(ctx)
	if isViolation(err) {
		return model.ErrNoMember
	}
	return err
}

// CreateGuest stores a new guest with their first session.
func (s *Store) CreateGuest(ctx context.Context, guest model.Member, session Credential) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		if err := tx.reserve.checkSpace(); err != nil {
			return err
		}
		if _, err := tx.NewInsert().Model(new(memberRowOf(guest))).Exec(ctx); err != nil {
			return err
		}
		return insertCredential(ctx, tx, "sessions", session)
	})
}

// lockSession keeps DeleteOtherSessions waiting until the transaction ends, and refuses a session that it has
// ended already. So a request that is under way at that moment can't leave a way back in.
func lockSession(ctx context.Context, tx *txn, session Credential) error {
	// Before the session is looked for, so that the look sees what the lock's last holder deleted.
	if _, err := tx.exec(ctx, "UPDATE members SET listed = listed WHERE id = ?", session.MemberID); err != nil {
		return err
	}
	return orMissing(tx.NewRaw("SELECT 1 FROM sessions WHERE hash = ?", session.Hash).Scan(ctx, new(int)), errSignedOut)
}

// CreateSignInLink stores a link's code for the platform or the operator.
func (s *Store) CreateSignInLink(ctx context.Context, link Credential) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error { return insertCredential(ctx, tx, "sign_in_links", link) })
}

// CreateOwnSignInLink stores a link's code for a member, whose session must still hold.
func (s *Store) CreateOwnSignInLink(ctx context.Context, session, link Credential) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		if err := lockSession(ctx, tx, session); err != nil {
			return err
		}
		return insertCredential(ctx, tx, "sign_in_links", link)
	})
}

// RedeemSignInLink uses a link up, and gives its member the session.
func (s *Store) RedeemSignInLink(ctx context.Context, codeHash string, session Credential, now model.Time) (model.Member, error) {
	return write(ctx, s, func(ctx context.Context, tx *txn) (m model.Member, err error) {
		err = tx.NewRaw("DELETE FROM sign_in_links WHERE hash = ? AND expires_at > ? RETURNING member_id", codeHash, now).Scan(ctx, &session.MemberID)
		if err != nil {
			return m, orMissing(err, ErrNoSignInLink)
		}
		return beginSession(ctx, tx, session)
	})
}

// beginSession stores a session, and returns its member.
func beginSession(ctx context.Context, tx *txn, session Credential) (m model.Member, err error) {
	if err := insertCredential(ctx, tx, "sessions", session); err != nil {
		return m, err
	}
	err = tx.NewRaw("SELECT "+memberColumns+" FROM members m WHERE id = ?", session.MemberID).Scan(ctx, &m)
	return m, err
}

// Sessions returns those of the sessions that still hold.
func (s *Store) Sessions(ctx context.Context, hashes []string, now model.Time) ([]Credential, error) {
	return selectAll[Credential](ctx, s, "SELECT * FROM sessions WHERE hash IN (?) AND expires_at > ?", bun.List(hashes), now)
}

// ExtendSessions puts off the expiry of sessions that are in use.
func (s *Store) ExtendSessions(ctx context.Context, hashes []string, until model.Time) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		_, err := tx.exec(ctx, "UPDATE sessions SET expires_at = ? WHERE hash IN (?)", until, bun.List(hashes))
		return err
	})
}

// DeleteSession revokes a token.
func (s *Store) DeleteSession(ctx context.Context, session Credential) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		tx.announce(SessionsTopic(session.MemberID))
		_, err := tx.exec(ctx, "DELETE FROM sessions WHERE hash = ?", session.Hash)
		return err
	})
}

// DeleteOtherSessions revokes all of a member's tokens but one, and their unused sign-in links. If
// they have a recovery code, it gets this hash in place of its own.
func (s *Store) DeleteOtherSessions(ctx context.Context, kept Credential, recoveryHash string, now model.Time) (hadRecoveryCode bool, _ error) {
	return write(ctx, s, func(ctx context.Context, tx *txn) (bool, error) {
		if err := lockSession(ctx, tx, kept); err != nil {
			return false, err
		}
		// Codes before sessions: these wait for a sign-in that is using one, whose session then goes too.
		had, err := tx.exec(ctx, "UPDATE recovery_codes SET hash = ?, created_at = ? WHERE member_id = ?", recoveryHash, now, kept.MemberID)
		if err != nil {
			return false, err
		}
		if _, err := tx.exec(ctx, "DELETE FROM sign_in_links WHERE member_id = ?", kept.MemberID); err != nil {
			return false, err
		}
		tx.announce(SessionsTopic(kept.MemberID))
		_, err = tx.exec(ctx, "DELETE FROM sessions WHERE member_id = ? AND hash <> ?", kept.MemberID, kept.Hash)
		return had, err
	})
}
