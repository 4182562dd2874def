package storage_test

import (
	"errors"
	"flag"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

var logRows = flag.Int("log.rows", 5000, "the length of the long log that is deleted")

func alter(t *testing.T, db storage.Config, statement string, args ...any) {
	t.Helper()
	_, err := testkit.SQL(t, db).ExecContext(t.Context(), statement, args...)
	testkit.Must(t, err)
}

// lengthen repeats a room's last entry until its log has this many.
func lengthen(t *testing.T, db storage.Config, room *model.Room, rows int) *model.Room {
	t.Helper()
	alter(t, db, `
		WITH RECURSIVE n (version) AS (SELECT CAST($2 AS INTEGER) + 1 UNION ALL SELECT version + 1 FROM n WHERE version < $3)
		INSERT INTO room_log SELECT room_id, n.version, command_id, expires_at, entry, active_at FROM n, room_log l WHERE room_id = $1 AND l.version = $2`,
		room.ID, room.Version, rows)
	long := *room
	long.Version = rows
	return &long
}

func TestLongLogGoesInStepsAndFreesNoVersion(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, db storage.Config) {
		lagging := newRound(t, store)
		room := lengthen(t, db, play(t, store, lagging, drag(lagging, 1)), *logRows)
		// This stops the deletion half way.
		alter(t, db, `CREATE TABLE pins (room_id TEXT, version INTEGER, FOREIGN KEY (room_id, version) REFERENCES room_log)`)
		alter(t, db, `INSERT INTO pins VALUES ($1, $2)`, room.ID, *logRows/2)
		play(t, store, room, model.DeleteRoom(ann))
		wantSame(t, "the deleted room", load(t, store, room.ID), nil)
		_, err := store.Rooms.IDByCode(t.Context(), room.Code)
		wantSame(t, "its code", err, storage.ErrNoCode)

		started := time.Now()
		_ = store.Sweeper.Run(t.Context(), room.At) // It fails at the pin.
		if oldest := count(t, db, "SELECT min(version) FROM room_log"); oldest <= lagging.Version+1 || oldest > *logRows/2 {
			t.Fatalf("the log now starts at %d", oldest)
		}
		for _, command := range []model.Command{drag(lagging, 2), model.Hide(ben)} {
			if err := store.Log.Append(t.Context(), decide(t, lagging, command)); !errors.Is(err, storage.ErrConflict) {
				t.Errorf("a lagging node's change got %v", err)
			}
		}

		alter(t, db, "DROP TABLE pins")
		testkit.Must(t, store.Sweeper.Run(t.Context(), room.At))
		t.Logf("%d rows went in %v", *logRows, time.Since(started))
		wantSame(t, "rows left", count(t, db, "SELECT (SELECT count(*) FROM room_log) + (SELECT count(*) FROM rooms)"), 0)
	})
}

func newGuest(t *testing.T, store *storage.Store, id string, until model.Time) {
	t.Helper()
	testkit.Must(t, store.Sessions.CreateGuest(t.Context(), model.Member{ID: id, Nickname: "Guest"}, storage.Credential{Hash: id, MemberID: id, ExpiresAt: until}))
}

func TestRowOrStatementThatFailsStopsNoOther(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, db storage.Config) {
		for range 5 {
			newRoom(t, store, "")
			newGuest(t, store, model.NewID(live.Random), 1)
		}
		for _, table := range []string{"rooms", "members"} {
			alter(t, db, "CREATE TABLE pinned_"+table+" (id TEXT REFERENCES "+table+")")
			alter(t, db, "INSERT INTO pinned_"+table+" SELECT min(id) FROM "+table)
		}
		alter(t, db, "ALTER TABLE solo_games RENAME COLUMN expires_at TO unknown")

		if err := store.Sweeper.Run(t.Context(), model.TimeOf(time.Now().Add(100*time.Hour))); err == nil {
			t.Error("the failure was not reported")
		}
		for table, want := range map[string]int{"rooms": 1, "members": 1, "sessions": 0} {
			wantSame(t, table, count(t, db, "SELECT count(*) FROM "+table), want)
		}
	})
}

func withPhoto(t *testing.T, store *storage.Store, room *model.Room, jpeg []byte) *model.Room {
	t.Helper()
	commit := decide(t, room, model.SetPhoto(ann, model.Photo{ID: model.PhotoID(jpeg), Width: 800, Height: 600}))
	commit.With = storage.WithPhoto(storage.Images{JPEG: jpeg, Thumbnail: jpeg[:1]})
	testkit.Must(t, store.Log.Append(t.Context(), commit))
	return commit.Room
}

func TestPhotoIsStoredOnceAndGoesWithItsLastUse(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, db storage.Config) {
		shared := []byte("shared")
		one, two := withPhoto(t, store, newRoom(t, store, ""), shared), withPhoto(t, store, newRoom(t, store, ""), shared)
		copiesAfterASweep := func() int {
			testkit.Must(t, store.Sweeper.Run(t.Context(), one.At))
			return count(t, db, "SELECT count(*) FROM photos WHERE jpeg = $1", shared)
		}
		wantSame(t, "copies for two rooms", copiesAfterASweep(), 1)

		play(t, store, one, model.DeleteRoom(ann))
		wantSame(t, "copies for one", copiesAfterASweep(), 1)
		_, err := store.Photos.Image(t.Context(), storage.RoomPhoto, one.ID, one.Photo.ID, false)
		wantSame(t, "the deleted room's photo", err, storage.ErrNoImage)

		withPhoto(t, store, two, []byte("another"))
		wantSame(t, "copies once it is replaced", copiesAfterASweep(), 0)
	})
}

func TestPhotoThatIsChosenAgainDuringASweepStays(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, _ storage.Config) {
		room := newRoom(t, store, "")
		for i := range 40 {
			swept, now := make(chan error), room.At
			go func() { swept <- store.Sweeper.Run(t.Context(), now) }()
			time.Sleep(time.Duration(i) * 100 * time.Microsecond)
			room = withPhoto(t, store, room, []byte{byte(i % 2)})
			testkit.Must(t, <-swept)
			_, err := store.Photos.Image(t.Context(), storage.RoomPhoto, room.ID, room.Photo.ID, false)
			testkit.Must(t, err)
		}
	})
}
