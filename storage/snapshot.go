package storage

import (
	"context"
	"log/slog"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage/engine"
)

// bytesBetweenSnapshots bounds the log that a load has to apply. A larger room's snapshot costs
// more to write and to read, so it gets one less often.
func bytesBetweenSnapshots(room *model.Room) int {
	return max(32<<10, int(room.Footprint()/5))
}

// snapshotQueue has rooms waiting for a snapshot. These only save time, so each is written
// after its change has been answered, and dropped when the queue is full.
type snapshotQueue chan *model.Room

func newSnapshotQueue() snapshotQueue { return make(snapshotQueue, 4096) }

func (q snapshotQueue) offer(before, room *model.Room) {
	// The first entry is as quick to read as its snapshot would be.
	if step := bytesBetweenSnapshots(room); room.Written/step > before.Written/step && room.Version > 1 && !room.Deleted {
		select {
		case q <- room:
		default:
		}
	}
}

func (l *Log) writeSnapshots() {
	for {
		select {
		case <-l.db.Life().Done():
			return
		case room := <-l.snapshots:
			if err := l.saveSnapshot(l.db.Life(), room); model.CodeOf(err) == model.Internal && !engine.IsViolation(err) {
				slog.Error("snapshot failed", "room", room.ID, "error", err)
			}
		}
	}
}

func (l *Log) saveSnapshot(ctx context.Context, room *model.Room) error {
	state, err := encode(room)
	if err != nil {
		return err
	}
	return l.db.Change(ctx, func(ctx context.Context, tx *engine.Tx) error {
		_, err := tx.Bound().ExecContext(ctx, `
			INSERT INTO snapshots (room_id, version, state) VALUES ($1, $2, $3)
			ON CONFLICT (room_id) DO UPDATE SET version = excluded.version, state = excluded.state
			WHERE excluded.version > snapshots.version`, room.ID, room.Version, state)
		return err
	})
}
