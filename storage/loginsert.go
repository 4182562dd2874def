package storage

import (
	"context"
	"database/sql"
	"strings"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
)

// maxPreparedRows is the largest batch whose statement is kept. Their memory grows with its square.
const maxPreparedRows = 100

type logRow struct {
	bun.BaseModel `bun:"table:room_log"`
	RoomID        string
	Version       int
	CommandID     int64
	ExpiresAt     model.Time
	ActiveAt      model.Time
	Entry         string
}

func logRowOf(c Commit) (logRow, error) {
	entry, err := encode(c.Entry)
	return logRow{RoomID: c.Room.ID, Version: c.Room.Version, CommandID: c.CommandID, ExpiresAt: c.Room.ExpiresAt(), ActiveAt: c.Room.ActiveAt, Entry: entry}, err
}

// insertLogRows commits one or more rows in one statement.
func (l *Log) insertLogRows(ctx context.Context, rows []logRow) (sql.Result, error) {
	if len(rows) > len(l.logInserts) {
		return l.db.Writes.NewInsert().Model(&rows).Exec(ctx)
	}
	insert, err := l.logInsert(ctx, len(rows))
	if err != nil {
		return nil, err
	}
	values := make([]any, 0, 6*len(rows))
	for _, row := range rows {
		values = append(values, row.RoomID, row.Version, row.CommandID, int64(row.ExpiresAt), int64(row.ActiveAt), row.Entry)
	}
	return insert.ExecContext(ctx, values...)
}

// logInsert returns the statement for a batch of one size, which it compiles when first needed. SQLite
// takes nearly as long to compile a small one, with the log's trigger, as to run it.
func (l *Log) logInsert(ctx context.Context, rows int) (*sql.Stmt, error) {
	kept := &l.logInserts[rows-1]
	if insert := kept.Load(); insert != nil {
		return insert, nil
	}
	insert, err := l.db.Writes.DB.PrepareContext(ctx, "INSERT INTO room_log (room_id, version, command_id, expires_at, active_at, entry) VALUES (?, ?, ?, ?, ?, ?)"+
		strings.Repeat(", (?, ?, ?, ?, ?, ?)", rows-1))
	kept.Store(insert)
	return insert, err
}
