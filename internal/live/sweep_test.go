package live_test

import (
	"sync/atomic"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/play"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const year = 365 * 24 * time.Hour

func (f fixture) wantRows(when, table string, want int) {
	f.Helper()
	var rows int
	testkit.Must(f, testkit.SQL(f, f.db).QueryRowContext(f.Context(), "SELECT count(*) FROM "+table).Scan(&rows))
	if rows != want {
		f.Fatalf("%s: %d %s, want %d", when, rows, table, want)
	}
}

// runAhead runs a node for a while, with its wall clock ahead by this much.
func (f fixture) runAhead(by *atomic.Int64, during func()) {
	games := play.Start(f.store, memory.NewBudget(memory.Host()), model.Links{}, clock.New(func() time.Time { return time.Now().Add(time.Duration(by.Load())) }), live.Random)
	defer games.Close()
	during()
}

func TestWhatExpiresIsGoneWithinAMinuteEvenWhileAJumpIsDoubted(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		f.lobby()
		f.games.Close()
		session := storage.Credential{Hash: "hash", MemberID: ann, ExpiresAt: model.TimeOf(time.Now().Add(70 * time.Second))}
		testkit.Must(f, f.store.Sessions.CreateGuest(f.Context(), model.Member{ID: ann}, session))

		var ahead atomic.Int64
		f.runAhead(&ahead, func() {
			time.Sleep(10 * time.Second)
			ahead.Store(int64(year))
			time.Sleep(time.Minute)
			f.wantRows("as it expires", "sessions", 1)
			time.Sleep(time.Minute)
			f.wantRows("a minute later", "sessions", 0)
			f.wantRows("after the jump", "rooms", 1)

			time.Sleep(50 * time.Minute)
			ahead.Store(0)
			time.Sleep(20 * time.Minute)
			f.wantRows("after the clock was put right", "rooms", 1)
		})
	})
}

func TestAJumpAcrossARestartIsBelievedAfterAnHourOfRunning(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		f.lobby()
		f.games.Close()
		var ahead atomic.Int64
		for _, roomsLeft := range []int{1, 1, 0} {
			ahead.Add(int64(year))
			f.runAhead(&ahead, func() { time.Sleep(25 * time.Minute) })
			f.wantRows("after 25 minutes more", "rooms", roomsLeft)
		}
	})
}

func TestALifetimeCountsFromWhenItWasSetOrFromTheLastActivity(t *testing.T) {
	onFakeTime(t, func(f fixture) {
		const lifetime = 5 * time.Minute
		idle, played := f.jigsaw(), f.jigsaw()
		time.Sleep(2 * lifetime)
		f.games.Close()
		testkit.Must(f, f.store.Close())
		f.db.JigsawLifetime = lifetime
		store, err := storage.Open(f.Context(), f.db)
		testkit.Must(f, err)
		f.Cleanup(func() { testkit.Must(f, store.Close()) })
		f.store = store
		f.games = f.startNode()

		view, err := f.games.Rooms.Read(f.Context(), idle.ID, ann)
		if testkit.Must(f, err); *view.Seat().ExpiresAt != model.TimeOf(time.Now().Add(lifetime)) {
			f.Errorf("at %s it expires at %s", time.Now(), view.Seat().ExpiresAt)
		}
		time.Sleep(lifetime - time.Minute)
		f.wantRows("within the lifetime", "rooms", 2)
		f.do(played.ID, model.PostMessage(ben, "still here"))
		time.Sleep(lifetime - time.Minute)
		f.wantRows("after the idle one's", "rooms", 1)
		f.do(played.ID, nil)
		time.Sleep(2 * time.Minute)
		f.wantRows("after the other's", "rooms", 0)
	})
}
