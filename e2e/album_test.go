package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
	"github.com/jogak-game/jogak/tools/testkit/need"
)

func TestAFamilyDoesTheDailyPuzzleOfAFolder(t *testing.T) {
	folder := t.TempDir()
	for i := range 3 {
		testkit.Must(t, os.WriteFile(filepath.Join(folder, fmt.Sprintf("사진 %d.JPG", i)), testkit.Picture(640+i, 480), 0o600))
	}
	doTheDailyPuzzleOf(t, folder)
}

func TestAFamilyDoesTheDailyPuzzleOfAFolderOfRealPhotos(t *testing.T) {
	doTheDailyPuzzleOf(t, need.RealPhotos(t))
}

// doTheDailyPuzzleOf has, on PostgreSQL, one of the two people at a second node that lacks the folder.
func doTheDailyPuzzleOf(t *testing.T, folder string) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		door := []string{"--passphrase", "green tiger"}
		reader := testkit.Start(t, db, append(door, "--photos", folder)...)
		other := reader
		if db.DatabaseURL != "" {
			other = testkit.Start(t, db, door...)
		}
		link := albumLink(t, reader)
		var album *testkit.Album
		arrive := func(url, nickname string) *testkit.Client {
			c := &testkit.Client{T: t, URL: url}
			session := c.OK(`mutation($n: String!, $link: String) { signUp(nickname: $n, roomCode: $link) { token member { id } userErrors { code } } }`, testkit.Vars{"n": nickname, "link": link})
			c.Token, c.MemberID = session.Str("token"), session.Str("member.id")
			album = joinByLink(c, link)
			return c
		}
		aunt, child := arrive(reader.URL, "Aunt"), arrive(other.URL, "Child")
		testkit.Eventually(t, "a photo", func() bool { return album.Read(child).Int("photoCount") > 0 })

		today := album.Today(child)
		if got := album.Today(aunt).Str("albumPhoto.id"); got != today.Str("albumPhoto.id") {
			t.Fatalf("one has the photo %s, and the other %s", today, got)
		}
		child.See(today.Str("albumPhoto.photo.thumbnailUrl"))
		for _, turn := range []struct {
			player, watcher *testkit.Client
			pieces          int
		}{{child, aunt, 6}, {aunt, child, 24}} {
			follow := turn.watcher.Dial().Send(`subscription($album: ID!) { albumUpdated(albumId: $album) { today { finishers { member { id } pieceCount } } } }`, album.Vars(nil))
			before := len(follow.Next().List("today.finishers"))
			jigsaw := album.Play(turn.player, turn.pieces)
			photo := turn.player.OK(testkit.PlayToday, album.Vars(nil)).At("jigsaw.photo")
			if seen := turn.player.See(photo.Str("url")); seen.Width != photo.Int("width") || seen.Height != photo.Int("height") {
				t.Errorf("the table is for %s, and its picture is %d×%d", photo, seen.Width, seen.Height)
			}
			jigsaw.Finish()
			finish := follow.Until(func(r testkit.Result) bool { return len(r.List("today.finishers")) > before }).List("today.finishers")[before]
			if finish.Str("member.id") != turn.player.MemberID || finish.Int("pieceCount") != len(jigsaw.Cut) {
				t.Errorf("a finish of %d pieces shows as %s", len(jigsaw.Cut), finish)
			}
		}
	})
}
