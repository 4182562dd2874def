package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// RecoveryCodes keeps the code by which a member who has lost every device signs in.
type RecoveryCodes struct{ db *engine.DB }

// Set stores the hash of a member's recovery code, in place of any that they had. Their session must still be valid.
func (q RecoveryCodes) Set(ctx context.Context, session Credential, hash string, now model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if err := lockSession(ctx, tx, session); err != nil {
			return err
		}
		_, err := tx.Run(ctx, `
			INSERT INTO recovery_codes (member_id, hash, created_at) VALUES (?, ?, ?)
			ON CONFLICT (member_id) DO UPDATE SET hash = excluded.hash, created_at = excluded.created_at`, session.MemberID, hash, now)
		return err
	})
}

// CreatedAt returns when a member made their recovery code, or nil if they have none.
func (q RecoveryCodes) CreatedAt(ctx context.Context, memberID string) (*model.Time, error) {
	times, err := engine.SelectAll[model.Time](ctx, q.db, "SELECT created_at FROM recovery_codes WHERE member_id = ?", memberID)
	if len(times) == 0 {
		return nil, err
	}
	return &times[0], err
}

// Redeem gives the session to the owner of a recovery code, which can be used again.
func (q RecoveryCodes) Redeem(ctx context.Context, codeHash string, session Credential) (model.Member, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (m model.Member, err error) {
		// The update changes nothing. It locks the row, so that Sessions.DeleteOthers waits and then ends this session too.
		err = tx.NewRaw("UPDATE recovery_codes SET created_at = created_at WHERE hash = ? RETURNING member_id", codeHash).Scan(ctx, &session.MemberID)
		if err != nil {
			return m, engine.OrMissing(err, model.ErrNoRecoveryCode)
		}
		return beginSession(ctx, tx, session)
	})
}
