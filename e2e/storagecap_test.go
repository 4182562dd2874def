package e2e

import (
	"fmt"
	"regexp"
	"strconv"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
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

func TestNeitherTheBuiltInPictureNorMovesPassTheCap(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		flags := []string{"--metrics-addr", "127.0.0.1:0", "--no-rate-limit"}
		server := testkit.Start(t, db, flags...)
		mina, joon := testkit.SignUp(t, server.URL, "Mina"), testkit.SignUp(t, server.URL, "Joon")
		options := testkit.Vars{"pieces": 250}
		j := testkit.OpenJigsaw(mina.OK(testkit.CreateJigsaw, options).Str("jigsaw.id"), mina)
		j.Join(joon)
		limit := storedBytes(t, server) + 1_500_000
		stop(t, server)

		server = testkit.Start(t, db, append(flags, "--max-storage", fmt.Sprint(limit, " B"))...)
		mina = mina.At(server.URL)
		j.Host().Client = mina
		untilFull := func(what string, most int, try func() testkit.Result) (accepted []testkit.Result) {
			t.Helper()
			result := try()
			for ; !result.Failed() && len(accepted) < most; result = try() {
				accepted = append(accepted, result)
			}
			if size := storedBytes(t, server); result.Code() != "STORAGE_FULL" || len(accepted) == 0 || size > limit+limit/20 {
				t.Fatalf("after %d %s came %q, with %d bytes under a cap of %d", len(accepted), what, result.Code(), size, limit)
			}
			return accepted
		}
		made := untilFull("jigsaws", 30, func() testkit.Result { return mina.Do(testkit.CreateJigsaw, options) })
		drops := make([]model.Drop, model.MaxGroupsAtOnce)
		for piece := range drops {
			drops[piece] = model.Drop{Piece: piece, X: -300.125, Y: -200.125}
		}
		untilFull("drops", 300, func() testkit.Result { return mina.Do(testkit.DropPieces, j.Drops(drops...)) })

		j.Host().Must("removePlayer", fmt.Sprintf("playerId: %q", j.Players[1].ID))
		for _, one := range made {
			(&testkit.Player{Client: mina, RoomID: one.Str("jigsaw.id")}).Must("deleteRoom", "")
		}
		testkit.Eventually(t, "play to go on", func() bool { return !mina.Do(testkit.DropPieces, j.Drops(drops...)).Failed() })
	})
}
