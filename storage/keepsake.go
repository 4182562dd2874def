package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
)

// saveKeepsake stores a new keepsake, which shares the room's photo and has a copy of the round's replay.
func saveKeepsake(ctx context.Context, tx *txn, k *model.Keepsake, asker string) error {
	state, err := encode(k)
	if err != nil {
		return err
	}
	if err := lockRoom(ctx, tx, k.RoomID); err != nil {
		return err
	}
	err = tx.checkRoomForNewThing(ctx, "SELECT octet_length(replay) FROM replays WHERE room_id = ? AND round = ?", k.RoomID, k.Result.Round)
	if err != nil {
		return err
	}
	held, err := countLocked(ctx, tx, k.Candidates(), keepsakeQuota.count, k.KeptAt, k.ID)
	if err != nil {
		return err
	}
	holders, err := k.Holders(asker, held)
	if err != nil {
		return err
	}
	for _, statement := range []string{
		`INSERT INTO keepsakes (id, room_id, game, uploader_id, photo_id, kept_at, expires_at, state, replay)
			VALUES (?0, ?1, ?8, ?9, ?2, ?3, ?4, ?5, (SELECT replay FROM replays WHERE room_id = ?1 AND round = ?6))`,
		`INSERT INTO photo_uses (keepsake_id, photo_id) SELECT ?0, photo_id FROM photo_uses WHERE room_id = ?1`,
		`INSERT INTO keepsake_holders (keepsake_id, member_id) SELECT ?0, id FROM members WHERE id IN (?7)`,
	} {
		if _, err := tx.exec(ctx, statement, k.ID, k.RoomID, k.Photo.ID, k.KeptAt, k.ExpiresAt, state, k.Result.Round, bun.List(holders), k.Game, k.Photo.UploaderID); err != nil {
			return err
		}
	}
	return nil
}

type keepsakeRow struct {
	State string
	Game  model.Game
	Room  model.RoomStanding `bun:"embed:room_"`
}

// keepsakesWhere reads a member's keepsakes, newest first. ?0 is the time and ?1 the member.
func (s *Store) keepsakesWhere(ctx context.Context, condition, limit string, args ...any) ([]*model.Keepsake, error) {
	rows, err := selectAll[keepsakeRow](ctx, s, `
		SELECT k.state, k.game, r.phase AS room_phase, r.photo_id AS room_photo_id, r.difficulty AS room_difficulty
		FROM keepsake_holders h JOIN keepsakes k ON k.id = h.keepsake_id LEFT JOIN rooms r ON r.id = k.room_id AND `+roomLasts+`
		WHERE h.member_id = ?1 AND k.expires_at > ?0 AND `+condition+` ORDER BY k.kept_at DESC, k.id DESC `+limit, args...)
	if err != nil {
		return nil, err
	}
	return convert(rows, func(row keepsakeRow) (k *model.Keepsake, err error) {
		if k, err = decode[*model.Keepsake](row.State); err == nil {
			k.Game, k.RoomNow = row.Game, row.Room
		}
		return k, err
	})
}

// KeepsakesByID returns those of the keepsakes that the member holds.
func (s *Store) KeepsakesByID(ctx context.Context, memberID string, ids []string, now model.Time) ([]*model.Keepsake, error) {
	return s.keepsakesWhere(ctx, "k.id IN (?2)", "", now, memberID, bun.List(ids))
}

// Keepsake returns a keepsake that the member holds.
func (s *Store) Keepsake(ctx context.Context, memberID, id string, now model.Time) (*model.Keepsake, error) {
	found, err := s.KeepsakesByID(ctx, memberID, []string{id}, now)
	return first(found, err, model.ErrNoKeepsake)
}

// LastingKeepsakeIDs returns those of the ids whose keepsakes still exist, whoever holds them.
func (s *Store) LastingKeepsakeIDs(ctx context.Context, ids []string) ([]string, error) {
	return selectAll[string](ctx, s, "SELECT id FROM keepsakes WHERE id IN (?)", bun.List(ids))
}

// KeepsakeReplay is read apart from its keepsake, because that of a large jigsaw takes megabytes.
func (s *Store) KeepsakeReplay(ctx context.Context, id string) (*model.Replay, error) {
	text, err := selectOne[string](ctx, s, model.ErrNoKeepsake, "SELECT replay FROM keepsakes WHERE id = ?", id)
	if err != nil {
		return nil, err
	}
	return decode[*model.Replay](text)
}

// Keepsakes pages a member's keepsakes of some games.
func (s *Store) Keepsakes(ctx context.Context, memberID string, games []model.Game, page Page, now model.Time) ([]*model.Keepsake, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	keepsakes, err := s.keepsakesWhere(ctx, "(k.kept_at, k.id) < (?2, ?3) AND k.game IN (?5)", "LIMIT ?4", now, memberID, from.Number, from.ID, page.First+1, bun.List(games))
	keepsakes, info := paged(page, keepsakes, func(k *model.Keepsake) cursor { return cursor{Number: int64(k.KeptAt), ID: k.ID} })
	return keepsakes, info, err
}

// HoldKeepsake puts a keepsake back on the list of one of its players, if it still exists.
func (s *Store) HoldKeepsake(ctx context.Context, memberID, id, roomID string, now model.Time) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		added, err := tx.exec(ctx, `
			INSERT INTO keepsake_holders (keepsake_id, member_id) SELECT id, ? FROM keepsakes WHERE id = ?
			ON CONFLICT DO NOTHING`, memberID, id)
		if isViolation(err) {
			return model.ErrNoKeepsake // It was deleted just now.
		}
		if err != nil || !added {
			return err
		}
		if err := noteUnlogged(ctx, tx, roomID); err != nil {
			return err
		}
		return keepsakeQuota.check(ctx, tx, memberID, id, now)
	})
}

// DeleteKeepsake takes a keepsake off a member's list, or from everyone if they uploaded its photo.
func (s *Store) DeleteKeepsake(ctx context.Context, memberID string, k *model.Keepsake) error {
	if k.IsUploader(memberID) {
		return s.deleteKeepsake(ctx, k.RoomID, "DELETE FROM keepsakes WHERE id = ?", k.ID)
	}
	return s.deleteKeepsake(ctx, k.RoomID, "DELETE FROM keepsake_holders WHERE keepsake_id = ? AND member_id = ?", k.ID, memberID)
}

func (s *Store) deleteKeepsake(ctx context.Context, roomID, statement string, args ...any) error {
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		tx.wantsSweep = true
		if _, err := tx.exec(ctx, statement, args...); err != nil {
			return err
		}
		return noteUnlogged(ctx, tx, roomID)
	})
}
