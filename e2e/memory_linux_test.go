package e2e

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

var hostMB = flag.Int("host-mb", 450, "the memory of the host that crowds are sent to; the crowds grow with it")

func startOnSmallHost(t *testing.T, db storage.Config) *testkit.Process {
	t.Helper()
	need.Programs(t, "prlimit")
	return testkit.LaunchUnder(t, []string{"prlimit", fmt.Sprint("--data=", *hostMB, "000000")}, db, "--no-rate-limit").Ready()
}

// wantServedOrRefused sends many requests at once. Each must be answered, or refused for want of memory, and some of each.
func wantServedOrRefused(t *testing.T, count int, send func() (testkit.Result, error)) {
	t.Helper()
	codes := race(t, count, func(int) (testkit.Result, error) {
		result, err := send()
		if err == nil && result.Failed() && !strings.Contains(result.Whole.String(), "MEMORY_FULL") {
			return result, fmt.Errorf("refused with %s", result.Whole)
		}
		return result, err
	})
	if codes[""] == 0 || codes["UNAVAILABLE"] == 0 {
		t.Errorf("got %v", codes)
	}
}

func TestPreviewsCannotEndASmallServer(t *testing.T) {
	server := startOnSmallHost(t, testkit.NewSQLite(t))
	playing, stranger := testkit.NewTable(t, 2, 3, server.URL).Start(), &testkit.Client{T: t, URL: server.URL}
	wantServedOrRefused(t, 180, func() (testkit.Result, error) {
		return stranger.Try(`{ previewCut(width: 4000, height: 3000, pieces: 5000, shape: IRREGULAR) { pieces { x } } }`, nil)
	})
	playing.Finish()
	logHas(t, server)
}

func TestLargeRequestsCannotEndASmallServer(t *testing.T) {
	server := startOnSmallHost(t, testkit.NewSQLite(t))
	stranger := &testkit.Client{T: t, URL: server.URL}
	body := `{"query": "{ serverTime }", "variables": {"x": [` + strings.Repeat("0,", 1_000_000) + `0]}}`
	send := func() (testkit.Result, error) { return stranger.Post("application/json", strings.NewReader(body)) }
	codes := race(t, 40, func(int) (testkit.Result, error) { return send() })
	if codes[""]+codes["UNAVAILABLE"] != 40 {
		t.Errorf("got %v", codes)
	}
	testkit.Eventually(t, "one by itself to be answered", func() bool {
		result, err := send()
		return err == nil && !result.Failed()
	})
	logHas(t, server)
}

func TestOpenJigsawsCannotEndASmallServer(t *testing.T) {
	db := testkit.NewSQLite(t)
	server := testkit.Start(t, db)
	guest := testkit.SignUp(t, server.URL, "Guest")
	first := guest.OK(testkit.CreateJigsaw, testkit.Vars{"pieces": 5000}).Str("jigsaw.id")
	stop(t, server)
	ids := copyJigsaw(t, db, first, *hostMB/4)

	server = startOnSmallHost(t, db)
	guest = guest.At(server.URL)
	var socket *testkit.Socket
	var opened, refused int
	for i, id := range ids {
		if i%50 == 0 {
			socket = guest.Dial()
		}
		update := socket.Send(`subscription($room: ID!) { jigsawUpdated(roomId: $room) { id } }`, testkit.Vars{"room": id}).Next()
		if update.Failed() {
			outputHas(t, update.Whole.String(), "MEMORY_FULL", "memory")
			refused++
			continue
		}
		guest.OK(testkit.DropPieces, testkit.Vars{"room": id, "drops": []testkit.Vars{{"piece": 0, "x": -100, "y": -100}}})
		opened++
	}
	if t.Logf("%d were opened and %d refused", opened, refused); opened == 0 || refused == 0 {
		t.Error("want some of each")
	}
	testkit.NewTable(t, 2, 3, server.URL).Start().Finish()
	logHas(t, server)
}

// copyJigsaw stores a new jigsaw again under other ids, which is quicker than cutting each.
func copyJigsaw(t *testing.T, db storage.Config, id string, copies int) (ids []string) {
	t.Helper()
	direct := testkit.SQL(t, db)
	for i := range copies {
		ids = append(ids, model.NewID(live.Random))
		for _, statement := range []string{
			`INSERT INTO rooms (id, code, game, title, host_nickname, phase, player_count, photo_id, difficulty, created_at, expires_at)
				SELECT $2, $2, game, title, host_nickname, phase, player_count, photo_id, difficulty, created_at, expires_at FROM rooms WHERE id = $1`,
			"INSERT INTO room_log SELECT $2, version, command_id, expires_at, replace(entry, $1, $2), active_at FROM room_log WHERE room_id = $1",
			"INSERT INTO cuts SELECT $2, cut FROM cuts WHERE room_id = $1",
		} {
			_, err := direct.Exec(statement, id, ids[i])
			testkit.Must(t, err)
		}
	}
	testkit.Must(t, direct.Close())
	return ids
}
