package storage

import (
	"encoding/base64"
	"encoding/json"
	"math"

	"github.com/jogak-game/jogak/model"
)

// MaxPageSize is the most that one page of any list contains.
const MaxPageSize = 100

// Page asks for one page of a list.
type Page struct {
	First int
	// After is the EndCursor of the page before, or empty.
	After string
}

// PageInfo says how a list goes on.
type PageInfo struct {
	HasNextPage bool
	EndCursor   *string
}

// cursor is the sort key of a page's last row. It stays good when that row is deleted.
type cursor struct {
	Number int64  `json:"n,omitzero"`
	Then   int64  `json:"m,omitzero"`
	Text   string `json:"t,omitzero"`
	ID     string `json:"i,omitzero"`
}

// start returns the cursor to go on from. The first page's cursor sorts before every row, whether
// the list is in descending order of Number or in ascending order of Text.
func (p Page) start() (cursor, error) {
	if p.First < 0 || p.First > MaxPageSize {
		return cursor{}, model.Errorf(model.InvalidInput, "first must be 0 to %d.", MaxPageSize).At("first")
	}
	if p.After == "" {
		return cursor{Number: math.MaxInt64}, nil
	}
	var c cursor
	raw, err := base64.RawURLEncoding.DecodeString(p.After)
	if err != nil || json.Unmarshal(raw, &c) != nil || !model.IsPlainText(c.Text+c.ID) {
		return cursor{}, model.Errorf(model.InvalidInput, "after must be the endCursor of an earlier page.").At("after")
	}
	return c, nil
}

// paged cuts rows down to a page. The query must ask for one row more, which shows that there is a next page.
func paged[T any](p Page, rows []T, key func(T) cursor) ([]T, PageInfo) {
	info := PageInfo{HasNextPage: len(rows) > p.First}
	if rows = rows[:min(len(rows), p.First)]; len(rows) > 0 {
		raw, _ := json.Marshal(key(rows[len(rows)-1])) // A struct of strings and numbers can't fail.
		info.EndCursor = new(base64.RawURLEncoding.EncodeToString(raw))
	}
	return rows, info
}
