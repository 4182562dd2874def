package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// SoloGames keeps solo games, each as one versioned row.
type SoloGames struct{ db *engine.DB }

// Save stores the next version of a solo game, or its first, with its photo if that is new.
// It returns ErrConflict if that version is stored already, or another game has its CreateKey.
func (q SoloGames) Save(ctx context.Context, game *model.Solo, images *Images) error {
	state, err := encode(game)
	if err != nil {
		return err
	}
	statement := "UPDATE solo_games SET version = ?2, expires_at = ?4, state = ?5 WHERE id = ?0 AND version = ?2 - 1"
	if game.Version == 1 {
		statement = `INSERT INTO solo_games (id, member_id, version, created_at, expires_at, state, create_key)
			VALUES (?0, ?1, ?2, ?3, ?4, ?5, nullif(?6, '')) ON CONFLICT (create_key) DO NOTHING`
	}
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if game.Version == 1 && game.CreateKey != "" {
			// A game that has expired and is not yet swept away gives up its key.
			if _, err := tx.Run(ctx, "UPDATE solo_games SET create_key = NULL WHERE create_key = ? AND expires_at <= ?", game.CreateKey, game.CreatedAt); err != nil {
				return err
			}
		}
		saved, err := tx.Run(ctx, statement, game.ID, game.MemberID, game.Version, game.CreatedAt, game.ExpiresAt(), state, game.CreateKey)
		switch {
		case engine.IsViolation(err):
			return model.ErrNoMember
		case err != nil:
			return err
		case !saved:
			return ErrConflict
		}
		tx.Announce(SoloTopic(game.ID))
		if images != nil {
			err = savePhoto(ctx, tx, SoloPhoto, game.ID, game.Picture.Photo, *images)
		}
		if err == nil {
			err = saveBestTime(ctx, tx, game)
		}
		if err == nil && game.Version == 1 {
			err = soloQuota.check(ctx, tx, game.MemberID, game.ID, game.CreatedAt)
		}
		return err
	})
}

// ByID finds a solo game, whoever's it is.
func (q SoloGames) ByID(ctx context.Context, id string, now model.Time) (*model.Solo, error) {
	state, err := engine.SelectOne[string](ctx, q.db, model.ErrNoSolo, "SELECT state FROM solo_games WHERE id = ? AND expires_at > ?", id, now)
	if err != nil {
		return nil, err
	}
	return decode[*model.Solo](state)
}

// ByCreateKey returns the solo game that was made under a key, or nil.
func (q SoloGames) ByCreateKey(ctx context.Context, key model.CreateKey, now model.Time) (*model.Solo, error) {
	state, err := engine.SelectOne[string](ctx, q.db, nil, "SELECT state FROM solo_games WHERE create_key = ? AND expires_at > ?", key, now)
	if state == "" {
		return nil, err
	}
	return decode[*model.Solo](state)
}

// List pages a member's solo games, newest first.
func (q SoloGames) List(ctx context.Context, memberID string, page Page, now model.Time) ([]*model.Solo, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	states, err := engine.SelectAll[string](ctx, q.db, `
		SELECT state FROM solo_games WHERE member_id = ? AND expires_at > ? AND (created_at, id) < (?, ?)
		ORDER BY created_at DESC, id DESC LIMIT ?`, memberID, now, from.Number, from.ID, page.First+1)
	if err != nil {
		return nil, PageInfo{}, err
	}
	games, err := convert(states, decode[*model.Solo])
	games, info := paged(page, games, func(g *model.Solo) cursor { return cursor{Number: int64(g.CreatedAt), ID: g.ID} })
	return games, info, err
}

// Delete removes a member's solo game.
func (q SoloGames) Delete(ctx context.Context, memberID, id string, now model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		tx.Announce(SoloTopic(id))
		tx.WantsSweep = true
		deleted, err := tx.Run(ctx, "DELETE FROM solo_games WHERE id = ? AND member_id = ? AND expires_at > ?", id, memberID, now)
		if err == nil && !deleted {
			return model.ErrNoSolo
		}
		return err
	})
}
