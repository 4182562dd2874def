package folder_test

import (
	"strings"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"

	"github.com/jogak-game/jogak/internal/folder"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAFIFOBlocksNothing(t *testing.T) {
	t.Parallel()
	files := withShots(t, "a.jpg", "b.jpg")
	testkit.Must(t, syscall.Mkfifo(files.Path("pipe.jpg"), 0o600))
	n := open(t, testkit.NewSQLite(t), files)
	if _, err := n.Start(t.Context(), folder.Config{Dir: files.Path("pipe.jpg")}); err == nil || !strings.Contains(err.Error(), "not a directory") {
		t.Fatalf("a FIFO for a folder: %v", err)
	}
	equal(t, "files", n.start().scan().FilesFound, 2)
	p := n.photos()[0]
	files.Remove("a.jpg")
	testkit.Must(t, syscall.Mkfifo(files.Path("a.jpg"), 0o600))
	_, err := n.Thumbnail(t.Context(), p.ID)
	wantUnreachable(t, err, "not where it was")
	n.wantShots(2)
}

func TestNamesNeedNotBeText(t *testing.T) {
	// The first is Korean in CP949, as an old Windows share has it.
	onBothEngines(t, []string{"\xb0\xa1\xc1\xb7/\xbb\xe7\xc1\xf8.jpg", "a\nb'?\\.jpg"}, func(t *testing.T, n *node) {
		n.Write("\xff\n.jpg", nil)
		n.stop()
		n = open(t, n.db, n.Folder).start()
		scan := n.scan()
		equal(t, "the name shown", scan.Unreadable[0].Name, "\ufffd\ufffd.jpg")
		n.wantShots(1, 2)
		for _, p := range n.photos() {
			_, err := n.Thumbnail(t.Context(), p.ID)
			testkit.Must(t, err)
		}
	})
}

func TestAScanOpensOnlyWhatHasChanged(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "b.jpg"}, func(t *testing.T, n *node) {
		n.Write("text.jpg", []byte("no photo"))
		n.scan()
		n.stop()
		n.rewrite("b.jpg", shot(2))
		watch, err := unix.InotifyInit1(unix.IN_NONBLOCK)
		testkit.Must(t, err)
		defer unix.Close(watch)
		_, err = unix.InotifyAddWatch(watch, n.Dir, unix.IN_OPEN)
		testkit.Must(t, err)

		n = open(t, n.db, n.Folder).start()
		n.scan()
		version := n.number("SELECT version FROM albums")
		scan := n.scan()
		equal(t, "the album's version", n.number("SELECT version FROM albums"), version)
		equal(t, "state", scan.State, model.FolderIdle)
		equal(t, "found, read and unreadable", []int{scan.FilesFound, scan.FilesRead, scan.UnreadableCount}, []int{3, 2, 1})
		events := make([]byte, 1<<16)
		length, err := unix.Read(watch, events)
		testkit.Must(t, err)
		opened := string(events[:length])
		equal(t, "files opened, and of them b.jpg", []int{strings.Count(opened, ".jpg"), strings.Count(opened, "b.jpg")}, []int{1, 1})
	})
}
