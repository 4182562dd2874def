package e2e

import (
	"net/http"
	"os"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestWhatTheServersUserCantReadLosesNothingAndStopsNothing(t *testing.T) {
	t.Parallel()
	h, picture := newHost(t), testkit.Picture(96, 64)
	db, files := h.dataDir(), testkit.Folder{T: t, Dir: h.here("/var/photos")}
	for i, name := range []string{"a.jpg", "locked/b.jpg", "c.jpg"} {
		files.Write(name, testkit.Shot(picture, 20190504, i))
	}
	chmod := func(name string, mode os.FileMode) { testkit.Must(t, os.Chmod(files.Path(name), mode)) }
	launch := func() *testkit.Process { return h.launch(db, "/usr/local/bin/jogak --photos /var/photos") }
	chmod(".", 0o700)
	if refused := launch(); refused.Wait() == 0 {
		t.Fatal("the first start took a folder that it can't read")
	} else {
		outputHas(t, refused.Output(), "--photos", "permission denied")
	}
	chmod(".", 0o755)
	server := launch().Ready()
	mina := testkit.SignUp(t, server.URL, "Mina")
	album := joinByLink(mina, albumLink(t, server))
	awaitScan(mina, album, "filesRead", 3)
	before := album.Read(mina).At("photos").String()
	restart := func() {
		stop(t, server)
		server = launch().Ready()
		mina = mina.At(server.URL)
	}

	chmod("locked", 0o700)
	files.Move("c.jpg", "moved.jpg")
	chmod("moved.jpg", 0o600)
	restart()
	outputHas(t, awaitScan(mina, album, "unreadableCount", 2).String(), `"locked/"`, `"moved.jpg"`, "permission denied")
	statuses := map[int]int{}
	for _, p := range album.Read(mina).List("photos.nodes") {
		statuses[mina.Status(p.Str("photo.thumbnailUrl"))]++
	}
	if statuses[http.StatusOK] != 1 || statuses[http.StatusServiceUnavailable] != 2 {
		t.Errorf("the thumbnails' statuses are %v", statuses)
	}

	chmod(".", 0o700)
	restart()
	awaitScan(mina, album, "problem", "The album's folder can't be read: permission denied.")
	for _, name := range []string{".", "locked", "moved.jpg"} {
		chmod(name, 0o755)
	}
	restart()
	awaitScan(mina, album, "filesRead", 3)
	if after := album.Read(mina).At("photos").String(); after != before {
		t.Errorf("the photos were\n%s\nand are\n%s", before, after)
	}
}
