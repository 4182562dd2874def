package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
)

// TVTopic is hinted when a room is sent to the television with this code.
func TVTopic(code string) Topic { return Topic("tv:" + code) }

const tvIsWaiting = "code = ?0 AND expires_at > ?1 AND watch_token IS NULL"

// CreateTV stores a television under the hash of its secret. network stands for its address. It
// returns ErrConflict if another has the code.
func (s *Store) CreateTV(ctx context.Context, hash string, tv model.TV, network string) error {
	err := s.change(ctx, func(ctx context.Context, tx *txn) error {
		if err := tx.reserve.checkSpace(); err != nil {
			return err
		}
		_, err := tx.exec(ctx, "INSERT INTO tvs (hash, code, network, expires_at) VALUES (?, ?, ?, ?)", hash, tv.Code, network, tv.ExpiresAt)
		return err
	})
	if isViolation(err) {
		return ErrConflict
	}
	return err
}

// TV finds a television by the hash of its secret.
func (s *Store) TV(ctx context.Context, hash string, now model.Time) (model.TV, error) {
	return selectOne[model.TV](ctx, s, model.ErrNoTV, "SELECT code, expires_at, watch_token, same_network FROM tvs WHERE hash = ? AND expires_at > ?", hash, now)
}

// CheckTVIsWaiting refuses a code under which no television waits.
func (s *Store) CheckTVIsWaiting(ctx context.Context, code string, now model.Time) error {
	_, err := selectOne[string](ctx, s, model.ErrNoTV, "SELECT code FROM tvs WHERE "+tvIsWaiting, code, now)
	return err
}

// SendToTV gives a waiting television a room's watch link. network stands for the sender's address.
func (s *Store) SendToTV(ctx context.Context, code string, room *model.Room, network string, now model.Time) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		tx.announce(TVTopic(code))
		sent, err := tx.exec(ctx, "UPDATE tvs SET room_id = ?2, watch_token = ?3, same_network = (network = ?4), network = '', expires_at = ?5 WHERE "+tvIsWaiting,
			code, now, room.ID, room.Watch.Token, network, now.Add(model.TVCodeLifetime))
		switch {
		case isViolation(err):
			return model.ErrNoRoom
		case err == nil && !sent:
			return model.ErrNoTV
		}
		return err
	})
}
