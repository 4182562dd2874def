package folder_test

import (
	"errors"
	"os"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/folder"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/lib/clock"
	"github.com/jogak-game/jogak/lib/memory"
	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }

var picture = testkit.Picture(96, 64)

// shot is a photo that the tests know by its number, which is how many days after New Year 2001 it was taken.
func shot(n int) []byte { return testkit.Shot(picture, dayOf(n), n) }

func dayOf(n int) model.Date { return model.Date(20010101).AddDays(n) }

// node is the service on its own connection to a database.
type node struct {
	*folder.Service
	testkit.Folder
	t     *testing.T
	db    storage.Config
	store *storage.Store
	clock *clock.Clock
	album *model.Album
	stop  func()
	// writes counts the files that each node has written, so that each gets a later time than the last.
	writes *int
}

// open makes a node that has not been started. A test may put its own parts between it and the database.
func open(t *testing.T, db storage.Config, files testkit.Folder, wrap ...func(*folder.Storage, *storage.Store)) *node {
	t.Helper()
	store, err := storage.Open(t.Context(), db)
	testkit.Must(t, err)
	n := &node{Folder: files, t: t, db: db, store: store, clock: clock.New(time.Now), writes: new(int)}
	queries := folder.Storage{Folders: store.Folders, Files: store.FolderFiles, Requests: store.FolderRequests, Log: store.Log, Hints: store.Hints}
	for _, w := range wrap {
		w(&queries, store)
	}
	n.Service = folder.New(queries, photo.NewStudio(memory.NewBudget(memory.Host())), n.clock, live.Random)
	n.stop = sync.OnceFunc(func() {
		n.Close()
		testkit.Must(t, store.Close())
	})
	t.Cleanup(n.stop)
	return n
}

func (n *node) start() *node {
	n.t.Helper()
	var err error
	n.album, err = n.Start(n.t.Context(), folder.Config{Dir: n.Dir, DataDir: n.db.DataDir})
	testkit.Must(n.t, err)
	return n
}

// withShots makes a folder whose files are shot 1, shot 2 and so on.
func withShots(t *testing.T, names ...string) testkit.Folder {
	files := testkit.NewFolder(t)
	for i, name := range names {
		files.Write(name, shot(i+1))
	}
	return files
}

// onBothEngines runs a test on a node that has scanned withShots.
func onBothEngines(t *testing.T, names []string, test func(*testing.T, *node)) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		n := open(t, db, withShots(t, names...)).start()
		n.scan()
		test(t, n)
	})
}

// rewrite replaces a file's content, and gives it a later time, whatever the grain of the disk's clock.
func (n *node) rewrite(name string, content []byte) {
	n.t.Helper()
	n.Write(name, content)
	*n.writes++
	testkit.Must(n.t, os.Chtimes(n.Path(name), time.Time{}, time.Now().Add(time.Duration(*n.writes)*time.Minute)))
}

func (n *node) scan() *model.FolderScan {
	n.t.Helper()
	testkit.Must(n.t, n.Rescan(n.t.Context()))
	return n.progress()
}

func (n *node) progress() *model.FolderScan {
	n.t.Helper()
	scan, err := n.Scan(n.t.Context(), n.album.ID)
	testkit.Must(n.t, err)
	return scan
}

// photos returns those that members see, the first taken first. It checks the album's count of them.
func (n *node) photos() (all []*model.AlbumPhoto) {
	n.t.Helper()
	listed, _, err := n.store.AlbumPhotos.List(n.t.Context(), n.album.ID, 0, 0, storage.Page{First: 100})
	testkit.Must(n.t, err)
	for _, p := range slices.Backward(listed) {
		all = append(all, p.AlbumPhoto)
	}
	equal(n.t, "photo_count", n.count("albums a JOIN album_photos p ON p.album_id = a.id WHERE present AND NOT deleted"),
		n.number("SELECT photo_count FROM albums WHERE NOT deleted"))
	return all
}

func (n *node) wantShots(numbers ...int) {
	n.t.Helper()
	var got, want []model.Date
	for _, p := range n.photos() {
		got = append(got, p.TakenOn)
	}
	for _, number := range numbers {
		want = append(want, dayOf(number))
	}
	equal(n.t, "the photos' days", got, want)
}

func (n *node) number(query string) (value int) {
	n.t.Helper()
	testkit.Must(n.t, testkit.SQL(n.t, n.db).QueryRowContext(n.t.Context(), query).Scan(&value))
	return value
}

func (n *node) count(from string) int { return n.number("SELECT count(*) FROM " + from) }

func (n *node) exec(statement string) {
	n.t.Helper()
	_, err := testkit.SQL(n.t, n.db).ExecContext(n.t.Context(), statement)
	testkit.Must(n.t, err)
}

func (n *node) change(p *model.AlbumPhoto, change func(*model.AlbumPhoto)) {
	n.t.Helper()
	_, err := n.store.AlbumPhotos.Change(n.t.Context(), p.ID, "", func(p *model.AlbumPhoto, _ model.AlbumViewer) error {
		change(p)
		return nil
	})
	testkit.Must(n.t, err)
}

func (n *node) takeOut(p *model.AlbumPhoto) {
	n.t.Helper()
	testkit.Must(n.t, n.store.AlbumPhotos.Delete(n.t.Context(), p.ID, "", func(*model.AlbumPhoto, model.AlbumViewer) error { return nil }))
}

func (n *node) sweep(after time.Duration) {
	n.t.Helper()
	testkit.Must(n.t, n.store.Sweeper.Run(n.t.Context(), n.clock.Now().Add(after)))
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

func wantProblem(t *testing.T, scan *model.FolderScan, words string) {
	t.Helper()
	if scan.Problem == nil || !strings.Contains(*scan.Problem, words) {
		t.Fatalf("want a problem that says %q, got %+v", words, scan)
	}
}

func wantUnreachable(t *testing.T, err error, words string) {
	t.Helper()
	known, ok := errors.AsType[*model.Error](err)
	if !ok || known.Code != model.Unavailable || known.Reason != "FOLDER_UNREACHABLE" || !strings.Contains(known.Message, words) || strings.Contains(known.Message, "/") {
		t.Fatalf("want FOLDER_UNREACHABLE with %q and no path, got %#v", words, err)
	}
}
