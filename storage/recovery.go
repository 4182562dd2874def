package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

var errNoRecoveryCode = model.Errorf(model.NotFound, "That recovery code is wrong, or has been replaced by a newer one.").At("code")

// SetRecoveryCode stores the hash of a member's recovery code, in place of any that they had. Their session must still hold.
func (s *Store) SetRecoveryCode(ctx context.Context, session Credential, hash string, now model.Time) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		if err := lockSession(ctx, tx, session); err != nil {
			return err
		}
		_, err := tx.exec(ctx, `
			INSERT INTO recovery_codes (member_id, hash, created_at) VALUES (?, ?, ?)
			ON CONFLICT (member_id) DO UPDATE SET hash = excluded.hash, created_at = excluded.created_at`, session.MemberID, hash, now)
		return err
	})
}

// RecoveryCodeCreatedAt returns when a member made their recovery code, or nil if they have none.
func (s *Store) RecoveryCodeCreatedAt(ctx context.Context, memberID string) (*model.Time, error) {
	times, err := selectAll[model.Time](ctx, s, "SELECT created_at FROM recovery_codes WHERE member_id = ?", memberID)
	if len(times) == 0 {
		return nil, err
	}
	return &times[0], err
}

// Recover gives the session to the owner of a recovery code, which stays good.
func (s *Store) Recover(ctx context.Context, codeHash string, session Credential) (model.Member, error) {
	return write(ctx, s, func(ctx context.Context, tx *txn) (m model.Member, err error) {
		// An update, for its lock: see DeleteOtherSessions.
		err = tx.NewRaw("UPDATE recovery_codes SET created_at = created_at WHERE hash = ? RETURNING member_id", codeHash).Scan(ctx, &session.MemberID)
		if err != nil {
			return m, orMissing(err, errNoRecoveryCode)
		}
		return beginSession(ctx, tx, session)
	})
}
