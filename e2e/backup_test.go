package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

// succeed runs a command of the program to its end, and returns what it printed.
func succeed(t *testing.T, db storage.Config, words ...string) string {
	t.Helper()
	command := testkit.Launch(t, db, words...)
	if code := command.Wait(); code != 0 {
		t.Fatalf("%s: exit code %d", words, code)
	}
	return command.Output()
}

// progressLine is what a backup or restore prints once it has taken a second, as it may on a busy machine.
var progressLine = regexp.MustCompile(`(?m)^\w+: [\d,]+ of [\d,]+\n`)

// failsWith runs the program, and wants it to give up with one line that has these words.
func failsWith(t *testing.T, want string, db storage.Config, words ...string) (output string) {
	t.Helper()
	command := testkit.Launch(t, db, words...)
	if code, output := command.Wait(), progressLine.ReplaceAllString(command.Output(), ""); code == 0 || !strings.Contains(output, want) || strings.Count(output, "\n") != 1 {
		t.Errorf("%s: want one line with %q, got exit code %d and:\n%s", words, want, code, output)
	}
	return command.Output()
}

func TestABackupMadeDuringPlayIsRestoredIntoTheOtherEngine(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		restored := storage.Config{DataDir: filepath.Join(t.TempDir(), "new folder")}
		if db.DatabaseURL == "" {
			restored = testkit.NewPostgres(t)
		}
		h, server := populate(t, db)
		rooms := newLedgers(t, 1, server.URL)
		busy := rooms[0].table
		rooms.playOn(server.URL)
		before, folder := rooms[0].version, t.TempDir()

		stopped := rooms.play(untilTheFault)
		runInShell(t, "jogak backup family.backup", folder, db)
		stop(t, server)
		stopped()
		runInShell(t, "jogak restore family.backup", folder, restored)

		rooms[0].moveTo([]string{h.carryOn(t, restored).URL})
		if room := busy.Host().Room(); room.Int("version") < before {
			t.Errorf("version %d was answered before the backup, and it has %s", before, room)
		}
		if room := busy.Finish().Host().Room(); !room.Bool("result.complete") {
			t.Errorf("the round that was in play did not finish: %s", room)
		}
	})
}

func TestABackupIsOnePrivateFileAndMistakesLoseNothing(t *testing.T) {
	t.Parallel()
	db, folder := storage.Config{DataDir: filepath.Join(t.TempDir(), "자료 #1?")}, t.TempDir()
	file, cutOff := filepath.Join(folder, "우리 가족.backup"), filepath.Join(t.TempDir(), "cut off")
	failsWith(t, "give the server's --data-dir or --database-url", db, "backup", file)

	server := testkit.Start(t, db)
	mina := testkit.SignUp(t, server.URL, "Mina")
	server.Kill() // So she is only in the write-ahead log.
	outputHas(t, succeed(t, testkit.NewSQLite(t), "backup", file, "--data-dir", db.DataDir), db.DataDir, file, "1 member, 0 games and 0 photos")
	failsWith(t, "is not a Jogak backup", db, "backup", filepath.Join(db.DataDir, "jogak.db"))
	failsWith(t, "is not a Jogak backup", db, "backup", folder)
	failsWith(t, "no such file or directory", db, "backup", filepath.Join(folder, "missing", "backup"))
	written, err := os.ReadDir(folder)
	testkit.Must(t, err)
	if info, err := os.Stat(file); err != nil || info.Mode() != 0o600 || len(written) != 1 {
		t.Fatalf("want one file of mode 600, got %v with %v, %v", written, info, err)
	}

	whole, err := os.ReadFile(file)
	testkit.Must(t, err)
	testkit.Must(t, os.WriteFile(cutOff, whole[:len(whole)-9], 0o600))
	moved := testkit.NewSQLite(t)
	failsWith(t, "cut off; copy it again", moved, "restore", cutOff)
	failsWith(t, "is a folder", moved, "restore", db.DataDir)
	failsWith(t, "not a Jogak backup", moved, "restore", filepath.Join(db.DataDir, "jogak.db"))
	failsWith(t, "is not empty", db, "restore", file)

	runInShell(t, `jogak backup - | jogak restore - --data-dir .`, moved.DataDir, db)
	for _, at := range []storage.Config{moved, db} {
		if me := mina.At(testkit.Start(t, at).URL).OK(`{ viewer { nickname } }`, nil); me.Str("nickname") != "Mina" {
			t.Errorf("%s: she is %s", at.DataDir, me)
		}
	}
}

func TestABackupReplacesOnlyAnEarlierOneOfItsDatabase(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		file, url := filepath.Join(t.TempDir(), "family.backup"), testkit.Start(t, db).URL
		testkit.SignUp(t, url, "Mina")
		succeed(t, db, "backup", file)
		testkit.NewTable(t, 2, 3, url).SetPhoto(testkit.Picture(320, 240))
		const contents = "3 members, 1 game and 1 photo"
		outputHas(t, succeed(t, db, "backup", file), contents)
		piped := testkit.Launch(t, db, "backup", "-")
		piped.Wait()
		outputHas(t, piped.Log(), contents)

		triedByHand := testkit.NewSQLite(t)
		url = testkit.Start(t, triedByHand).URL
		failsWith(t, triedByHand.DataDir+"/jogak.db: it has 0 members", triedByHand, "backup", file)
		testkit.SignUp(t, url, "Test")
		failsWith(t, "is the backup of another database", triedByHand, "backup", file)

		restored := testkit.NewSQLite(t)
		outputHas(t, succeed(t, restored, "restore", file), restored.DataDir, contents)
		succeed(t, restored, "backup", file)
	})
}

func TestABackupThatIsAYearOldRestoresWithItsJigsaws(t *testing.T) {
	t.Parallel()
	name, file := filepath.Join("testdata", "releases", "0.2.0", "sqlite"), filepath.Join(t.TempDir(), "backup")
	h, shift := readRelease(t, name)
	shift.by -= 365 * 24 * time.Hour
	writeGzip(t, file, []byte(shift.rows(readGzip(t, name+".backup"))))
	jigsaws := h.Readings[slices.IndexFunc(h.Readings, func(r reading) bool { return strings.HasPrefix(r.Query, "{ jigsaws") })]
	was := testkit.JSON{Value: jigsaws.Answer}.List("nodes")

	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		succeed(t, db, "restore", file)
		// A server would doubt its clock for an hour before it swept a year's rows away.
		store, err := storage.Open(t.Context(), db)
		testkit.Must(t, err)
		testkit.Must(t, errors.Join(store.Sweeper.Run(t.Context(), model.TimeOf(time.Now())), store.Close()))

		h.t, h.url = t, testkit.Start(t, db).URL
		member := h.member(jigsaws.Member)
		if parties := member.OK(`{ rooms { nodes { id } } }`, nil).List("nodes"); len(parties) > 0 {
			t.Fatalf("the backup is not old, or these would have expired: %s", parties)
		}
		now := member.OK(jigsaws.Query, nil).List("nodes")
		if len(was) == 0 || len(now) != len(was) {
			t.Fatalf("%d of %d jigsaws are there", len(now), len(was))
		}
		for i, jigsaw := range now {
			for _, field := range []string{"id", "title", "players", "pieces", "table.groups", "result.standings"} {
				if got, want := jigsaw.At(field).String(), was[i].At(field).String(); got != want {
					t.Errorf("%s was %s, and is %s", field, want, got)
				}
			}
			member.See(jigsaw.Str("photo.url"))
		}
	})
}
