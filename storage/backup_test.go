package storage_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/storage/backup"
	"github.com/jogak-game/jogak/tools/testkit"
)

func quietly(string, int64, int64) {}

func backUp(t *testing.T, db storage.Config) []byte {
	t.Helper()
	var file bytes.Buffer
	_, err := backup.Write(t.Context(), db, &file, "1.2.3", quietly)
	testkit.Must(t, err)
	return file.Bytes()
}

func restore(t *testing.T, db storage.Config, file []byte) error {
	_, err := backup.Restore(t.Context(), db, bytes.NewReader(file), quietly)
	return err
}

func wantError(t *testing.T, what string, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("%s: want an error with %q, got %v", what, words, err)
	}
}

func TestEveryTableAndColumnSurvivesABackupBetweenTheEngines(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, from storage.Config) {
		fillEveryColumn(t, from)
		want, file := everyRow(t, from), backUp(t, from)
		wantSame(t, "the database after its backup", everyRow(t, from), want)
		testkit.OnBothEngines(t, func(t *testing.T, to storage.Config) {
			testkit.Must(t, restore(t, to, file))
			got := everyRow(t, to)
			for table := range want {
				wantSame(t, table, got[table], want[table])
			}
			wantSame(t, "the number of tables", len(got), len(want))

			_, err := testkit.SQL(t, to).Exec(`INSERT INTO room_log (room_id, version, command_id, expires_at, entry)
				SELECT id, 0, 0, 0, '' FROM rooms WHERE deleted`)
			wantError(t, "the trigger on a deleted room's log", err, "the room is deleted")
			open(t, to)
		})
	})
}

// A sequence is no row, so a backup would leave it at its start.
func TestNoTableCountsOnASequence(t *testing.T) {
	t.Parallel()
	db := testkit.NewPostgres(t)
	open(t, db)
	wantSame(t, "sequences", count(t, db, `SELECT count(*) FROM pg_sequences WHERE sequencename NOT LIKE 'bun\_%'`), 0)
}

func TestABackupIsOfOneInstant(t *testing.T) {
	onBothStores(t, func(t *testing.T, store *storage.Store, db storage.Config) {
		room := newRound(t, store)
		want := everyRow(t, db)
		var file bytes.Buffer
		_, err := backup.Write(t.Context(), db, &file, "1.2.3", func(string, int64, int64) {
			room = play(t, store, room, drag(room, room.Version))
			play(t, store, newRoom(t, store, ""), model.Join(ben, "Ben"))
		})
		testkit.Must(t, err)
		restored := testkit.NewSQLite(t)
		testkit.Must(t, restore(t, restored, file.Bytes()))
		got := everyRow(t, restored)
		for _, table := range []string{"rooms", "room_log", "seats"} {
			wantSame(t, table, got[table], want[table])
		}
	})
}

// edited returns a backup with other text in it, and a checksum that fits.
func edited(t *testing.T, file []byte, edit func(string) string) []byte {
	t.Helper()
	unpacker, err := gzip.NewReader(bytes.NewReader(file))
	testkit.Must(t, err)
	text, err := io.ReadAll(unpacker)
	testkit.Must(t, err)
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err = io.WriteString(packer, edit(string(text)))
	testkit.Must(t, err)
	testkit.Must(t, packer.Close())
	return packed.Bytes()
}

