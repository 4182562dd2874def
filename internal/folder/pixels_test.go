package folder_test

import (
	"bytes"
	"image/jpeg"
	"os"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func (n *node) wantThumbnail(p *model.AlbumPhoto) {
	n.t.Helper()
	thumbnail, err := n.Thumbnail(n.t.Context(), p.ID)
	testkit.Must(n.t, err)
	config, err := jpeg.DecodeConfig(bytes.NewReader(thumbnail))
	testkit.Must(n.t, err)
	equal(n.t, "the thumbnail's width", config.Width, p.Width)
}

func TestAFileThatHasJustMovedIsFound(t *testing.T) {
	onBothEngines(t, []string{"a.jpg"}, func(t *testing.T, n *node) {
		p := n.photos()[0]
		n.Move("a.jpg", "moved/a.jpg")
		n.Write("a.jpg", testkit.Picture(80, 60))
		n.wantThumbnail(p)
		made, err := n.Copy(t.Context(), p.ID)
		testkit.Must(t, err)
		equal(t, "the copy's size", []int{made.Width, made.Height}, []int{p.Width, p.Height})
	})
}

func TestAnEditThatKeepsSizeAndTimeIsNoticedWhenThePhotoIsRead(t *testing.T) {
	onBothEngines(t, []string{"a.jpg"}, func(t *testing.T, n *node) {
		was, err := os.Stat(n.Path("a.jpg"))
		testkit.Must(t, err)
		n.Write("a.jpg", shot(2))
		testkit.Must(t, os.Chtimes(n.Path("a.jpg"), time.Time{}, was.ModTime()))
		n.scan()
		n.wantShots(1)
		n.wantThumbnail(n.photos()[0])
		n.wantShots(2)
	})
}

func TestANodeWithoutTheFolderAsksTheOneThatScans(t *testing.T) {
	t.Parallel()
	db, files := testkit.NewPostgres(t), withShots(t, "a.jpg")
	damaged := shot(2)
	files.Write("damaged.jpg", damaged[:bytes.Index(damaged, []byte{0xff, 0xda})+20])
	reader, asker := open(t, db, files).start(), open(t, db, testkit.Folder{}).start()
	reader.scan()
	photos := reader.photos()
	want, err := reader.Copy(t.Context(), photos[0].ID)
	testkit.Must(t, err)
	got, err := asker.Copy(t.Context(), photos[0].ID)
	testkit.Must(t, err)
	equal(t, "the copy", got, want)

	files.Move("a.jpg", "moved.jpg")
	var many errgroup.Group
	for range 10 {
		many.Go(func() error {
			_, err := asker.Thumbnail(t.Context(), photos[0].ID)
			return err
		})
	}
	testkit.Must(t, many.Wait())
	for _, n := range []*node{reader, asker} {
		_, err = n.Thumbnail(t.Context(), photos[1].ID)
		equal(t, "the code for damaged pixels", model.CodeOf(err), model.UnsupportedPhoto)
	}
	equal(t, "requests left", reader.count("folder_requests"), 0)

	testkit.Must(t, asker.store.FolderRequests.Post(t.Context(), storage.FolderRequest{ID: "of a node that died", AlbumPhotoID: photos[0].ID}, asker.clock.Now()))
	reader.sweep(time.Second)
	equal(t, "requests after a sweep", reader.count("folder_requests"), 0)

	reader.stop()
	_, err = asker.Thumbnail(t.Context(), photos[0].ID)
	wantUnreachable(t, err, "No server is reading")
}

func TestARequestOutlastsTheLongestDecode(t *testing.T) {
	t.Parallel()
	db := testkit.NewPostgres(t)
	reader, asker := open(t, db, withShots(t, "a.jpg")), open(t, db, testkit.Folder{})
	// By the reader's clock, every request was posted that long ago.
	reader.clock.Set(reader.clock.Now().Add(photo.MaxDecodeTime))
	reader.start().scan()
	asker.start().wantThumbnail(reader.photos()[0])
}

func TestOneOfTwoNodesScans(t *testing.T) {
	t.Parallel()
	db, files := testkit.NewPostgres(t), withShots(t, "a.jpg")
	first, second := open(t, db, files).start(), open(t, db, files).start()
	equal(t, "the album", second.album.ID, first.album.ID)
	first.scan()
	equal(t, "a scan at the second", second.Rescan(t.Context()), storage.ErrNoFolderLease)
	p := first.photos()[0]
	files.Move("a.jpg", "moved.jpg")
	second.wantThumbnail(p)

	// By the second node's clock the first has not renewed its lease, as if it had frozen.
	second.clock.Set(second.clock.Now().Add(time.Hour))
	files.Write("b.jpg", shot(2))
	second.scan()
	files.Write("c.jpg", shot(3))
	equal(t, "a scan at the first", first.Rescan(t.Context()), storage.ErrNoFolderLease)
	second.wantShots(1, 2)

	second.stop()
	testkit.Eventually(t, "the first to take over", func() bool { return first.count("album_photos") == 3 })
}

func TestANodeWhoseDiskIsGoneLeavesTheFolderToAnother(t *testing.T) {
	t.Parallel()
	db := testkit.NewPostgres(t)
	first := open(t, db, withShots(t, "a.jpg")).start()
	first.scan()
	second := open(t, db, withShots(t, "a.jpg", "b.jpg")).start()
	first.Remove(".")
	wantUnreachable(t, first.Rescan(t.Context()), "no such file")
	equal(t, "problem", second.scan().Problem, nil)
	first.wantThumbnail(first.photos()[1])
}
