package e2e

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

// folderHas reports whether any file in a data folder contains the bytes.
func folderHas(t *testing.T, dir string, wanted []byte) bool {
	t.Helper()
	files, err := os.ReadDir(dir)
	testkit.Must(t, err)
	for _, file := range files {
		content, err := os.ReadFile(filepath.Join(dir, file.Name()))
		testkit.Must(t, err)
		if bytes.Contains(content, wanted) {
			return true
		}
	}
	return false
}

func TestWhatIsDeletedLeavesAnOldReleasesFolder(t *testing.T) {
	t.Parallel()
	db := testkit.NewSQLite(t)
	h := loadRelease(t, db, "0.1.0")
	// That release left what it deleted in the file.
	direct := testkit.SQL(t, db)
	_, err := direct.Exec(`INSERT INTO secrets VALUES ('old', replace(hex(zeroblob(200000)), '00', 'long ago')); DELETE FROM secrets WHERE name = 'old'`)
	testkit.Must(t, errors.Join(err, direct.Close()))
	size := func() int64 {
		file, err := os.Stat(filepath.Join(db.DataDir, "jogak.db"))
		testkit.Must(t, err)
		return file.Size()
	}
	oldSize, remains := size(), [][]byte{[]byte("long ago"), []byte("Two\nlines")}

	server := testkit.Start(t, db)
	h.t, h.url = t, server.URL
	lobby := h.table("lobby").SetPhoto(testkit.Picture(800, 600)).Host()
	_, photo := lobby.Get(lobby.Room().Str("photo.url"))
	remains = append(remains, photo[len(photo)/2:][:32])
	if !folderHas(t, db.DataDir, remains[1]) || !folderHas(t, db.DataDir, remains[2]) {
		t.Fatal("the chat and the photo can't be found even before they are deleted")
	}
	lobby.Must("deleteRoom", "")
	for _, remnant := range remains {
		testkit.Eventually(t, "deleted bytes to go", func() bool { return !folderHas(t, db.DataDir, remnant) })
	}
	if size() > oldSize/2 {
		t.Errorf("the file had %d bytes, and has %d", oldSize, size())
	}

	last := h.table("dealt").Host()
	last.Must("postMessage", `text: "the last word"`)
	last.Must("deleteRoom", "")
	stop(t, server)
	if folderHas(t, db.DataDir, []byte("the last word")) {
		t.Error("a room that was deleted just before the stop is still there")
	}
}
