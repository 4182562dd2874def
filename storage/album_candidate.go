package storage

import (
	"context"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Candidates finds the photos that could be a day's. No query here reads more rows in a larger album.
type Candidates struct{ db *engine.DB }

// mayBeChosen is the condition of the indexes that the searches use.
const mayBeChosen = "present AND NOT played AND NOT never_daily"

// BestMerit returns the highest that a candidate has, leaving one out. With no candidate it is NoPuzzle.
func (q Candidates) BestMerit(ctx context.Context, albumID, exceptID string) (model.Merit, error) {
	return engine.SelectOne[model.Merit](ctx, q.db, nil,
		"SELECT coalesce((SELECT merit FROM album_photos WHERE album_id = ? AND id <> ? AND "+mayBeChosen+" ORDER BY merit DESC LIMIT 1), ?)", albumID, exceptID, model.NoPuzzle)
}

// First returns the first photo that a search finds, but for one, or nil. Ids are random, so their order is a shuffle.
func (q Candidates) First(ctx context.Context, albumID string, s model.Search, exceptID string) (*model.AlbumPhoto, error) {
	rest := "ORDER BY id"
	switch {
	case s.From > s.To:
		rest = "AND season <> 0 AND season BETWEEN ?4 AND ?3 AND taken_on + 0 < ?5 ORDER BY season DESC, id DESC"
	case s.From != 0:
		rest = "AND season <> 0 AND season BETWEEN ?3 AND ?4 AND taken_on + 0 < ?5 ORDER BY season, id"
	}
	// Adding 0 to taken_on keeps the planner from the index by date, through which it would read most of the album.
	rows, err := engine.SelectAll[albumPhotoRow](ctx, q.db,
		"SELECT * FROM album_photos WHERE album_id = ?0 AND merit = ?1 AND id <> ?2 AND "+mayBeChosen+" "+rest+" LIMIT 1",
		albumID, s.Merit, exceptID, s.From, s.To, s.TakenBefore)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	return rows[0].photo()
}

// Judge stores a photo's look and merit, unless its picture has changed since it was read.
func (q Candidates) Judge(ctx context.Context, p *model.AlbumPhoto) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Run(ctx, "UPDATE album_photos SET look = ?, merit = ? WHERE id = ? AND fingerprint = ?", encodeLook(p.Look), p.Merit, p.ID, p.Fingerprint)
		return err
	})
}

// PlayedLooks returns the looks of the photos that have been played since all had been.
func (q Candidates) PlayedLooks(ctx context.Context, albumID string) ([]model.Look, error) {
	looks, err := engine.SelectAll[string](ctx, q.db, "SELECT look FROM album_photos WHERE album_id = ? AND played AND look <> ''", albumID)
	if err != nil {
		return nil, err
	}
	return convert(looks, decode[model.Look])
}

// StartOver makes every photo a candidate again, to be judged afresh, if all but one have been played.
// It writes no more rows than the album has had days and skips.
func (q Candidates) StartOver(ctx context.Context, albumID, exceptID string) error {
	return q.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		if _, err := lockAlbum(ctx, tx, albumID); err != nil {
			return err
		}
		_, err := tx.Run(ctx, `
			UPDATE album_photos SET played = false, merit = ?2 WHERE album_id = ?0 AND played
				AND NOT EXISTS (SELECT 1 FROM album_photos WHERE album_id = ?0 AND merit > ?3 AND id <> ?1 AND `+mayBeChosen+`)`,
			albumID, exceptID, model.GoodPuzzle, model.NoPuzzle)
		return err
	})
}
