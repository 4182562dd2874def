package e2e

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

var kills = flag.Int("kills", 50, "how many times to kill the server in mid-play, on each engine")

func TestKillNineLosesNoMoveAndRepeatsNone(t *testing.T) {
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		server := testkit.Start(t, db, "--no-rate-limit")
		rooms := newLedgers(t, 3, server.URL)
		for range *kills {
			stopped := rooms.play(untilTheFault)
			// So that the moment is one of play, however slow the machine is.
			rooms[0].boards[0].Next()
			time.Sleep(rand.N(40 * time.Millisecond))
			server.Kill()
			stopped()

			server = testkit.Start(t, db, "--no-rate-limit")
			rooms.audit(server.URL)
			rooms.connect(server.URL)
		}
		rooms.playOn(server.URL)

		var answered, saved int
		for _, l := range rooms {
			answered, saved = answered+l.answered, saved+l.savedUnanswered
		}
		t.Logf("%d kills, %d commands answered, %d saved and not answered", *kills, answered, saved)
	})
}

func TestDeadlinesPassWhileTheServerIsDown(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		t.Parallel()
		server := testkit.Start(t, db)
		table := testkit.NewTable(t, 2, 3, server.URL).SetPhoto(testkit.Picture(320, 240))
		host := table.Host()
		host.Must("updateSettings", "settings: {turnSeconds: 5}")
		solo := host.OK(`mutation { startSolo(limitSeconds: 5) { game { id } userErrors { code } } }`, nil).Str("game.id")
		first := host.OK(`mutation($room: ID!) { startRound(roomId: $room) { room { `+testkit.RoomFields+` } userErrors { code } } }`, testkit.Vars{"room": table.ID}).At("room")
		server.Kill()

		time.Sleep(time.Until(instant(t, first.Str("timer.endsAt"))))
		host.Client = host.At(testkit.Start(t, db).URL)

		// The turns follow on from the first one's end, and not from the restart.
		room := host.Room()
		passed := room.Int("timer.turn") - first.Int("timer.turn")
		since := instant(t, room.Str("timer.endsAt")).Sub(instant(t, first.Str("timer.endsAt")))
		if passed < 1 || since != time.Duration(passed)*5*time.Second || missedTurns(room) != passed {
			t.Errorf("the first turn was %s, and now: %s", first.At("timer"), room)
		}
		if status := host.OK(`query($id: ID!) { soloGame(id: $id) { status } }`, testkit.Vars{"id": solo}).Str("status"); status != "LOST" {
			t.Errorf("the solo game is %s", status)
		}
	})
}

func instant(t *testing.T, text string) time.Time {
	t.Helper()
	at, err := time.Parse(time.RFC3339, text)
	testkit.Must(t, err)
	return at
}

func missedTurns(room testkit.JSON) (missed int) {
	for _, p := range room.List("players") {
		missed += p.Int("missedTurns")
	}
	return missed
}

func TestAKillDuringMigrationDoesNotBlockTheNextStart(t *testing.T) {
	t.Run("postgres, with the lock taken and half the tables made", func(t *testing.T) {
		db := testkit.NewPostgres(t)
		// The migration waits at this table until it is known whether it will exist.
		obstacle, err := testkit.SQL(t, db).Begin()
		testkit.Must(t, err)
		_, err = obstacle.Exec("CREATE TABLE invitations ()")
		testkit.Must(t, err)
		first := testkit.Launch(t, db)
		awaitLockWaiters(t, db, 1)
		second := testkit.Launch(t, db)
		awaitLockWaiters(t, db, 2)
		first.Kill()
		testkit.Must(t, obstacle.Rollback())

		testkit.NewTable(t, 2, 3, second.Ready().URL, testkit.Start(t, db).URL).Start()
	})

	t.Run("sqlite, at random moments", func(t *testing.T) {
		for range 10 {
			db := testkit.NewSQLite(t)
			first := testkit.Launch(t, db)
			testkit.Eventually(t, "the database's file", func() bool {
				_, err := os.Stat(filepath.Join(db.DataDir, "jogak.db"))
				return err == nil
			})
			time.Sleep(rand.N(10 * time.Millisecond))
			first.Kill()
			second := testkit.Start(t, db)
			testkit.NewTable(t, 2, 3, second.URL)
			second.Kill()
		}
	})

	t.Run("0.1.0, between its migration and the record of it", func(t *testing.T) {
		testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
			h := loadRelease(t, db, "0.1.0")
			_, err := testkit.SQL(t, db).Exec("DELETE FROM bun_migrations")
			testkit.Must(t, err)
			h.carryOn(t, db)
		})
	})
}

func awaitLockWaiters(t *testing.T, db storage.Config, want int) {
	t.Helper()
	direct := testkit.SQL(t, db)
	testkit.Eventually(t, "a server to wait for a lock", func() bool {
		var waiting int
		testkit.Must(t, direct.QueryRow("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'").Scan(&waiting))
		return waiting >= want
	})
}

func TestADatabaseFromANewerReleaseIsRefused(t *testing.T) {
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		testkit.Start(t, db).Kill()
		_, err := testkit.SQL(t, db).Exec("INSERT INTO bun_migrations (name, group_id) VALUES ('9999', 2)")
		testkit.Must(t, err)
		refused := testkit.Launch(t, db)
		if refused.Wait() == 0 {
			t.Error("it started")
		}
		outputHas(t, refused.Output(), "a newer Jogak has migrated it (to 9999)")
	})
}
