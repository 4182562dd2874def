package folder_test

import (
	"os"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestClutterIsPassedOver(t *testing.T) {
	t.Parallel()
	kept := []string{
		"a.jpg", "B.JPG", "2019/제주/돌잔치.JpEg", "写真/家族.jpg", "thumbs/a.jpg", "profile/a.jpg", "cache/a.jpg", "folder.jpg/a.jpg",
		"immich/library/admin/a.jpg", "immich/upload/1/a.jpg", "prism/originals/cache/a.jpg", strings.Repeat("deep/", 40) + "a.jpg",
	}
	files := withShots(t, kept...)
	for i, name := range []string{
		".a.jpg", "._a.jpg", ".stversions/a.jpg", "2019/@eaDir/a.jpg/SYNOPHOTO_THUMB_XL.jpg", "#recycle/a.jpg", "#snapshot/a.jpg", "@Recycle/a.jpg",
		"@Recently-Snapshot/a.jpg", "$Recycle.Bin/a.jpg", "System Volume Information/a.jpg", "lost+found/a.jpg", "~syncthing~a.jpg.tmp",
		".syncthing.a.jpg.tmp", "a.mov", "a.MP4", "a.dng", "a.CR2", "a.jpg.xmp", "a.AAE", "jpg", "data/a.jpg",
		"immich/library/.immich", "immich/upload/.immich", "immich/thumbs/.immich", "immich/thumbs/1/a.jpeg", "immich/profile/.immich", "immich/profile/1/a.jpg",
		"prism/.ppstorage", "prism/cache/thumbnails/a.jpg", "prism/sidecar/a.dng.jpg",
	} {
		files.Write(name, shot(100+i))
	}
	n := open(t, storage.Config{DataDir: files.Path("data")}, files).start()
	scan := n.scan()
	equal(t, "found, read and unreadable", []int{scan.FilesFound, scan.FilesRead, scan.UnreadableCount}, []int{len(kept), len(kept), 0})
	n.wantShots(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
}

func TestNoLinkIsFollowed(t *testing.T) {
	t.Parallel()
	files, outside := withShots(t, "a.jpg", ".hidden/b.jpg"), testkit.NewFolder(t)
	outside.Write("c.jpg", shot(3))
	for link, target := range map[string]string{"out": outside.Dir, "out.jpg": outside.Path("c.jpg"), "in": ".hidden", "in.jpg": ".hidden/b.jpg", "loop": "."} {
		testkit.Must(t, os.Symlink(target, files.Path(link)))
	}
	n := open(t, testkit.NewSQLite(t), files).start()
	equal(t, "files", n.scan().FilesFound, 1)
	n.wantShots(1)

	// Not even to the very file that was there.
	p := n.photos()[0]
	files.Write("d.jpg", shot(4))
	testkit.Must(t, os.Rename(files.Path("a.jpg"), outside.Path("a.jpg")))
	testkit.Must(t, os.Symlink(outside.Path("a.jpg"), files.Path("a.jpg")))
	_, err := n.Thumbnail(t.Context(), p.ID)
	wantUnreachable(t, err, "not where it was")
	n.wantShots(4)
}
