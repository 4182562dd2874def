package storage

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/uptrace/bun"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// Tail is what the database has of a room beyond a version that the reader has.
type Tail struct {
	// Unlogged rises when the room's invitations or keepsakes change outside its log.
	Unlogged int
	// Online is the members who are online at other nodes, when that was asked for.
	Online []string

	game     model.Game
	snapshot string
	rows     []tailRow
}

// TailQuery asks for the tails of some rooms.
type TailQuery struct {
	// Have is the version that the reader has of each room: 0 for none.
	Have map[string]int
	// PresenceBesides, if set, asks who is online at Now at every node but this one.
	PresenceBesides string
	Now             model.Time
}

type tailRow struct {
	RoomID    string
	Kind      string
	Number    int
	CommandID int64
	Body      string
	Game      model.Game
}

// One statement reads the room's row, its snapshot and its log, so that they agree. The snapshot is
// for a reader who has nothing, or is behind the rows that a trimmed log has left.
const (
	tailQuery = `
		WITH want AS (
			SELECT r.id, r.game, r.asides, w.column2 AS have,
				CASE WHEN w.column2 > 0 AND w.column2 >= r.log_from THEN w.column2 ELSE coalesce((SELECT version FROM snapshots WHERE room_id = r.id), 0) END AS after
			FROM (VALUES ?0) AS w JOIN rooms r ON r.id = w.column1 AND NOT r.deleted
		)
		SELECT id AS room_id, 'room' AS kind, asides AS number, 0 AS command_id,
			CASE WHEN after > have THEN (SELECT state FROM snapshots WHERE room_id = want.id) ELSE '' END AS body, game
		FROM want
		UNION ALL
		SELECT l.room_id, 'entry', l.version, l.command_id, l.entry, '' FROM `
	// Left to choose, either planner can decide to scan whole logs.
	tailLogSQLite   = `want CROSS JOIN room_log l ON l.room_id = want.id AND l.version > want.after`
	tailLogPostgres = `want, LATERAL (SELECT * FROM room_log WHERE room_id = want.id AND version > want.after OFFSET 0) l`
	tailPresence    = `
		UNION ALL
		SELECT p.room_id, 'online', 0, 0, p.member_id, ''
		FROM nodes n JOIN presence p ON p.node_id = n.id JOIN want ON want.id = p.room_id
		WHERE n.id <> ?1 AND n.expires_at > ?2 AND p.left_at IS NULL`
)

// Tails reads rooms' tails in one query. A room that is not in the answer is gone.
func (l *Log) Tails(ctx context.Context, ask TailQuery) (map[string]*Tail, error) {
	var have []any
	for _, id := range slices.Sorted(maps.Keys(ask.Have)) {
		have = append(have, bun.Tuple([]any{id, ask.Have[id]}))
	}
	if have == nil {
		return nil, nil
	}
	query := tailQuery + l.db.ByDialect(tailLogPostgres, tailLogSQLite)
	if ask.PresenceBesides != "" {
		query += tailPresence
	}
	rows, err := engine.SelectAll[tailRow](ctx, l.db, query, bun.List(have), ask.PresenceBesides, ask.Now)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(rows, func(a, b tailRow) int { return cmp.Compare(a.Number, b.Number) })
	tails := make(map[string]*Tail, len(have))
	for _, row := range rows {
		tail := cmp.Or(tails[row.RoomID], new(Tail))
		tails[row.RoomID] = tail
		switch row.Kind {
		case "room":
			tail.Unlogged, tail.game, tail.snapshot = row.Number, row.Game, row.Body
		case "entry":
			tail.rows = append(tail.rows, row)
		case "online":
			tail.Online = append(tail.Online, row.Body)
		}
	}
	return tails, nil
}

// Onto applies the tail to the room that it was read for, nil for none, or to a later state of
// that room. If the tail has the command's entry, it also returns the room just after that.
func (t *Tail) Onto(room *model.Room, commandID int64) (latest, afterCommand *model.Room, err error) {
	room = cmp.Or(room, new(model.Room))
	if t.snapshot != "" {
		snapshot, err := decodeSnapshot(t.game, t.snapshot)
		if err != nil {
			return nil, nil, err
		}
		if snapshot.Version > room.Version {
			room = snapshot
		}
	}
	for _, row := range t.rows {
		if row.Number <= room.Version {
			continue
		}
		if row.Number > room.Version+1 {
			return nil, nil, fmt.Errorf("room %s: entry %d follows version %d", row.RoomID, row.Number, room.Version)
		}
		entry, err := decode[model.Entry](row.Body)
		if err != nil {
			return nil, nil, fmt.Errorf("room %s, entry %d: %w", row.RoomID, row.Number, err)
		}
		if room = room.Apply(entry); row.CommandID == commandID {
			afterCommand = room
		}
	}
	return room, afterCommand, nil
}
