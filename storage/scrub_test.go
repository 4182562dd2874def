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

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

var scrubMessages = flag.Int("scrub.messages", 600, "how many messages the rooms share before they are deleted")

// The rooms write in turns, so that their rows share pages and move between them.
func TestDeletedRoomIsInNoFileAndItsSpaceIsGivenBack(t *testing.T) {
	t.Parallel()
	db, rng := testkit.NewSQLite(t), rand.New(rand.NewPCG(1, 2))
	store := open(t, db)
	files := func() (all []byte) {
		testkit.Must(t, store.Sweeper.Run(t.Context(), 0))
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

// withUnusedPhotos opens a file as 0.2.0 set it up, with photos of 256 kB for the next sweep to remove.
func withUnusedPhotos(t testing.TB, photos, pageSize int) (*storage.Store, storage.Config) {
	t.Helper()
	db := testkit.NewSQLite(t)
	direct := testkit.SQL(t, db)
	_, err := direct.Exec(fmt.Sprintf("PRAGMA page_size = %d; PRAGMA auto_vacuum = INCREMENTAL; VACUUM", pageSize))
	testkit.Must(t, err)
	store, err := storage.Open(t.Context(), db)
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, store.Close()) })
	_, err = direct.Exec(`WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
		INSERT INTO photos (id, thumbnail, jpeg) SELECT hex(randomblob(16)), x'', zeroblob(262144) FROM n`, photos)
	testkit.Must(t, err)
	return store, db
}

func TestGivingSpaceBackTakesWorkInProportionToIt(t *testing.T) {
	t.Parallel()
	work := func(photos int) int {
		// With small pages, a few megabytes are as many pages as a large file has.
		store, db := withUnusedPhotos(t, photos, 512)
		_, err := store.PagesVisited(t.Context())
		testkit.Must(t, err)
		testkit.Must(t, store.Sweeper.Run(t.Context(), 0))
		pages, err := store.PagesVisited(t.Context())
		testkit.Must(t, err)
		if size := 512 * count(t, db, "PRAGMA page_count"); size > 262144 {
			t.Errorf("the file still has %d bytes", size)
		}
		return pages
	}
	if few, many := work(6), work(60); many > 20*few {
		t.Errorf("6 photos took %d visits to pages, and 60 took %d", few, many)
	}
}

func BenchmarkGivingSpaceBack(b *testing.B) {
	for _, megabytes := range []int{100, 1000} {
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				store, _ := withUnusedPhotos(b, 4*megabytes, 4096)
				b.StartTimer()
				testkit.Must(b, store.Sweeper.Run(b.Context(), 0))
			}
		})
	}
}
