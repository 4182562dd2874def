package e2e

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const readFolder = `query($album: ID!) { album(id: $album) {
	folder { state filesFound filesRead unreadableCount unreadable { name cause } finishedAt problem } } }`

var albumLine = regexp.MustCompile(`(?m)^Album: +(http\S+)$`)

func albumLink(t *testing.T, server *testkit.Process) string {
	t.Helper()
	match := albumLine.FindStringSubmatch(server.Output())
	if match == nil {
		t.Fatal("the welcome has no album")
	}
	return match[1]
}

func joinByLink(c *testkit.Client, link string) *testkit.Album {
	c.T.Helper()
	return &testkit.Album{ID: c.OK(testkit.JoinAlbum, testkit.Vars{"code": link}).Str("album.id")}
}

// awaitScan waits for the folder's progress to have a value at a path, and returns that progress.
func awaitScan(c *testkit.Client, album *testkit.Album, path string, want any) (scan testkit.JSON) {
	c.T.Helper()
	testkit.Eventually(c.T, "the scan's "+path, func() bool {
		scan = c.OK(readFolder, album.Vars(nil)).At("folder")
		return scan.Str("state") != "SCANNING" && scan.At(path).String() == testkit.JSON{Value: want}.String()
	})
	return scan
}

func TestAFoldersAlbumIsRestoredBesideItsPhotosAtAnotherPath(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		restored, files, elsewhere := testkit.NewSQLite(t), testkit.NewFolder(t), testkit.NewFolder(t)
		if db.DatabaseURL == "" {
			restored = testkit.NewPostgres(t)
		}
		shot := testkit.Shot(testkit.Picture(640, 480), 20190504, 1)
		files.Write("제주.jpg", shot)
		files.Write("notes.jpg", []byte("no photo"))
		elsewhere.Write("2019/jeju.jpg", shot)
		failsWith(t, "--photos: can't read the folder "+files.Path("typo"), db, "--photos", files.Path("typo"))

		server := testkit.Start(t, db, "--photos", files.Dir)
		mina, jun, link := testkit.SignUp(t, server.URL, "Mina"), testkit.SignUp(t, server.URL, "Jun"), albumLink(t, server)
		album := joinByLink(mina, link)
		joinByLink(jun, link)
		if scan := awaitScan(mina, album, "filesRead", 1); scan.Str("unreadable.0.name") != "notes.jpg" || scan.IsNull("finishedAt") {
			t.Errorf("the keeper sees %s", scan)
		}
		if scan := awaitScan(jun, album, "unreadableCount", 1); len(scan.List("unreadable")) != 0 {
			t.Errorf("a member sees %s", scan)
		}
		if other := mina.OK(readFolder, testkit.NewAlbum(mina).Vars(nil)); !other.IsNull("folder") {
			t.Errorf("another album has %s", other)
		}
		id := album.Read(mina).Str("photos.nodes.0.id")
		mina.OK(`mutation($id: ID!) { updateAlbumPhoto(albumPhotoId: $id, caption: "Jeju") { userErrors { code } } }`, testkit.Vars{"id": id})
		stop(t, server)
		backup := filepath.Join(t.TempDir(), "family.backup")
		succeed(t, db, "backup", backup)
		succeed(t, restored, "restore", backup)

		// The new machine's disk is not mounted at its first start.
		testkit.Must(t, os.Rename(elsewhere.Dir, elsewhere.Dir+".away"))
		server = testkit.Start(t, restored, "--photos", elsewhere.Dir)
		mina = mina.At(server.URL)
		awaitScan(mina, album, "state", "STOPPED")
		if reply := mina.Refused("UNAVAILABLE", testkit.PlayToday, album.Vars(nil)).Whole; reply.Str("errors.0.extensions.reason") != "FOLDER_UNREACHABLE" {
			t.Errorf("with no folder: %s", reply)
		}
		testkit.Must(t, os.Rename(elsewhere.Dir+".away", elsewhere.Dir))
		album.Play(mina, 6)
		read := album.Read(mina)
		if read.Int("photoCount") != 1 || read.Str("photos.nodes.0.id") != id || read.Str("photos.nodes.0.caption") != "Jeju" || filepath.Base(albumLink(t, server)) != filepath.Base(link) {
			t.Errorf("the restored album is %s", read)
		}
	})
}

func TestAnotherNodeScansWhenTheFirstIsKilled(t *testing.T) {
	t.Parallel()
	db, files, picture := testkit.NewPostgres(t), testkit.NewFolder(t), testkit.Picture(640, 480)
	files.Write("a.jpg", testkit.Shot(picture, 20190504, 1))
	first := testkit.Start(t, db, "--photos", files.Dir)
	second := testkit.Start(t, db, "--photos", files.Dir)
	mina := testkit.SignUp(t, second.URL, "Mina")
	album := joinByLink(mina, albumLink(t, first))
	awaitScan(mina, album, "filesRead", 1)
	first.Kill()
	files.Write("b.jpg", testkit.Shot(picture, 20190505, 2))
	if status, thumbnail := mina.Get(album.Read(mina).Str("photos.nodes.0.photo.thumbnailUrl")); status != http.StatusOK || !bytes.HasPrefix(thumbnail, picture[:2]) {
		t.Errorf("while no node scans, a thumbnail has status %d", status)
	}
	awaitScan(mina, album, "filesRead", 2)
}

func TestComposeMountsTheFolderReadOnly(t *testing.T) {
	t.Parallel()
	needLinuxPrograms(t, "docker-compose")
	project := testkit.NewFolder(t)
	project.Write("compose.yaml", readFile(t, "..", "compose.yaml"))
	project.Write("compose.override.yaml", []byte(fromTheManual(t, "compose.override.yaml")))
	project.Write(".env", []byte("JOGAK_PUBLIC_URL=http://192.168.0.23:8080\n"))
	outputHas(t, runIn(t, project.Dir, "docker-compose", "config"), "JOGAK_PHOTOS: /photos", "target: /photos", "read_only: true")
}
