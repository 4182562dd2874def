package e2e

import (
	"net/http"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

// unavailableWithin is a timeout that callers are promised, not a speed.
const unavailableWithin = 5 * time.Second

// An outage begins and ends for servers that use db.
type outage struct {
	db         storage.Config
	begin, end func() error
}

var outages = map[string]func(*testing.T, *testkit.Postgres) outage{
	"crash": func(_ *testing.T, p *testkit.Postgres) outage {
		return outage{db: storage.Config{DatabaseURL: p.URL}, begin: p.Crash, end: p.Start}
	},
	"hang": func(_ *testing.T, p *testkit.Postgres) outage {
		return outage{db: storage.Config{DatabaseURL: p.URL}, begin: p.Freeze, end: p.Thaw}
	},
	"connections that never come back": func(t *testing.T, p *testkit.Postgres) outage {
		w := newWiretap(t, storage.Config{DatabaseURL: p.URL})
		return outage{db: w.db, begin: func() error { w.partition(); return nil }, end: func() error { w.heal(); return nil }}
	},
	// It still answers reads, as it does when its disk stalls.
	"commits that wait for a standby": func(t *testing.T, p *testkit.Postgres) outage {
		return reconfigured(t, p, "synchronous_standby_names = absent", "synchronous_standby_names = ''")
	},
	"read-only": func(t *testing.T, p *testkit.Postgres) outage {
		return reconfigured(t, p, "default_transaction_read_only = on", "default_transaction_read_only = off")
	},
}

// eachOutage runs test once for every kind of outage, each on a PostgreSQL of its own.
func eachOutage(t *testing.T, test func(*testing.T, outage)) {
	for name, prepare := range outages {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, prepare(t, testkit.OwnPostgres(t)))
		})
	}
}

func reconfigured(t *testing.T, p *testkit.Postgres, broken, mended string) outage {
	db := storage.Config{DatabaseURL: p.URL}
	set := func(setting string) error {
		admin := testkit.SQL(t, db)
		_, err := admin.Exec("ALTER SYSTEM SET " + setting)
		if err == nil {
			_, err = admin.Exec("SELECT pg_reload_conf()")
		}
		return err
	}
	return outage{db: db, begin: func() error { return set(broken) }, end: func() error { return set(mended) }}
}

func TestAnOutageIsAnsweredInTimeAndPlayGoesOnAfterIt(t *testing.T) {
	t.Parallel()
	eachOutage(t, func(t *testing.T, o outage) {
		a, b := testkit.Start(t, o.db, "--no-rate-limit", "--metrics-addr", "127.0.0.1:0"), testkit.Start(t, o.db, "--no-rate-limit")
		rooms := newLedgers(t, 3, a.URL, b.URL)
		chatter := testkit.NewTable(t, 1, 3, a.URL).Host()
		chat := chatter.Dial()

		stopped := rooms.play(untilTheFault)
		rooms[0].boards[0].Next()
		testkit.Must(t, o.begin())
		refusedInTime(t, chatter, chat, b.URL)
		stopped()
		for _, l := range rooms {
			if l.ending.Code() != "UNAVAILABLE" || l.waited > unavailableWithin {
				t.Errorf("play stopped after %s with %s", l.waited, l.ending.Whole)
			}
		}
		awaitStatus(t, a.URL+"/readyz", http.StatusServiceUnavailable)
		awaitStatus(t, b.URL+"/readyz", http.StatusServiceUnavailable)
		awaitStatus(t, a.URL+"/healthz", http.StatusOK)
		awaitMetrics(t, a, "jogak_database_up 0")

		testkit.Must(t, o.end())
		awaitStatus(t, a.URL+"/readyz", http.StatusOK)
		awaitStatus(t, b.URL+"/readyz", http.StatusOK)
		awaitMetrics(t, a, "jogak_database_up 1")
		// The sockets and subscriptions are those from before.
		rooms.audit(a.URL, b.URL)
		rooms.playOn(a.URL, b.URL)
		logHas(t, a, "database is down", "database is back")
	})
}

func TestANodeWithNoPlayersReportsAnOutage(t *testing.T) {
	t.Parallel()
	eachOutage(t, func(t *testing.T, o outage) {
		idle := testkit.Start(t, o.db, "--metrics-addr", "127.0.0.1:0")
		awaitStatus(t, idle.URL+"/readyz", http.StatusOK)

		testkit.Must(t, o.begin())
		awaitStatus(t, idle.URL+"/readyz", http.StatusServiceUnavailable)
		awaitMetrics(t, idle, "jogak_database_up 0")

		testkit.Must(t, o.end())
		awaitStatus(t, idle.URL+"/readyz", http.StatusOK)
	})
}

