package folder_test

import (
	"context"
	"fmt"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jogak-game/jogak/internal/folder"
	"github.com/jogak-game/jogak/internal/live"
	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestCopiesAreOnePhoto(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "Screenshot_1.jpg"}, func(t *testing.T, n *node) {
		n.Write("backup/a.jpg", shot(1))
		equal(t, "files", n.scan().FilesRead, 3)
		before := n.photos()
		equal(t, "screenshots", []bool{before[0].Screenshot, before[1].Screenshot}, []bool{false, true})
		equal(t, "size", []int{before[0].Width, before[0].Height}, []int{96, 64})
		n.Remove("a.jpg")
		n.scan()
		equal(t, "photos", n.photos(), before)
		n.Remove("backup")
		n.scan()
		n.wantShots(2)
	})
}

// decorate gives every photo what people and the daily choice can give it.
func (n *node) decorate() []*model.AlbumPhoto {
	for i, p := range n.photos() {
		n.change(p, func(p *model.AlbumPhoto) {
			p.Caption, p.Turns, p.Played, p.Look, p.Merit = fmt.Sprint("Caption ", i), 1, true, &model.Look{}, model.NoPuzzle
		})
		p.CopyID = "copy"
		testkit.Must(n.t, n.store.AlbumImages.NoteCopy(n.t.Context(), p))
		testkit.Must(n.t, n.store.AlbumImages.SaveThumbnail(n.t.Context(), p, picture))
	}
	return n.photos()
}

func TestAMovedPhotoIsNeverHidden(t *testing.T) {
	onBothEngines(t, []string{"1.jpg", "2.jpg", "3.jpg", "trip/4.jpg"}, func(t *testing.T, n *node) {
		before := n.decorate()
		for what, moves := range map[string][]string{
			"a folder":   {"trip", "2019/trip"},
			"a swap":     {"1.jpg", "x", "2.jpg", "1.jpg", "x", "2.jpg"},
			"a rotation": {"1.jpg", "x", "2.jpg", "1.jpg", "3.jpg", "2.jpg", "x", "3.jpg"},
		} {
			for i := 0; i < len(moves); i += 2 {
				n.Move(moves[i], moves[i+1])
			}
			n.scan()
			equal(t, "photos after "+what, n.photos(), before)
			// Hiding a photo for a moment would have deleted its thumbnail.
			equal(t, "thumbnails after "+what, n.count("album_thumbnails"), 4)
		}
		n.Move("3.jpg", "4.jpg")
		n.Move("2.jpg", "3.jpg")
		n.Move("1.jpg", "2.jpg")
		n.rewrite("1.jpg", shot(5))
		n.scan()
		equal(t, "photos after a new first one", n.photos()[:4], before)
		equal(t, "its caption", n.photos()[4].Caption, "")
		equal(t, "files", n.count("folder_files"), 5)
	})
}

func TestAMoveOntoAFileOfTheSameSizeAndTimeIsFound(t *testing.T) {
	onBothEngines(t, []string{"1.jpg", "2.jpg", "3.jpg"}, func(t *testing.T, n *node) {
		// Unpacking an archive can give many files one time.
		for name, unix := range map[string]int64{"1.jpg": 1e9, "2.jpg": 1e9, "3.jpg": 1.1e9} {
			testkit.Must(t, os.Chtimes(n.Path(name), time.Time{}, time.Unix(unix, 0)))
		}
		n.scan()
		equal(t, "sizes", n.number("SELECT count(DISTINCT size) FROM folder_files"), 1)
		before := n.decorate()
		n.Move("1.jpg", "x")
		n.Move("2.jpg", "1.jpg")
		n.Move("3.jpg", "2.jpg")
		n.Move("x", "3.jpg")
		equal(t, "files found", n.scan().FilesFound, 3)
		equal(t, "photos after a rotation", n.photos(), before)
		equal(t, "thumbnails", n.count("album_thumbnails"), 3)

		n.Move("3.jpg", "1.jpg")
		n.scan()
		n.wantShots(1, 3)
	})
}

// interrupted runs a step of a test in the middle of a scan, when that has come to its first file.
type interrupted struct {
	storage.FolderFiles
	step *atomic.Pointer[func()]
}

func (q interrupted) CheckRoom(ctx context.Context, albumID string) error {
	if step := q.step.Swap(nil); step != nil {
		(*step)()
	}
	return q.FolderFiles.CheckRoom(ctx, albumID)
}

