package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/dustin/go-humanize"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

// leaveFree fills a disk but for so many bytes.
func leaveFree(t *testing.T, disk string, free int) {
	t.Helper()
	fillers, err := filepath.Glob(filepath.Join(disk, "filler*"))
	testkit.Must(t, err)
	for _, filler := range fillers {
		testkit.Must(t, os.Remove(filler))
	}
	gap := filepath.Join(disk, "gap")
	testkit.Must(t, os.WriteFile(gap, make([]byte, free), 0o600))
	fill(t, disk)
	testkit.Must(t, os.Remove(gap))
}

const (
	// largePhoto is one of 3 MB, in the table that 0.1.0 had.
	largePhoto = "INSERT INTO photos (photo_id, thumbnail, jpeg) VALUES ('large', x'', zeroblob(3000000));"
	// shrinkable sets a file up as 0.2.0 did, which a dump does not record.
	shrinkable = "PRAGMA auto_vacuum = INCREMENTAL; VACUUM;"
)

func runSQL(t *testing.T, db storage.Config, statements string) {
	t.Helper()
	direct := testkit.SQL(t, db)
	_, err := direct.Exec(statements)
	testkit.Must(t, errors.Join(err, direct.Close()))
}

// refusedUpgrade starts the program, wants it to leave every row as it was, and returns what it said.
func refusedUpgrade(t *testing.T, db storage.Config, wrapper ...string) string {
	t.Helper()
	before := string(dump(t, db))
	refused := testkit.LaunchUnder(t, wrapper, db)
	if refused.Wait() == 0 || string(dump(t, db)) != before {
		t.Fatal("want a refusal that leaves the database as the old release had it")
	}
	return refused.Output()
}

var neededSpace = regexp.MustCompile(`needs (?:up to )?([\d.]+ .B) free in .*, which has ([\d.]+ .?B)`)

func TestAnUpgradeWithTooLittleSpaceSaysHowMuchAndChangesNothing(t *testing.T) {
	t.Parallel()
	need.Programs(t, "sqlite3")
	for name, c := range map[string]struct {
		release, setUp string
		free           int
	}{
		"no space to rebuild the file": {"0.1.0", largePhoto, 4 << 20},
		"a migration that runs out":    {"0.1.0", largePhoto + shrinkable, 2 << 20},
		"no space after the commit":    {"0.1.0", largePhoto + shrinkable, 4 << 20},
		// Twice this one's size is more than the disk has, and its migrations need much less.
		"0.2.0": {"0.2.0", "INSERT INTO secrets VALUES ('large', hex(zeroblob(4500000)));" + shrinkable, 1 << 20},
	} {
		t.Run(name, func(t *testing.T) {
			disk := diskOf(t, "24m")
			db := storage.Config{DataDir: disk}
			h := loadRelease(t, db, c.release)
			runSQL(t, db, c.setUp)
			leaveFree(t, disk, c.free)

			said := refusedUpgrade(t, db)
			figures := neededSpace.FindStringSubmatch(said)
			if figures == nil || figures[2] != humanize.Bytes(uint64(c.free)) {
				t.Fatalf("with %d bytes free: %s", c.free, said)
			}
			needed, err := humanize.ParseBytes(figures[1])
			testkit.Must(t, err)
			leaveFree(t, disk, int(needed))
			url := testkit.Start(t, db).URL
			h.findAt(t, url)
			h.table("lobby").Host().Must("postMessage", `text: "hello"`)
		})
	}
}

func TestAnUpgradeNamesATemporaryFolderThatIsTooSmall(t *testing.T) {
	t.Parallel()
	need.Programs(t, "sqlite3")
	temporary, db := diskOf(t, "1m"), testkit.NewSQLite(t)
	loadRelease(t, db, "0.1.0")
	runSQL(t, db, largePhoto)
	outputHas(t, refusedUpgrade(t, db, "env", "TMPDIR="+temporary), temporary+", which has 1.0 MB")
}
