package storage

import (
	"context"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
)

// WithKeepsake stores a new keepsake, which the command has filled in by then, with copies of
// the room's photo and of the round's replay.
func WithKeepsake(k *model.Keepsake) Attachment {
	return func(ctx context.Context, tx *txn, _ *model.Room) error {
		state, err := encode(k)
		if err != nil {
			return err
		}
		var players []string
		for _, standing := range k.Result.Standings {
			players = append(players, standing.MemberID)
		}
		for _, statement := range []string{
			`INSERT INTO keepsakes (id, room_id, photo_id, kept_at, expires_at, state, replay)
			VALUES (?0, ?1, ?2, ?3, ?4, ?5, (SELECT replay FROM replays WHERE room_id = ?1 AND round = ?6))`,
			`INSERT INTO photos (keepsake_id, photo_id, thumbnail, jpeg) SELECT ?0, photo_id, thumbnail, jpeg FROM photos WHERE room_id = ?1`,
			`INSERT INTO keepsake_holders (keepsake_id, member_id) SELECT ?0, id FROM members WHERE id IN (?7)`,
		} {
			if _, err := tx.exec(ctx, statement, k.ID, k.RoomID, k.Photo.ID, k.KeptAt, k.ExpiresAt, state, k.Result.Round, bun.List(players)); err != nil {
				return err
			}
		}
		return nil
	}
}

type keepsakeRow struct {
	State, Replay string
	InPlay        model.Difficulty
}

// keepsakesWhere reads a member's keepsakes, newest first. ?0 is the time and ?1 the member.
func (s *Store) keepsakesWhere(ctx context.Context, condition, limit string, args ...any) ([]*model.Keepsake, error) {
	rows, err := selectAll[keepsakeRow](ctx, s, `
		SELECT k.state, k.replay,
			(SELECT r.difficulty FROM rooms r WHERE r.id = k.room_id AND r.photo_id = k.photo_id AND r.phase = 'PLAYING' AND `+roomLasts+`) AS in_play
		FROM keepsake_holders h JOIN keepsakes k ON k.id = h.keepsake_id
		WHERE h.member_id = ?1 AND k.expires_at > ?0 AND `+condition+` ORDER BY k.kept_at DESC, k.id DESC `+limit, args...)
	if err != nil {
		return nil, err
	}
	return convert(rows, func(row keepsakeRow) (k *model.Keepsake, err error) {
		if k, err = decode[*model.Keepsake](row.State); err == nil {
			k.InPlay = row.InPlay
			k.Replay, err = decode[*model.Replay](row.Replay)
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

// Keepsakes pages a member's keepsakes.
func (s *Store) Keepsakes(ctx context.Context, memberID string, page Page, now model.Time) ([]*model.Keepsake, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	keepsakes, err := s.keepsakesWhere(ctx, "(k.kept_at, k.id) < (?2, ?3)", "LIMIT ?4", now, memberID, from.Number, from.ID, page.First+1)
	keepsakes, info := paged(page, keepsakes, func(k *model.Keepsake) cursor { return cursor{Number: int64(k.KeptAt), ID: k.ID} })
	return keepsakes, info, err
}

// HoldKeepsake puts a keepsake back on the list of one of its players, if it still exists.
func (s *Store) HoldKeepsake(ctx context.Context, memberID, id, roomID string) error {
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
		return noteAside(ctx, tx, roomID)
	})
}

// DeleteKeepsake takes a keepsake off a member's list, or from everyone if they uploaded its photo.
func (s *Store) DeleteKeepsake(ctx context.Context, memberID string, k *model.Keepsake) error {
	statement := "DELETE FROM keepsake_holders WHERE keepsake_id = ?0 AND member_id = ?1"
	if k.IsUploader(memberID) {
		statement = "DELETE FROM keepsakes WHERE id = ?0"
	}
	return s.change(ctx, func(ctx context.Context, tx *txn) error {
		if _, err := tx.exec(ctx, statement, k.ID, memberID); err != nil {
			return err
		}
		return noteAside(ctx, tx, k.RoomID)
	})
}