func TestABadBackupIsRefusedAndLeavesNothing(t *testing.T) {
	t.Parallel()
	from := testkit.NewSQLite(t)
	fillEveryColumn(t, from)
	good := backUp(t, from)
	replaced := func(old, with string) []byte { return edited(t, good, strings.NewReplacer(old, with).Replace) }
	flipped := func(at int) []byte {
		file := bytes.Clone(good)
		file[at] ^= 0x10
		return file
	}
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		for what, c := range map[string]struct {
			file []byte
			want string
		}{
			"an empty file":      {nil, "not a Jogak backup"},
			"a photo":            {testkit.Picture(16, 16), "not a Jogak backup"},
			"some other gzip":    {edited(t, good, func(string) string { return "hello" }), "not a Jogak backup"},
			"its first bytes":    {good[:20], "cut off"},
			"its first half":     {good[:len(good)/2], "cut off"},
			"all but a byte":     {good[:len(good)-1], "cut off"},
			"a wrong bit":        {flipped(len(good) / 2), "copy it again"},
			"a wrong checksum":   {flipped(len(good) - 6), "damaged"},
			"two in one file":    {append(bytes.Clone(good), good...), "damaged"},
			"a missing table":    {edited(t, good, func(text string) string { return text[:strings.LastIndex(text, `{"table"`)] }), "damaged"},
			"an unknown column":  {replaced(`"nickname_key"`, `"x"`), "damaged"},
			"a later migration":  {replaced(`"0001"`, `"0001","9999"`), "from a newer Jogak, 1.2.3"},
			"a later format":     {replaced(`"jogakBackup":1`, `"jogakBackup":2`), "from a newer Jogak, 1.2.3"},
			"a row with no room": {edited(t, good, func(text string) string { return strings.Replace(text, "rooms.id 1", "x", 1) }), "constraint"},
		} {
			wantError(t, what, restore(t, db, c.file), c.want)
		}
		ctx, interrupt := context.WithCancel(t.Context())
		defer interrupt()
		if _, err := backup.Restore(ctx, db, bytes.NewReader(good), func(string, int64, int64) { interrupt() }); err == nil {
			t.Error("an interrupted restore went on")
		}
		if left, _ := filepath.Glob(filepath.Join(db.DataDir, "jogak.db*")); len(left) > 0 {
			t.Errorf("%s is left", left)
		}
		// It is still empty, or this would be refused as the next is.
		testkit.Must(t, restore(t, db, good))
		wantError(t, "a second restore", restore(t, db, good), "is not empty")
		wantSame(t, "the rows", everyRow(t, db), everyRow(t, from))
	})
}

func TestARestoreRefusesAFolderInUseOrWithAnOldLog(t *testing.T) {
	t.Parallel()
	inUse, halfMoved := testkit.NewSQLite(t), testkit.NewSQLite(t)
	newRoom(t, open(t, inUse), "")
	file := backUp(t, inUse)
	wantError(t, "in use", restore(t, inUse, file), "another Jogak is using")
	testkit.Must(t, os.WriteFile(filepath.Join(halfMoved.DataDir, "jogak.db-wal"), []byte("changes"), 0o600))
	wantError(t, "an old log", restore(t, halfMoved, file), "jogak.db-wal")
}

func TestOnlyAKnownDatabaseIsBackedUp(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		attempt := func() error {
			_, err := backup.Write(t.Context(), db, io.Discard, "1.2.3", quietly)
			return err
		}
		direct := testkit.SQL(t, db)
		_, err := direct.Exec("CREATE TABLE somebody_elses (at TIMESTAMP)")
		testkit.Must(t, err)
		wantError(t, "an unused database", attempt(), "no Jogak has used it")
		store := open(t, db)
		wantError(t, "an empty database", attempt(), "it has 0 members, 0 games and 0 photos; give the server's --data-dir")
		newRoom(t, store, "")
		edited(t, backUp(t, db), func(text string) string {
			wantSame(t, "another program's table is in the backup", strings.Contains(text, "somebody_elses"), false)
			return text
		})
		_, err = direct.Exec("INSERT INTO bun_migrations (name, group_id) VALUES ('9999', 9)")
		testkit.Must(t, err)
		wantError(t, "a newer database", attempt(), "a newer Jogak has migrated it")
	})
}

// It is not parallel, so that the heap is its own.
func TestABackupPassesThroughMemoryARowAtATime(t *testing.T) {
	const photos, photoSize = 96, 256 << 10
	from := testkit.NewSQLite(t)
	testkit.Must(t, open(t, from).Close())
	direct, jpeg := testkit.SQL(t, from), make([]byte, photoSize)
	for i := range photos {
		rand.Read(jpeg)
		_, err := direct.Exec("INSERT INTO photos (id, thumbnail, jpeg) VALUES ($1, $2, $3)", fmt.Sprint(i), jpeg[:1], jpeg)
		testkit.Must(t, err)
	}
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before, looks := heap(), 0
	look := func(table string, done, _ int64) {
		if table == "photos" && done%(photos/2) == 0 {
			looks++
			if grown := heap() - before; grown > photos*photoSize/3 {
				t.Errorf("the heap has grown by %d bytes at photo %d", grown, done)
			}
		}
	}
	for _, to := range []storage.Config{testkit.NewPostgres(t), testkit.NewSQLite(t)} {
		file, err := os.Create(filepath.Join(t.TempDir(), "backup"))
		testkit.Must(t, err)
		defer file.Close()
		_, err = backup.Write(t.Context(), from, file, "1.2.3", look)
		testkit.Must(t, err)
		_, err = backup.Restore(t.Context(), to, io.NewSectionReader(file, 0, 2*photos*photoSize), look)
		testkit.Must(t, err)
		from = to
	}
	wantSame(t, "looks at the heap", looks, 8)
}
