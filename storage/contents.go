package storage

import (
	"context"

	"github.com/dustin/go-humanize/english"
	"github.com/uptrace/bun"
)

// Contents is how much a database contains, by which a host knows that it is the right one.
type Contents struct{ Members, Games, Photos int }

func (c Contents) String() string {
	return english.WordSeries([]string{
		english.Plural(c.Members, "member", ""), english.Plural(c.Games, "game", ""), english.Plural(c.Photos, "photo", "photos"),
	}, "and")
}

// CountContents reads only tables that every release has had.
func CountContents(ctx context.Context, tx bun.Tx) (c Contents, err error) {
	err = tx.QueryRowContext(ctx, `SELECT (SELECT count(*) FROM members),
		(SELECT count(*) FROM rooms) + (SELECT count(*) FROM solo_games), (SELECT count(*) FROM photos)`).Scan(&c.Members, &c.Games, &c.Photos)
	return c, err
}