func TestAMoveBehindTheScanIsFound(t *testing.T) {
	t.Parallel()
	var step atomic.Pointer[func()]
	n := open(t, testkit.NewSQLite(t), withShots(t, "a.jpg", "later/b.jpg"), func(s *folder.Storage, store *storage.Store) {
		s.Files = interrupted{store.FolderFiles, &step}
	}).start()
	n.scan()
	before, from, to := n.decorate(), n.Path("later/b.jpg"), n.Path("b.jpg")
	step.Store(new(func() { _ = os.Rename(from, to) }))
	n.scan()
	_, err := os.Stat(to)
	testkit.Must(t, err)
	equal(t, "photos", n.photos(), before)
	equal(t, "thumbnails", n.count("album_thumbnails"), 2)
}

func TestAnEditedFileKeepsItsPhoto(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "b.jpg", "c.jpg"}, func(t *testing.T, n *node) {
		n.Write("copy of b.jpg", shot(2))
		n.scan()
		n.change(n.photos()[1], func(p *model.AlbumPhoto) { p.TakenOn = dayOf(20) })
		unseen := n.photos()[0].Merit
		before := n.decorate()
		// The editor is caught halfway through its write.
		n.rewrite("a.jpg", nil)
		n.scan()
		n.wantShots(3, 20)
		n.rewrite("a.jpg", testkit.Shot(testkit.Picture(64, 48), dayOf(0), 1))
		n.rewrite("b.jpg", shot(12))
		n.rewrite("copy of b.jpg", shot(12))
		n.scan()
		n.wantShots(0, 3, 20)
		after := n.photos()
		for _, i := range []int{0, 2} {
			want := *before[i]
			want.Fingerprint, want.CopyID, want.Look, want.Merit = after[i].Fingerprint, "", nil, unseen
			if i == 0 {
				want.TakenOn, want.Width, want.Height = dayOf(0), 64, 48
			}
			equal(t, "an edited photo", *after[i], want)
			equal(t, "it has its old fingerprint", after[i].Fingerprint == before[i].Fingerprint, false)
		}
		equal(t, "rows, thumbnails and absences", []int{n.count("album_photos"), n.count("album_thumbnails"), n.count("folder_absences")}, []int{3, 1, 0})
	})
}

func TestEditingOneOfTwoCopiesMakesAnotherPhoto(t *testing.T) {
	onBothEngines(t, []string{"a.jpg"}, func(t *testing.T, n *node) {
		n.Write("b.jpg", shot(1))
		n.scan()
		before := n.decorate()
		n.rewrite("b.jpg", shot(2))
		n.scan()
		n.wantShots(1, 2)
		equal(t, "the first", n.photos()[0], before[0])
	})
}

func TestAFileThatIsBeingCopiedInBecomesOnePhoto(t *testing.T) {
	onBothEngines(t, []string{"a.jpg"}, func(t *testing.T, n *node) {
		whole := shot(2)
		n.Write("b.jpg", whole[:10])
		scan := n.scan()
		equal(t, "unreadable", []any{scan.UnreadableCount, scan.Unreadable[0].Name}, []any{1, "b.jpg"})
		n.Write("b.jpg", whole[:len(whole)/2])
		n.scan()
		n.Write("b.jpg", whole)
		equal(t, "unreadable", n.scan().UnreadableCount, 0)
		n.wantShots(1, 2)
		equal(t, "rows", n.count("album_photos"), 2)
	})
}

func TestADeletedFileIsRememberedForAYear(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "disk/b.jpg", "disk/c.jpg"}, func(t *testing.T, n *node) {
		before := n.decorate()
		n.Remove("disk")
		n.scan()
		n.wantShots(1)
		equal(t, "thumbnails", n.count("album_thumbnails"), 1)
		n.sweep(360 * 24 * time.Hour)
		n.Write("elsewhere/b.jpg", shot(2))
		n.scan()
		equal(t, "photos", n.photos(), before[:2])
		n.sweep(model.FolderAbsence + time.Hour)
		equal(t, "photos after a year", n.photos(), before[:2])
		equal(t, "rows and absences", []int{n.count("album_photos"), n.count("folder_absences")}, []int{2, 0})
	})
}

func TestAPhotoThatWasTakenOutStaysOut(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "b.jpg"}, func(t *testing.T, n *node) {
		n.takeOut(n.photos()[0])
		n.Move("a.jpg", "moved/a.jpg")
		n.scan()
		n.wantShots(2)
		n.rewrite("moved/a.jpg", shot(3))
		n.scan()
		n.wantShots(2)
		n.Write("the original again.jpg", shot(1))
		n.scan()
		n.wantShots(2)
	})
}

