package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// TVs keeps the televisions that wait for a room.
type TVs struct{ db *engine.DB }

const tvIsWaiting = "code = ?0 AND expires_at > ?1 AND watch_token IS NULL"

// Create stores a television under the hash of its secret. network is a hash of its address. It
// returns ErrConflict if another has the code.
func (q TVs) Create(ctx context.Context, hash string, tv model.TV, network string) error {
	err := q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if err := tx.CheckDisk(); err != nil {
			return err
		}
		_, err := tx.Run(ctx, "INSERT INTO tvs (hash, code, network, expires_at) VALUES (?, ?, ?, ?)", hash, tv.Code, network, tv.ExpiresAt)
		return err
	})
	if engine.IsViolation(err) {
		return ErrConflict
	}
	return err
}

// ByHash finds a television by the hash of its secret.
func (q TVs) ByHash(ctx context.Context, hash string, now model.Time) (model.TV, error) {
	return engine.SelectOne[model.TV](ctx, q.db, model.ErrNoTV, "SELECT code, expires_at, watch_token, same_network FROM tvs WHERE hash = ? AND expires_at > ?", hash, now)
}

// CheckIsWaiting refuses a code under which no television waits.
func (q TVs) CheckIsWaiting(ctx context.Context, code string, now model.Time) error {
	_, err := engine.SelectOne[string](ctx, q.db, model.ErrNoTV, "SELECT code FROM tvs WHERE "+tvIsWaiting, code, now)
	return err
}

// Send gives a waiting television a room's watch link. network is a hash of the sender's address.
func (q TVs) Send(ctx context.Context, code string, room *model.Room, network string, now model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		tx.Announce(TVTopic(code))
		sent, err := tx.Run(ctx, "UPDATE tvs SET room_id = ?2, watch_token = ?3, same_network = (network = ?4), network = '', expires_at = ?5 WHERE "+tvIsWaiting,
			code, now, room.ID, room.Watch.Token, network, now.Add(model.TVCodeLifetime))
		switch {
		case engine.IsViolation(err):
			return model.ErrNoRoom
		case err == nil && !sent:
			return model.ErrNoTV
		}
		return err
	})
}
