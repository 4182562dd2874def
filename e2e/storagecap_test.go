package e2e

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"github.com/jogak-game/jogak/internal/testkit"
	"github.com/jogak-game/jogak/storage"
)

func storedBytes(t *testing.T, server *testkit.Process) int {
	t.Helper()
	size, err := strconv.ParseFloat(regexp.MustCompile(`\njogak_storage_bytes (\S+)`).FindStringSubmatch(awaitMetrics(t, server, "jogak_database_up 1"))[1], 64)
	testkit.Must(t, err)
	return int(size)
}

func TestPastTheCapPhotosAreRefusedAndPlayAndDeletingGoOn(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		flags := []string{"--metrics-addr", "127.0.0.1:0", "--no-rate-limit"}
		server := testkit.Start(t, db, flags...)
		mina, joon := testkit.SignUp(t, server.URL, "Mina"), testkit.SignUp(t, server.URL, "Joon")
		// PostgreSQL's tables take their first pages now.
		testkit.Seat(3, mina, joon).SetPhoto(smallPicture()).Start().Finish().Host().Must("keepPicture", "")
		limit := storedBytes(t, server) + 2_000_000
		stop(t, server)

		server = testkit.Start(t, db, append(flags, "--max-storage", fmt.Sprint(limit, " B"))...)
		awaitMetrics(t, server, "jogak_storage_max_bytes "+strconv.FormatFloat(float64(limit), 'g', -1, 64))
		mina, joon = mina.At(server.URL), joon.At(server.URL)
		table := testkit.Seat(3, mina, joon).SetPhoto(smallPicture()).Start()
		var filled []*testkit.Table
		fill := func() string {
			filled = append(filled, testkit.Seat(3, mina))
			return mina.Upload(testkit.SetPhoto, testkit.Vars{"room": filled[len(filled)-1].ID}, testkit.Picture(1200+len(filled), 900)).Code()
		}
		code := fill()
		for ; code == ""; code = fill() {
		}
		full := storedBytes(t, server)
		if code != "STORAGE_FULL" || len(filled) < 3 || full > limit+100_000 {
			t.Fatalf("photo %d got %s, with %d bytes stored under a cap of %d", len(filled), code, full, limit)
		}
		for _, field := range []string{"startSolo(", "createJigsaw(pieces: 6,", fmt.Sprintf("addToPile(roomId: %q,", table.ID)} {
			if got := mina.Upload(`mutation($photo: Upload!) { `+field+` photo: $photo) { userErrors { code } } }`, nil, testkit.Picture(1400, 1000)).Code(); got != "STORAGE_FULL" {
				t.Errorf("%s gave %q", field, got)
			}
		}

		table.Finish().Host().Must("keepPicture", "")
		for _, room := range filled {
			room.Host().Must("deleteRoom", "")
		}
		testkit.Eventually(t, "the size to fall", func() bool { return storedBytes(t, server) < full-1_000_000 })
		if code := fill(); code != "" {
			t.Errorf("after deleting: %s", code)
		}
	})
}
