package storage_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/internal/testkit"
	"github.com/jogak-game/jogak/model"
)

var scrubMessages = flag.Int("scrub.messages", 600, "how many messages the rooms share before they are deleted")

// The rooms write in turns, so that their rows share pages and move between them.
func TestDeletedRoomIsInNoFileAndItsSpaceIsGivenBack(t *testing.T) {
	t.Parallel()
	db, rng := testkit.NewSQLite(t), rand.New(rand.NewPCG(1, 2))
	store := open(t, db)
	files := func() (all []byte) {
		testkit.Must(t, store.Sweep(t.Context(), 0))
		for _, name := range []string{"jogak.db", "jogak.db-wal"} {
			content, err := os.ReadFile(filepath.Join(db.DataDir, name))
			testkit.Must(t, err)
			all = append(all, content...)
		}
		return all
	}
	secret := func(i int) string { return fmt.Sprintf("secret%02d.", i) }
	empty, rooms := len(files()), make([]*model.Room, 20)
	for i := range rooms {
		rooms[i] = withPhoto(t, store, newRoom(t, store, secret(i)), bytes.Repeat([]byte(secret(i)), 20_000))
	}
	for range *scrubMessages {
		i := rng.IntN(len(rooms))
		rooms[i] = play(t, store, rooms[i], model.PostMessage(ann, strings.Repeat(secret(i), 1+rng.IntN(50))))
	}

	for i, room := range rooms {
		wantSame(t, "whether a room is in the files", bytes.Contains(files(), []byte(secret(i))), true)
		play(t, store, room, model.DeleteRoom(ann))
		if left := bytes.Count(files(), []byte(secret(i))); left > 0 {
			t.Errorf("%d pieces of room %d are left", left, i)
		}
		wantSame(t, "whether the file is sound", count(t, db, "SELECT integrity_check = 'ok' FROM pragma_integrity_check"), 1)
	}
	wantSame(t, "bytes once all are deleted", len(files()), empty)
}
