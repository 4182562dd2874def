package storage

import (
	"context"
	"crypto/rand"
	"fmt"
	"slices"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Results reads the results of rounds and jigsaws. One is added with its room's change.
type Results struct{ db *engine.DB }

// ResultUses says what a node does with results. One that does neither stores none.
type ResultUses struct {
	// Listed says that a platform can ask for them.
	Listed bool
	// Posted says that each is delivered to the webhook.
	Posted bool
}

type standingRow struct {
	bun.BaseModel `bun:"table:result_standings"`
	ResultID      string
	Line          int
	MemberID      string `bun:",nullzero"`
	Nickname      string
	Score, Rank   int
}

// save stores the results of a change. It locks members, so call it after the change's other writes.
func (uses ResultUses) save(ctx context.Context, tx *engine.Tx, finishes []model.Finish) error {
	if !uses.Listed && !uses.Posted {
		return nil
	}
	for _, f := range finishes {
		f.ID = rand.Text()
		_, err := tx.Run(ctx, `
			INSERT INTO results (id, room_id, game, complete, finished_at, album_external_id, photo_external_id)
			VALUES (?, ?, ?, ?, ?, coalesce((SELECT external_id FROM albums WHERE id = ?), ''), ?)`,
			f.ID, f.RoomID, f.Game, f.Complete, f.FinishedAt, f.Origin.AlbumID, f.Origin.ExternalID)
		if err == nil {
			err = saveStandings(ctx, tx, f.GameResult)
		}
		if err == nil && uses.Posted {
			err = saveResultDelivery(ctx, tx, f.GameResult)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// saveStandings leaves out members who have been deleted, as one may be who scored in a jigsaw and left it.
func saveStandings(ctx context.Context, tx *engine.Tx, result model.GameResult) error {
	if len(result.Standings) == 0 {
		return nil
	}
	var named []string
	for _, s := range result.Standings {
		named = append(named, s.MemberID)
	}
	existing, err := keepMembers(ctx, tx, named...)
	if err != nil {
		return err
	}
	var rows []standingRow
	for i, s := range result.Standings {
		if s.MemberID == "" || slices.Contains(existing, s.MemberID) {
			rows = append(rows, standingRow{ResultID: result.ID, Line: i, MemberID: s.MemberID, Nickname: s.Nickname, Score: s.Score, Rank: s.Rank})
		}
	}
	if len(rows) == 0 {
		return nil
	}
	_, err = tx.NewInsert().Model(&rows).Returning("NULL").Exec(ctx)
	return err
}

// ByID finds a result by id.
func (q Results) ByID(ctx context.Context, id string, now model.Time) (*model.GameResult, error) {
	found, err := q.resultsWhere(ctx, "id = ?1", "", now, id)
	return first(found, err, model.ErrNoResult)
}

// List pages results, newest first.
func (q Results) List(ctx context.Context, page Page, now model.Time) ([]*model.GameResult, PageInfo, error) {
	from, err := page.start()
	if err != nil {
		return nil, PageInfo{}, err
	}
	results, err := q.resultsWhere(ctx, "(finished_at, id) < (?1, ?2)", "LIMIT ?3", now, from.Number, from.ID, page.First+1)
	results, info := paged(page, results, func(r *model.GameResult) cursor { return cursor{Number: int64(r.FinishedAt), ID: r.ID} })
	return results, info, err
}

// resultsWhere reads results whole, in one query, newest first. ?0 is the time.
func (q Results) resultsWhere(ctx context.Context, condition, limit string, args ...any) (results []*model.GameResult, _ error) {
	type row struct {
		model.GameResult
		HasStanding bool
		Standing    model.MemberStanding `bun:"embed:standing_"`
	}
	rows, err := engine.SelectAll[row](ctx, q.db, `
		SELECT r.id, r.room_id, r.game, r.complete, r.finished_at,
			nullif(r.album_external_id, '') AS album_external_id, nullif(r.photo_external_id, '') AS photo_external_id,
			s.line IS NOT NULL AS has_standing, s.member_id AS standing_member_id, m.external_id AS standing_external_id,
			s.nickname AS standing_nickname, s.score AS standing_score, s.rank AS standing_rank
		FROM (SELECT * FROM results WHERE finished_at > `+oldestResult+` AND `+condition+` ORDER BY finished_at DESC, id DESC `+limit+`) AS r
		LEFT JOIN result_standings s ON s.result_id = r.id LEFT JOIN members m ON m.id = s.member_id
		ORDER BY r.finished_at DESC, r.id DESC, s.line`, args...)
	for _, row := range rows {
		if len(results) == 0 || results[len(results)-1].ID != row.ID {
			results = append(results, &row.GameResult)
		}
		if last := results[len(results)-1]; row.HasStanding {
			last.Standings = append(last.Standings, row.Standing)
		}
	}
	return results, err
}

// oldestResult is the time of the finishes whose results expire at ?0.
var oldestResult = fmt.Sprintf("?0 - %d", model.ResultLifetime.Milliseconds())