func TestAMembersUploadStaysTheirs(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "b.jpg", "c.jpg"}, func(t *testing.T, n *node) {
		// The two rows become what they would be if a member had uploaded them before their files came.
		n.exec(fmt.Sprintf("UPDATE album_photos SET in_folder = false, added_by = 'ann' WHERE taken_on > %d", dayOf(1)))
		uploaded := n.photos()
		n.Remove("b.jpg")
		n.Remove("c.jpg")
		n.scan()
		equal(t, "photos with no files", n.photos(), uploaded)
		n.Write("b.jpg", shot(2))
		n.Write("c.jpg", shot(3))
		n.scan()
		equal(t, "photos with files", n.photos(), uploaded)

		// One is taken out of the album, and the other goes with its member's account.
		n.takeOut(uploaded[1])
		testkit.Must(t, n.store.AlbumPhotos.DeleteAddedBy(t.Context(), "ann"))
		n.scan()
		n.wantShots(1, 3)
		equal(t, "it is the folder's", n.photos()[1].InFolder, true)
	})
}

func TestAnUnmountedDiskLosesNothing(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "b.jpg"}, func(t *testing.T, n *node) {
		before, away := n.decorate(), n.Dir+".away"
		testkit.Must(t, os.Rename(n.Dir, away))
		n.stop()
		n = open(t, n.db, n.Folder).start()
		for _, cause := range []string{"no such file", "no photos in it"} {
			wantUnreachable(t, n.Rescan(t.Context()), cause)
			_, err := n.Copy(t.Context(), before[0].ID)
			wantUnreachable(t, err, cause)
			scan := n.progress()
			wantProblem(t, scan, cause)
			equal(t, "state and files", []any{scan.State, scan.FilesRead}, []any{model.FolderStopped, 2})
			equal(t, "photos", n.photos(), before)
			n.Write("README.txt", nil)
		}
		n.Remove(".")
		testkit.Must(t, os.Rename(away, n.Dir))
		_, err := n.Thumbnail(t.Context(), before[0].ID)
		testkit.Must(t, err)
		equal(t, "problem", n.scan().Problem, nil)
		equal(t, "thumbnails", n.count("album_thumbnails"), 2)
	})
}

func TestAFullAlbumStopsOnlyAdditions(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "b.jpg"}, func(t *testing.T, n *node) {
		before, others := n.decorate(), model.MaxAlbumPhotos-3
		n.exec(fmt.Sprint("UPDATE albums SET photo_count = photo_count + ", others))
		n.Write("c.jpg", shot(3))
		n.Write("d.jpg", shot(4))
		n.Move("a.jpg", "moved.jpg")
		for range 2 {
			wantProblem(t, n.scan(), "100000 photos")
			equal(t, "count", n.number("SELECT photo_count FROM albums"), model.MaxAlbumPhotos)
		}
		n.exec(fmt.Sprint("UPDATE albums SET photo_count = photo_count - ", others))
		equal(t, "the old photos", n.photos()[:2], before)
		equal(t, "problem", n.scan().Problem, nil)
		n.wantShots(1, 2, 3, 4)
	})
}

func TestFullStorageStopsOnlyAdditions(t *testing.T) {
	onBothEngines(t, []string{"a.jpg"}, func(t *testing.T, n *node) {
		before, roomy, tight := n.decorate(), n.db, n.db
		tight.MaxBytes = 1000
		n.stop()
		n.Write("b.jpg", shot(2))
		n.Move("a.jpg", "moved.jpg")
		n = open(t, tight, n.Folder).start()
		wantProblem(t, n.scan(), "--max-storage")
		equal(t, "photos", n.photos(), before)
		n.stop()
		n = open(t, roomy, n.Folder).start()
		equal(t, "problem", n.scan().Problem, nil)
		n.wantShots(1, 2)
	})
}

func TestADeletedAlbumIsNotReadUntilTheNextStart(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "b.jpg"}, func(t *testing.T, n *node) {
		n.decorate()
		n.Remove("b.jpg")
		n.scan()
		first := n.album
		_, err := n.store.Albums.Change(t.Context(), first.ID, model.CloseAlbum)
		testkit.Must(t, err)
		n.Write("c.jpg", shot(3))
		for range 2 {
			equal(t, "a scan", n.Rescan(t.Context()), storage.ErrNoFolderLease)
		}
		equal(t, "progress", n.progress(), nil)
		n.sweep(0)
		for _, table := range []string{"albums", "album_photos", "album_thumbnails", "folder_files", "folder_readers", "folder_absences"} {
			equal(t, table, n.count(table), 0)
		}
		n.stop()
		n = open(t, n.db, n.Folder).start()
		n.scan()
		equal(t, "it has the old code", n.album.Code == first.Code, false)
		n.wantShots(1, 3)
	})
}

