package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// SignInLinks keeps the codes that sign a device in once.
type SignInLinks struct{ db *engine.DB }

// Create stores a link's code for the platform or the operator.
func (q SignInLinks) Create(ctx context.Context, link Credential) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		return insertCredential(ctx, tx, "sign_in_links", link)
	})
}

// CreateOwn stores a link's code for a member, whose session must still be valid.
func (q SignInLinks) CreateOwn(ctx context.Context, session, link Credential) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if err := lockSession(ctx, tx, session); err != nil {
			return err
		}
		return insertCredential(ctx, tx, "sign_in_links", link)
	})
}

// Redeem uses a link up, and gives its member the session.
func (q SignInLinks) Redeem(ctx context.Context, codeHash string, session Credential, now model.Time) (model.Member, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (m model.Member, err error) {
		err = tx.NewRaw("DELETE FROM sign_in_links WHERE hash = ? AND expires_at > ? RETURNING member_id", codeHash, now).Scan(ctx, &session.MemberID)
		if err != nil {
			return m, engine.OrMissing(err, model.ErrNoSignInLink)
		}
		return beginSession(ctx, tx, session)
	})
}
