package storage

import (
	"context"
	"errors"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// AlbumDays keeps which photo each day of an album has, and who has played it.
type AlbumDays struct{ db *engine.DB }

// ErrDayChanged says that somebody else has changed the day since it was read. Read it and decide again.
var ErrDayChanged = errors.New("the day has changed meanwhile")

// readDays reads the days d of album ?0 that meet a condition, newest first.
func readDays(ctx context.Context, db bun.IDB, albumID, condition string, day int64, limit int, now model.Time) ([]*model.AlbumDay, error) {
	var rows []struct {
		listedPhotoRow
		Day model.Date
	}
	err := db.NewRaw(`
		SELECT d.day, `+listedPhotoColumns+` FROM album_days d JOIN album_photos p ON p.id = d.album_photo_id`+joinAdder+`
		WHERE d.album_id = ?0 AND `+condition+` ORDER BY d.day DESC LIMIT ?2`, albumID, day, limit).Scan(ctx, &rows)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	var plays []struct {
		model.DailyPlay
		Day model.Date
	}
	err = db.NewRaw(`
		SELECT y.day, y.member_id, r.id AS room_id, y.piece_count, y.played_ms, y.finished_at
		FROM album_plays y LEFT JOIN rooms r ON r.id = y.room_id AND `+roomLasts+`
		WHERE y.album_id = ?1 AND y.day BETWEEN ?2 AND ?3 ORDER BY y.member_id`, now, albumID, rows[len(rows)-1].Day, rows[0].Day).Scan(ctx, &plays)
	if err != nil {
		return nil, err
	}
	byDay := map[model.Date][]model.DailyPlay{}
	for _, play := range plays {
		byDay[play.Day] = append(byDay[play.Day], play.DailyPlay)
	}
	days := make([]*model.AlbumDay, len(rows))
	for i, row := range rows {
		days[i] = &model.AlbumDay{Date: row.Day, Plays: byDay[row.Day]}
		if days[i].Photo, err = row.listed(); err != nil {
			return nil, err
		}
	}
	return days, nil
}

func readDay(ctx context.Context, db bun.IDB, albumID string, day model.Date, now model.Time) (*model.AlbumDay, error) {
	found, err := readDays(ctx, db, albumID, "d.day = ?1", int64(day), 1, now)
	return first(found, err, nil)
}

// On returns an album's day, or nil if it has no photo yet.
func (q AlbumDays) On(ctx context.Context, albumID string, day model.Date, now model.Time) (*model.AlbumDay, error) {
	return engine.Call(ctx, q.db, func(ctx context.Context) (*model.AlbumDay, error) { return readDay(ctx, q.db.Reads, albumID, day, now) })
}

// List pages the days that have a photo to show, from one day backwards.
func (q AlbumDays) List(ctx context.Context, albumID string, last model.Date, page Page, now model.Time) ([]*model.AlbumDay, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	days, err := engine.Call(ctx, q.db, func(ctx context.Context) ([]*model.AlbumDay, error) {
		return readDays(ctx, q.db.Reads, albumID, "p.present AND d.day < ?1", min(from.Number, int64(last)+1), page.First+1, now)
	})
	days, info := paged(page, days, func(d *model.AlbumDay) cursor { return cursor{Number: int64(d.Date)} })
	return days, info, err
}

// Set gives a day its photo, if check accepts the day as it is now, which is nil if it has no photo. It returns
// ErrDayChanged if the photo may no longer be chosen.
func (q AlbumDays) Set(ctx context.Context, day model.Date, p *model.AlbumPhoto, now model.Time, check func(*model.AlbumDay) error) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if _, err := lockAlbum(ctx, tx, p.AlbumID); err != nil {
			return err
		}
		present, err := readDay(ctx, tx, p.AlbumID, day, now)
		if err == nil {
			err = check(present)
		}
		if err != nil {
			return err
		}
		if taken, err := tx.Run(ctx, "UPDATE album_photos SET played = true WHERE id = ? AND "+mayBeChosen, p.ID); err != nil {
			return err
		} else if !taken {
			return ErrDayChanged
		}
		for _, statement := range []string{
			"DELETE FROM album_days WHERE album_id = ?0 AND day = ?1",
			"INSERT INTO album_days (album_id, day, album_photo_id) VALUES (?0, ?1, ?2)",
		} {
			if _, err := tx.Run(ctx, statement, p.AlbumID, day, p.ID); err != nil {
				return err
			}
		}
		return touchAlbum(ctx, tx, p.AlbumID, 0)
	})
}

// Untouched returns the jigsaws that a member has of an album's days but one, and in which nothing is joined.
func (q AlbumDays) Untouched(ctx context.Context, albumID, memberID string, except model.Date, now model.Time) ([]string, error) {
	// Only those have an expiry.
	return engine.SelectAll[string](ctx, q.db, `
		SELECT r.id FROM album_plays y JOIN rooms r ON r.id = y.room_id
		WHERE y.member_id = ?1 AND y.album_id = ?2 AND y.day <> ?4 AND NOT r.concluded AND `+roomLasts+`
			AND (SELECT expires_at FROM room_log WHERE room_id = r.id ORDER BY version DESC LIMIT 1) < ?3`, now, memberID, albumID, model.Never, except)
}

// WithDailyPlay records a new room as a member's jigsaw of a day, after running a command on the album.
// It fails with ErrDayChanged if the day has another photo by now, or the member another jigsaw of it.
func WithDailyPlay(seen *model.AlbumDay, memberID string, command model.AlbumCommand) Attachment {
	return func(ctx context.Context, tx *engine.Tx, room *model.Room) error {
		albumID := seen.Photo.AlbumID
		if _, err := changeAlbum(ctx, tx, albumID, command); err != nil {
			return err
		}
		day, err := readDay(ctx, tx, albumID, seen.Date, room.At)
		if err != nil {
			return err
		}
		if day == nil || day.Photo.ID != seen.Photo.ID || day.PlayOf(memberID).RoomID != "" {
			return ErrDayChanged
		}
		_, err = tx.Run(ctx, `
			INSERT INTO album_plays (album_id, day, member_id, room_id, piece_count, played_ms, finished_at) VALUES (?0, ?1, ?2, ?3, 0, 0, 0)
			ON CONFLICT (album_id, day, member_id) DO UPDATE SET room_id = ?3`, albumID, seen.Date, memberID, room.ID)
		if err != nil {
			return err
		}
		return touchAlbum(ctx, tx, albumID, 0)
	}
}

// saveDailyFinish records the first finish of a member's jigsaw of a day, with the move that makes it.
func saveDailyFinish(ctx context.Context, tx *engine.Tx, before, after *model.Room) error {
	finish, finished := model.DailyFinish(before, after)
	if !finished {
		return nil
	}
	// Touching the album locks it, which has to come first.
	if err := touchAlbum(ctx, tx, after.Photo.Origin.AlbumID, 0); err != nil {
		return err
	}
	_, err := tx.Run(ctx, "UPDATE album_plays SET piece_count = ?, played_ms = ?, finished_at = ? WHERE room_id = ? AND finished_at = 0",
		finish.PieceCount, finish.PlayedMs, finish.FinishedAt, finish.RoomID)
	return err
}
