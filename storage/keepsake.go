package storage

import (
	"context"
	"slices"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Keepsakes finds, lists and deletes keepsakes. One is added with its room's change.
type Keepsakes struct{ db *engine.DB }

// saveKeepsake stores a new keepsake, which shares the room's photo and has a copy of the round's replay.
func saveKeepsake(ctx context.Context, tx *engine.Tx, k *model.Keepsake, asker string) error {
	state, err := encode(k)
	if err != nil {
		return err
	}
	if err := lockRoom(ctx, tx, k.RoomID); err != nil {
		return err
	}
	var replayBytes int
	err = tx.NewRaw("SELECT coalesce(sum(octet_length(replay)), 0) FROM replays WHERE room_id = ? AND round = ?", k.RoomID, k.Result.Round).Scan(ctx, &replayBytes)
	if err != nil {
		return err
	}
	if err := tx.CheckCapFor(ctx, replayBytes); err != nil {
		return err
	}
	counts, err := countLocked(ctx, tx, k.Candidates(), keepsakeQuota.count, k.KeptAt, k.ID)
	if err != nil {
		return err
	}
	keepers, err := k.Recipients(asker, counts)
	if err != nil {
		return err
	}
	for _, statement := range []string{
		`INSERT INTO keepsakes (id, room_id, game, uploader_id, photo_id, kept_at, expires_at, state, replay)
			VALUES (?0, ?1, ?8, ?9, ?2, ?3, ?4, ?5, (SELECT replay FROM replays WHERE room_id = ?1 AND round = ?6))`,
		`INSERT INTO photo_uses (keepsake_id, ` + usedPhoto + `) SELECT ?0, ` + usedPhoto + ` FROM photo_uses WHERE room_id = ?1`,
		`INSERT INTO keepsake_holders (keepsake_id, member_id) SELECT ?0, id FROM members WHERE id IN (?7)`,
	} {
		if _, err := tx.Run(ctx, statement, k.ID, k.RoomID, k.Photo.ID, k.KeptAt, k.ExpiresAt, state, k.Result.Round, bun.List(keepers), k.Game, k.Photo.UploaderID); err != nil {
			return err
		}
	}
	return nil
}

// withholdKeepsakes keeps a room's keepsakes from those whom it has just barred, but for the ones of their own photos,
// and gives them back to those whose bar it has just lifted.
func withholdKeepsakes(ctx context.Context, tx *engine.Tx, before, after *model.Room) error {
	for _, removal := range slices.Concat(before.Removals, after.Removals) {
		barred := after.Bars(removal.MemberID)
		if barred == before.Bars(removal.MemberID) {
			continue
		}
		_, err := tx.Run(ctx, `
			UPDATE keepsake_holders SET withheld = ?2 WHERE member_id = ?1 AND EXISTS (
				SELECT 1 FROM keepsakes k WHERE k.id = keepsake_id AND k.room_id = ?0 AND k.uploader_id <> ?1)`, after.ID, removal.MemberID, barred)
		if err != nil {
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
func (q Keepsakes) keepsakesWhere(ctx context.Context, condition, limit string, args ...any) ([]*model.Keepsake, error) {
	rows, err := engine.SelectAll[keepsakeRow](ctx, q.db, `
		SELECT k.state, k.game, r.phase AS room_phase, r.photo_id AS room_photo_id, r.difficulty AS room_difficulty
		FROM keepsake_holders h JOIN keepsakes k ON k.id = h.keepsake_id LEFT JOIN rooms r ON r.id = k.room_id AND `+roomLasts+`
		WHERE h.member_id = ?1 AND NOT h.withheld AND k.expires_at > ?0 AND `+condition+` ORDER BY k.kept_at DESC, k.id DESC `+limit, args...)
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

// ByIDs returns those of the keepsakes that the member has.
func (q Keepsakes) ByIDs(ctx context.Context, memberID string, ids []string, now model.Time) ([]*model.Keepsake, error) {
	return q.keepsakesWhere(ctx, "k.id IN (?2)", "", now, memberID, bun.List(ids))
}

// ByID returns a keepsake that the member has.
func (q Keepsakes) ByID(ctx context.Context, memberID, id string, now model.Time) (*model.Keepsake, error) {
	found, err := q.ByIDs(ctx, memberID, []string{id}, now)
	return first(found, err, model.ErrNoKeepsake)
}

// LastingIDs returns those of the ids whose keepsakes still exist, whoever has them.
func (q Keepsakes) LastingIDs(ctx context.Context, ids []string) ([]string, error) {
	return engine.SelectAll[string](ctx, q.db, "SELECT id FROM keepsakes WHERE id IN (?)", bun.List(ids))
}

// Replay is read apart from its keepsake, because that of a large jigsaw takes megabytes.
func (q Keepsakes) Replay(ctx context.Context, id string) (*model.Replay, error) {
	text, err := engine.SelectOne[string](ctx, q.db, model.ErrNoKeepsake, "SELECT replay FROM keepsakes WHERE id = ?", id)
	if err != nil {
		return nil, err
	}
	return decode[*model.Replay](text)
}

// List pages a member's keepsakes of some games.
func (q Keepsakes) List(ctx context.Context, memberID string, games []model.Game, page Page, now model.Time) ([]*model.Keepsake, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	keepsakes, err := q.keepsakesWhere(ctx, "(k.kept_at, k.id) < (?2, ?3) AND k.game IN (?5)", "LIMIT ?4", now, memberID, from.Number, from.ID, page.First+1, bun.List(games))
	keepsakes, info := paged(page, keepsakes, func(k *model.Keepsake) cursor { return cursor{Number: int64(k.KeptAt), ID: k.ID} })
	return keepsakes, info, err
}

// PutBack puts a keepsake back on the list of one of its players, if it still exists.
func (q Keepsakes) PutBack(ctx context.Context, memberID, id, roomID string, now model.Time) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		added, err := tx.Run(ctx, `
			INSERT INTO keepsake_holders (keepsake_id, member_id) SELECT id, ? FROM keepsakes WHERE id = ?
			ON CONFLICT DO NOTHING`, memberID, id)
		if engine.IsViolation(err) {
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

// Delete takes a keepsake off a member's list, or from everyone if they uploaded its photo.
func (q Keepsakes) Delete(ctx context.Context, memberID string, k *model.Keepsake) error {
	if k.IsUploader(memberID) {
		return q.deleteKeepsake(ctx, k.RoomID, "DELETE FROM keepsakes WHERE id = ?", k.ID)
	}
	return q.deleteKeepsake(ctx, k.RoomID, "DELETE FROM keepsake_holders WHERE keepsake_id = ? AND member_id = ?", k.ID, memberID)
}

func (q Keepsakes) deleteKeepsake(ctx context.Context, roomID, statement string, args ...any) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		tx.WantsSweep = true
		if _, err := tx.Run(ctx, statement, args...); err != nil {
			return err
		}
		return noteUnlogged(ctx, tx, roomID)
	})
}

// KeepsakeSource chooses the keepsakes of a member's photos. An empty room or photo matches all.
type KeepsakeSource struct{ UploaderID, RoomID, PhotoID string }

// DeleteOf takes keepsakes from everyone. One can be megabytes, so each has a transaction of its own.
func (q Keepsakes) DeleteOf(ctx context.Context, source KeepsakeSource) error {
	keepsakes, err := engine.SelectAll[struct{ ID, RoomID string }](ctx, q.db,
		"SELECT id, room_id FROM keepsakes WHERE uploader_id = ? AND ? IN ('', room_id) AND ? IN ('', photo_id)", source.UploaderID, source.RoomID, source.PhotoID)
	for _, k := range keepsakes {
		if err := q.deleteKeepsake(ctx, k.RoomID, "DELETE FROM keepsakes WHERE id = ?", k.ID); err != nil {
			return err
		}
	}
	return err
}
