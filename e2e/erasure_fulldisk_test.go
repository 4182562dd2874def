package e2e

import (
	"path/filepath"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAnAccountWithMoreThanTheReserveIsDeletedOnAFullDisk(t *testing.T) {
	t.Parallel()
	disk := diskOf(t, "96m")
	db := storage.Config{DataDir: filepath.Join(disk, "jogak")}
	server := testkit.Start(t, db)
	mina, joon := testkit.SignUp(t, server.URL, "Mina"), testkit.SignUp(t, server.URL, "Joon")
	testkit.NewJigsaw(smallPicture(), nil, mina, joon).Finish().Host().Must("keepPicture", "")
	party := testkit.Seat(3, joon, mina)
	party.Players[1].Must("postMessage", `text: "hello"`)
	stop(t, server)

	// Ten keepsakes as large as those of 5,000 pieces, and as much again in chat.
	direct := testkit.SQL(t, db)
	for _, statement := range []string{
		`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10)
			INSERT INTO keepsakes SELECT 'copy' || i, room_id, photo_id, kept_at, expires_at, state, hex(randomblob(1100000)), game, uploader_id FROM n, keepsakes`,
		`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5500)
			INSERT INTO messages SELECT room_id, version + 100 + i, player_id, nickname, hex(randomblob(1900)), posted_at, member_id FROM n, messages`,
	} {
		_, err := direct.Exec(statement)
		testkit.Must(t, err)
	}
	testkit.Must(t, direct.Close())

	server = testkit.Start(t, db)
	fill(t, disk)
	mina.At(server.URL).OK(`mutation { deleteAccount { userErrors { code } } }`, nil)
	var left int
	testkit.Must(t, testkit.SQL(t, db).QueryRow("SELECT (SELECT count(*) FROM keepsakes) + (SELECT count(*) FROM messages) + (SELECT count(*) - 1 FROM members)").Scan(&left))
	if left != 0 {
		t.Errorf("%d rows of hers are left", left)
	}
}