func TestTheAlbumFollowsItsPhotosToAnotherPath(t *testing.T) {
	onBothEngines(t, []string{"a.jpg", "b.jpg"}, func(t *testing.T, n *node) {
		before, first := n.decorate(), n.album
		equal(t, "the album", []any{first.Title, first.IsFolder, len(first.Places)}, []any{"Family", true, 0})
		n.stop()

		without := open(t, n.db, testkit.Folder{}).start()
		equal(t, "the album of a node with no folder", without.album, nil)
		without.album = first
		wantProblem(t, without.progress(), "--photos")
		_, err := without.Thumbnail(t.Context(), before[0].ID)
		wantUnreachable(t, err, "--photos")
		other, err := without.Scan(t.Context(), model.NewID(live.Random))
		equal(t, "the scan of another album", []any{other == nil, err}, []any{true, nil})
		without.stop()

		n = open(t, n.db, withShots(t, "2001/x.jpg", "b.jpg")).start()
		n.scan()
		equal(t, "id and code", []string{n.album.ID, n.album.Code}, []string{first.ID, first.Code})
		equal(t, "photos", n.photos(), before)
	})
}

func TestAFirstStartRefusesWhatIsNoFolder(t *testing.T) {
	t.Parallel()
	files := withShots(t, "a.jpg")
	n := open(t, testkit.NewSQLite(t), files)
	for name, cause := range map[string]string{"typo": "no such file", "a.jpg": "not a directory"} {
		_, err := n.Start(t.Context(), folder.Config{Dir: files.Path(name)})
		if err == nil || !strings.Contains(err.Error(), "--photos") || !strings.Contains(err.Error(), files.Path(name)+": "+cause) {
			t.Errorf("%s: %v", name, err)
		}
	}
	equal(t, "albums", n.count("albums"), 0)
}

func TestTheAlbumIsInTheServersTimeZone(t *testing.T) {
	link := testkit.NewFolder(t).Path("localtime")
	testkit.Must(t, os.Symlink("../usr/share/zoneinfo/America/Lima", link))
	for variable, want := range map[string]string{
		"Asia/Seoul": "Asia/Seoul", ":/usr/share/zoneinfo/Europe/Oslo": "Europe/Oslo", ":" + link: "America/Lima", "KST-9": "UTC", "": "UTC",
	} {
		t.Setenv("TZ", variable)
		equal(t, "TZ="+variable, open(t, testkit.NewSQLite(t), testkit.NewFolder(t)).start().album.TimeZone, want)
	}
}

// measured notes the size of the largest batch that a scan stores.
type measured struct {
	storage.FolderFiles
	largest *atomic.Int64
}

func (q measured) Record(ctx context.Context, lease storage.FolderLease, finds []storage.FolderFind) (storage.FolderRefusal, error) {
	q.largest.Store(max(q.largest.Load(), int64(len(finds))))
	return q.FolderFiles.Record(ctx, lease, finds)
}

func TestAScanWritesLittleAtATimeWhileAGameIsPlayed(t *testing.T) {
	t.Parallel()
	var largest atomic.Int64
	n := open(t, testkit.NewSQLite(t), testkit.NewFolder(t), func(s *folder.Storage, store *storage.Store) {
		s.Files = measured{store.FolderFiles, &largest}
	})
	add := func(from, to int) {
		for i := from; i < to; i++ {
			n.Write(fmt.Sprint(i, ".jpg"), shot(i))
		}
	}
	add(0, 30)
	n.start().scan()
	if batch := int(largest.Swap(0)); batch <= n.store.FolderFiles.BatchInPlay() {
		t.Fatalf("with no game, the largest batch was of %d", batch)
	}
	game, err := model.NewParty(model.Opening{MemberID: model.NewID(live.Random), Nickname: "Ann"}, model.SettingsChange{}, n.clock.Now(), live.Random)
	testkit.Must(t, err)
	testkit.Must(t, n.store.Log.Append(t.Context(), storage.Commit{Before: new(model.Room), Change: game, CommandID: 1}))
	add(30, 60)
	n.scan()
	equal(t, "the largest batch", int(largest.Load()), n.store.FolderFiles.BatchInPlay())
	equal(t, "photos", len(n.photos()), 60)
}
