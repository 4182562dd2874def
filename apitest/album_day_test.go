package apitest

import (
	"fmt"
	"os"
	"regexp"
	"testing"

	"github.com/jogak-game/jogak/model/modeltest"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

func TestTwoPeopleDoTodaysPuzzleAsTheDocsShow(t *testing.T) {
	page, err := os.ReadFile("../docs/albums.md")
	testkit.Must(t, err)
	op := map[string]string{}
	for _, match := range regexp.MustCompile("(?s)```graphql\r?\n(\\w+ (\\w+).*?)```").FindAllStringSubmatch(string(page), -1) {
		op[match[2]] = match[1]
	}
	onBothEngines(t, func(t *testing.T, url string) {
		child, aunt := testkit.SignUp(t, url, "Child"), testkit.SignUp(t, url, "Aunt")
		album := testkit.NewAlbum(child)
		equal(t, "today in an empty album", album.Today(child).IsNull(""), true)
		child.Refused("NO_PHOTO", op["Play"], album.Vars(nil))
		for i := range 3 {
			album.Add(child, testkit.Picture(480+i, 360), nil)
		}
		joined := aunt.OK(op["Join"], vars{"code": album.Code}).At("album.today")
		equal(t, "the photo", album.Today(child).Str("albumPhoto.id"), joined.Str("albumPhoto.id"))
		equal(t, "mine before playing", album.Today(child).IsNull("mine"), true)

		follow := aunt.Dial().Send(op["Follow"], album.Vars(nil))
		child.Refused("INVALID_INPUT", op["Play"], album.Vars(vars{"pieces": 5}))
		small, large := child.OK(op["Play"], album.Vars(vars{"pieces": 6})).Str("jigsaw.id"), aunt.OK(op["Play"], album.Vars(vars{"pieces": 12})).Str("jigsaw.id")
		equal(t, "asking again", child.OK(op["Play"], album.Vars(vars{"pieces": 24})).Str("jigsaw.id"), small)
		equal(t, "mine", album.Today(aunt).Str("mine.id"), large)
		equal(t, "what its table shows of the album", child.OK(`query($room: ID!) { jigsaw(id: $room) { title dailyDate } }`, vars{"room": small}).String(),
			fmt.Sprintf(`{"dailyDate":%[1]q,"title":%[1]q}`, joined.Str("date")))
		testkit.OpenJigsaw(small, child).Finish()
		seen := follow.Until(func(r testkit.Result) bool { return len(r.List("today.finishers")) > 0 }).At("today.finishers.0")
		equal(t, "the finish that is pushed", fmt.Sprint(seen.Str("member.nickname"), seen.Int("pieceCount")), "Child6")
		done := testkit.OpenJigsaw(large, aunt).Finish()

		// A finish outlasts its jigsaw, and the next jigsaw has the size that was chosen last.
		done.Host().Must("deleteRoom", "")
		equal(t, "the remembered size", aunt.OK(op["Play"], album.Vars(nil)).Int("jigsaw.pieceCount"), 12)
		finishers := album.Today(child).List("finishers")
		equal(t, "the finishers", fmt.Sprint(len(finishers), finishers[1].Str("member.id"), finishers[1].Int("pieceCount")), fmt.Sprint(2, aunt.MemberID, 12))
	})
}

func TestANewSizeReplacesOnlyAJigsawThatIsNotBegun(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		aunt := testkit.SignUp(t, url, "Aunt")
		album := testkit.NewAlbum(aunt)
		album.Add(aunt, testkit.Picture(480, 360), nil)
		choose := func(pieces int) testkit.Result {
			return inAlbum(album, aunt, "setMyPieces", fmt.Sprint("pieces: ", pieces), "album { myPieces today { myRoomId } }")
		}
		opened := album.Play(aunt, 6)
		equal(t, "too few", choose(5).Code(), "INVALID_INPUT")
		equal(t, "at the same size", choose(6).Str("album.today.myRoomId"), opened.ID)
		equal(t, "at another", choose(12).At("album").String(), `{"myPieces":12,"today":{"myRoomId":null}}`)
		equal(t, "the old jigsaw", hasRoom(aunt, opened.ID), false)

		equal(t, "the new size", aunt.OK(`mutation($album: ID!) { playToday(albumId: $album) { jigsaw { pieceCount } } }`, album.Vars(nil)).Int("jigsaw.pieceCount"), 12)
		begun := album.Play(aunt, 12)
		aunt.OK(testkit.DropPieces, begun.Drops(modeltest.AtHome(begun.Cut, 0)))
		equal(t, "once she has placed a piece", choose(24).At("album").String(), fmt.Sprintf(`{"myPieces":24,"today":{"myRoomId":%q}}`, begun.ID))
	})
}

func TestAnotherPhotoCanBeAskedForUntilSomebodyHasBegun(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		keeper, aunt := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Aunt")
		album := testkit.NewAlbum(keeper, aunt)
		skip := func(c *testkit.Client) testkit.Result {
			return inAlbum(album, c, "skipToday", "", "album { today { albumPhoto { id } mine { id } } }")
		}
		first := album.Add(keeper, accessPicture, nil).Str("id")
		opened := album.Play(aunt, 6)
		equal(t, "with no other photo", skip(aunt).Code(), "NO_PHOTO")
		equal(t, "her jigsaw after that", album.Today(aunt).Str("mine.id"), opened.ID)

		second := album.Add(keeper, testkit.Picture(240, 320), nil).Str("id")
		equal(t, "once another has opened it", skip(keeper).Code(), "NOT_ALLOWED")
		equal(t, "for the one who opened it", skip(aunt).At("album.today").String(), fmt.Sprintf(`{"albumPhoto":{"id":%q},"mine":null}`, second))
		equal(t, "her old jigsaw", hasRoom(aunt, opened.ID), false)

		begun := album.Play(aunt, 6)
		aunt.OK(testkit.DropPieces, begun.Drops(modeltest.AtHome(begun.Cut, 0)))
		equal(t, "once she has placed a piece", skip(aunt).Code(), "NOT_ALLOWED")

		keeper.OK(deleteAlbumPhoto, vars{"id": second})
		equal(t, "today once its photo is deleted", album.Today(aunt).Str("albumPhoto.id"), first)
		begun.Finish()
		equal(t, "finishers of the new photo", len(album.Today(aunt).List("finishers")), 0)
	})
}

func TestADaysJigsawTakesTheSizeThatItsPhotoAllows(t *testing.T) {
	t.Parallel()
	keeper := testkit.SignUp(t, testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)}).URL, "Mina")
	album := testkit.NewAlbum(keeper)
	album.Add(keeper, testkit.Picture(120, 90), nil)
	equal(t, "pieces", album.Play(keeper, 500).Setup.PieceCount, 12)
	equal(t, "the choice", album.Read(keeper).Int("myPieces"), 500)
}
