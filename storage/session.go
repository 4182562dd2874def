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

// CreateSignInLink stores a link's code.
func (s *Store) CreateSignInLink(ctx context.Context, link Credential) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error { return insertCredential(ctx, tx, "sign_in_links", link) })
}

// RedeemSignInLink uses a link up, and gives its member the session.
func (s *Store) RedeemSignInLink(ctx context.Context, codeHash string, session Credential, now model.Time) (model.Member, error) {
	return write(ctx, s, func(ctx context.Context, tx *txn) (m model.Member, err error) {
		err = tx.NewRaw("DELETE FROM sign_in_links WHERE hash = ? AND expires_at > ? RETURNING member_id", codeHash, now).Scan(ctx, &session.MemberID)
		if err != nil {
			return m, orMissing(err, ErrNoSignInLink)
		}
		if err := insertCredential(ctx, tx, "sessions", session); err != nil {
			return m, err
		}
		err = tx.NewRaw("SELECT "+memberColumns+" FROM members m WHERE id = ?", session.MemberID).Scan(ctx, &m)
		return m, err
	})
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