// refusedInTime sends requests all at once: some that queue on one socket, and some over HTTP.
func refusedInTime(t *testing.T, p *testkit.Player, socket *testkit.Socket, otherURL string) {
	t.Helper()
	vars, sent := testkit.Vars{"room": p.RoomID, "text": "Anyone there?"}, time.Now()
	check := func(answer testkit.Result) {
		// An outage takes a moment to reach every connection, and until then a request may succeed.
		if answer.Value == nil && answer.Code() != "UNAVAILABLE" || time.Since(sent) > unavailableWithin {
			t.Errorf("after %s: %s", time.Since(sent), answer.Whole)
		}
	}
	var asking sync.WaitGroup
	for range 20 {
		queued := socket.Send(postMessage, vars)
		asking.Go(func() {
			answer, _ := queued.TryNext()
			check(answer)
		})
		asking.Go(func() {
			answer, _ := p.At(otherURL).Try(postMessage, vars)
			check(answer)
		})
	}
	asking.Wait()
}

func awaitStatus(t *testing.T, url string, want int) {
	t.Helper()
	testkit.Eventually(t, url+" to be "+http.StatusText(want), func() bool {
		status, _ := (&testkit.Client{T: t}).Get(url)
		return status == want
	})
}

func TestADeadlineInAnOutageIsShownOnlyOnceItIsSaved(t *testing.T) {
	t.Parallel()
	postgres := testkit.OwnPostgres(t)
	server := testkit.Start(t, storage.Config{DatabaseURL: postgres.URL})
	table := testkit.NewTable(t, 2, 3, server.URL)
	table.Host().Must("updateSettings", "settings: {turnSeconds: 5}")
	updates := table.Start().Host().Dial().Send(testkit.RoomUpdated, testkit.Vars{"room": table.ID})
	updates.Next()

	testkit.Must(t, postgres.Crash())
	awaitStatus(t, server.URL+"/readyz", http.StatusServiceUnavailable)
	latest := func() testkit.Result { return updates.All()[len(updates.All())-1] }
	before := latest()
	time.Sleep(time.Until(instant(t, before.Str("timer.endsAt"))) + 500*time.Millisecond)
	if now := latest(); now.Int("version") != before.Int("version") {
		t.Fatalf("pushed with no database: %s", now.Whole)
	}

	testkit.Must(t, postgres.Start())
	updates.Until(func(room testkit.Result) bool { return room.Int("timer.turn") > before.Int("timer.turn") })
}

func TestSQLiteThatCannotWriteLosesNothing(t *testing.T) {
	need.Programs(t, "prlimit")
	db := testkit.NewSQLite(t)
	server := testkit.Start(t, db, "--no-rate-limit")
	limitFiles := func(size string) {
		testkit.Must(t, exec.Command("prlimit", "--pid", strconv.Itoa(server.ID()), "--fsize="+size+":").Run())
	}
	rooms := newLedgers(t, 3, server.URL)

	stopped := rooms.play(untilTheFault)
	rooms[0].boards[0].Next()
	limitFiles("0")
	stopped()
	for _, l := range rooms {
		if l.ending.Code() != "UNAVAILABLE" {
			t.Errorf("play stopped with %s", l.ending.Whole)
		}
	}

	limitFiles("unlimited")
	rooms.audit(server.URL)
	rooms.playOn(server.URL)
	logHas(t, server, "database call failed")

	// What is on disk, and not only what the server remembers.
	server.Kill()
	rooms.audit(testkit.Start(t, db).URL)
}

func TestSIGTERMEndsAServerWhoseDatabaseHangs(t *testing.T) {
	t.Parallel()
	postgres := testkit.OwnPostgres(t)
	server := testkit.Start(t, storage.Config{DatabaseURL: postgres.URL})
	rooms := newLedgers(t, 1, server.URL)
	testkit.Must(t, postgres.Freeze())
	stopped := rooms.play(untilTheFault)
	server.Signal(syscall.SIGTERM)
	stopped()
	if code := server.Wait(); code != 0 {
		t.Errorf("exit code %d", code)
	}
}
