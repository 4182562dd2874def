package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// A sign-up's key is a short-lived way into an account, as a sign-in link is. It is kept among those links,
// so it is swept with them, and ends with them when the member signs their other devices out.

// CreateGuestWithKey is CreateGuest for a sign-up that may be sent again. It fails if the key is in use.
func (q Sessions) CreateGuestWithKey(ctx context.Context, guest model.Member, session, key Credential, now model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if _, err := tx.Run(ctx, "DELETE FROM sign_in_links WHERE hash = ? AND expires_at <= ?", key.Hash, now); err != nil {
			return err
		}
		if err := insertGuest(ctx, tx, guest, session); err != nil {
			return err
		}
		return insertCredential(ctx, tx, "sign_in_links", key)
	})
}

// BeginByKey gives the session to the guest who was made with a key. Without one it is model.ErrNoMember.
func (q Sessions) BeginByKey(ctx context.Context, keyHash string, session Credential, now model.Time) (model.Member, error) {
	return engine.Write(ctx, q.db, func(ctx context.Context, tx *engine.Tx) (m model.Member, err error) {
		// An UPDATE locks the row, so DeleteOthers waits and then deletes this session too.
		err = tx.NewRaw("UPDATE sign_in_links SET hash = hash WHERE hash = ? AND expires_at > ? RETURNING member_id", keyHash, now).Scan(ctx, &session.MemberID)
		if err != nil {
			return m, engine.OrMissing(err, model.ErrNoMember)
		}
		return beginSession(ctx, tx, session)
	})
}
