package apitest

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/lib/photo"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/storage"
	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	deleteAlbumPhoto = `mutation($id: ID!, $everywhere: Boolean! = false) { deleteAlbumPhoto(albumPhotoId: $id, everywhere: $everywhere) { userErrors { code } } }`
	updateAlbumPhoto = `mutation($id: ID!, $caption: String, $takenOn: Date, $rotation: Int) {
		updateAlbumPhoto(albumPhotoId: $id, caption: $caption, takenOn: $takenOn, rotation: $rotation) {
			albumPhoto { caption takenOn rotation photo { width height url thumbnailUrl } } userErrors { code } } }`
)

func jigsawOf(c *testkit.Client, albumPhotoID string) *testkit.Jigsaw {
	c.T.Helper()
	made := c.OK(`mutation($id: ID) { createJigsaw(albumPhotoId: $id, pieces: 6) { jigsaw { id } userErrors { code } } }`, vars{"id": albumPhotoID})
	return testkit.OpenJigsaw(made.Str("jigsaw.id"), c)
}

func TestAnAlbumPagesItsPhotosByDayAndHasEachOnce(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		keeper, aunt := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Aunt")
		album := testkit.NewAlbum(keeper, aunt)
		for i, day := range []any{"2019-05-04", nil, "1998. 12. 25.", "2021/1/2", "2019년 5월 4일"} {
			album.Add(keeper, testkit.Picture(100+i, 100), vars{"takenOn": day, "caption": fmt.Sprint(i)})
		}
		for code, bad := range map[string]testkit.Result{
			"UNSUPPORTED_PHOTO": aunt.Upload(testkit.AddAlbumPhoto, album.Vars(nil), []byte("%PDF-1.7 not a photo")),
			"INVALID_INPUT":     aunt.Upload(testkit.AddAlbumPhoto, album.Vars(vars{"takenOn": "2019-02-30"}), accessPicture),
		} {
			equal(t, "the refusal", bad.Code(), code)
		}
		// The same file, and the same pixels in a file that has something after them.
		first := testkit.Picture(100, 100)
		for _, file := range [][]byte{first, append(first, "a phone's trailer"...)} {
			again := album.Add(aunt, file, vars{"caption": "Mine"})
			equal(t, "the photo", again.Str("caption")+again.Str("addedBy.id"), "0"+keeper.MemberID)
		}
		equal(t, "photos", album.Read(aunt).Int("photoCount"), 5)

		walk := func(takenBy any) (captions string) {
			for after := any(nil); ; {
				page := aunt.OK(`query($album: ID!, $after: String, $by: Date) { album(id: $album) {
					photos(first: 2, after: $after, takenBy: $by) { nodes { caption } pageInfo { hasNextPage endCursor } } } }`, album.Vars(vars{"after": after, "by": takenBy})).At("photos")
				for _, photo := range page.List("nodes") {
					captions += photo.Str("caption")
				}
				if after = page.Str("pageInfo.endCursor"); !page.Bool("pageInfo.hasNextPage") {
					return captions
				}
			}
		}
		equal(t, "the order", walk(nil), "34021")
		equal(t, "from a day", walk("2019-05-04"), "4021")

		const read = `query($album: ID!, $skip: Int! = 0, $file: String! = "00000000000000000000000000000000") { album(id: $album) {
			months { month photoCount } hasFile(fingerprint: $file) photos(first: 2, skip: $skip) { nodes { caption albumId } } } }`
		album.Add(keeper, testkit.Picture(99, 100), vars{"takenOn": "2019-05-31"})
		far := aunt.OK(read, album.Vars(vars{"skip": 4}))
		equal(t, "after four", far.Str("photos.nodes.0.caption")+far.Str("photos.nodes.1.caption")+far.Str("photos.nodes.0.albumId"), "21"+album.ID)
		equal(t, "the months", far.At("months").String(),
			`[{"month":"2021-01-01","photoCount":1},{"month":"2019-05-01","photoCount":3},{"month":"1998-12-01","photoCount":1},{"month":null,"photoCount":1}]`)

		facts, err := photo.Describe(bytes.NewReader(first), int64(len(first)))
		testkit.Must(t, err)
		sent := vars{"file": facts.Fingerprint}
		equal(t, "a file that was sent", aunt.OK(read, album.Vars(sent)).Bool("hasFile"), true)
		equal(t, "another file", far.Bool("hasFile"), false)
		equal(t, "in another album", aunt.OK(read, testkit.NewAlbum(aunt).Vars(sent)).Bool("hasFile"), false)
		for _, bad := range []vars{{"skip": -1}, {"skip": 100_001}, {"file": "\x00"}} {
			aunt.Refused("INVALID_INPUT", read, album.Vars(bad))
		}
	})
}

func TestAPhotoIsCaptionedDatedAndTurned(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		keeper := testkit.SignUp(t, url, "Mina")
		album := testkit.NewAlbum(keeper)
		added := album.Add(keeper, accessPicture, vars{"caption": " <b>Jeju</b>\r\n\\u0000 ' ? ", "takenOn": "2019-05-04"})
		id, upright, before := added.Str("id"), keeper.See(added.Str("photo.url")), jigsawOf(keeper, added.Str("id"))

		turned := keeper.OK(updateAlbumPhoto, vars{"id": id, "rotation": -270}).At("albumPhoto")
		equal(t, "what was left out", turned.Str("caption")+turned.Str("takenOn"), "<b>Jeju</b>\n\\u0000 ' ?2019-05-04")
		equal(t, "the turn and the size", fmt.Sprint(turned.Int("rotation"), turned.Int("photo.width"), turned.Int("photo.height")), "90 240 320")
		pictureOf := func(j *testkit.Jigsaw, field string) string {
			return keeper.OK(`query($room: ID!) { jigsaw(id: $room) { photo { url thumbnailUrl } } }`, vars{"room": j.ID}).Str("photo." + field)
		}
		after := jigsawOf(keeper, id)
		for _, field := range []string{"url", "thumbnailUrl"} {
			// Locate gives the turn that makes a piece upright again.
			equal(t, "the album's "+field, upright.Locate(keeper.See(turned.Str("photo."+field))).Rotation, 270)
			equal(t, "a later game's "+field, upright.Locate(keeper.See(pictureOf(after, field))).Rotation, 270)
			equal(t, "an earlier game's "+field, upright.Locate(keeper.See(pictureOf(before, field))).Rotation, 0)
		}

		cleared := keeper.OK(updateAlbumPhoto, vars{"id": id, "caption": nil, "takenOn": nil}).At("albumPhoto")
		equal(t, "cleared, and still turned", cleared.IsNull("caption") && cleared.IsNull("takenOn") && cleared.Int("rotation") == 90, true)
		for _, bad := range []vars{{"rotation": 45}, {"takenOn": "2999-01-01"}, {"takenOn": "0019-05-04"}, {"caption": strings.Repeat("가", 501)}} {
			bad["id"] = id
			keeper.Refused("INVALID_INPUT", updateAlbumPhoto, bad)
		}
	})
}

func TestEveryGameSharesTheAlbumsOneCopyUntilItIsTakenBack(t *testing.T) {
	t.Parallel()
	testkit.OnBothEngines(t, func(t *testing.T, db storage.Config) {
		t.Parallel()
		url := testkit.Serve(t, server.Config{Storage: db}).URL
		adder, aunt, friend := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Aunt"), testkit.SignUp(t, url, "Friend")
		album := testkit.NewAlbum(adder, aunt)
		added := album.Add(adder, testkit.Picture(2000, 800), nil)
		id, argument := added.Str("id"), fmt.Sprintf("albumPhotoId: %q", added.Str("id"))
		equal(t, "the album's copy", aunt.See(added.Str("photo.url")).Width, 2000)

		jigsaw, party := jigsawOf(aunt, id).Finish(), testkit.Seat(3, aunt, friend)
		jigsaw.Host().Must("keepPicture", "")
		party.Host().Must("setPhoto", argument)
		party.Host().Must("addToPile", argument)
		solo := aunt.OK(`mutation { startSolo(`+argument+`, rows: 2, columns: 2) { game { id } } }`, nil).Str("game.id")
		aunt.OK(`mutation($game: ID) { startSolo(samePhotoAs: $game) { userErrors { code } } }`, vars{"game": solo})
		pictures := func() []string {
			return imageURLs(aunt.OK(`{
				gameRooms { nodes { photo { url } ... on Room { myPile { photo { url } } } } } soloGames { nodes { photo { url } } } keepsakes { nodes { photo { url } } } }`, nil))
		}
		urls := pictures()
		equal(t, "pictures", len(urls), 6)
		var stored int
		testkit.Must(t, testkit.SQL(t, db).QueryRowContext(t.Context(), "SELECT count(*) FROM photos").Scan(&stored))
		equal(t, "stored copies", stored, 1)
		equal(t, "keepsakes of somebody who did not play", adder.OK(`{ keepsakes { nodes { id } } }`, nil).String(), `{"nodes":[]}`)

		adder.OK(deleteAlbumPhoto, vars{"id": id})
		equal(t, "the album's URL", aunt.Status(added.Str("photo.thumbnailUrl")), http.StatusNotFound)
		for _, image := range urls {
			equal(t, "a game's picture once the photo has left the album", aunt.See(image).Width, 1600)
		}
		aunt.Refused("NOT_FOUND", deleteAlbumPhoto, vars{"id": id, "everywhere": true})
		adder.Refused("NOT_FOUND", deleteAlbumPhoto, vars{"id": "", "everywhere": true})
		adder.OK(deleteAlbumPhoto, vars{"id": id, "everywhere": true})
		equal(t, "pictures that are listed", len(pictures()), 0)
		equal(t, "a picture still works", slices.ContainsFunc(urls, func(image string) bool { return aunt.Status(image) != http.StatusNotFound }), false)
		equal(t, "the party room stays", hasRoom(friend, party.ID), true)
	})
}

func TestARoundIsPlayedOnAnothersAlbumPhotoFromThePile(t *testing.T) {
	t.Parallel()
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)}).URL
	adder, aunt, friend := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Aunt"), testkit.SignUp(t, url, "Friend")
	album := testkit.NewAlbum(adder, aunt)
	id := album.Add(adder, accessPicture, nil).Str("id")
	adder.OK(updateAlbumPhoto, vars{"id": id, "rotation": 90})
	party := testkit.Seat(3, friend, aunt)
	party.Players[1].Must("addToPile", fmt.Sprintf("albumPhotoId: %q", id))
	party.Original = aunt.See(album.Read(aunt).Str("photos.nodes.0.photo.url"))
	party.Start().Finish()
	equal(t, "who brought it", friend.OK(`query($room: ID!) { room(id: $room) { result { broughtBy } } }`, vars{"room": party.ID}).Str("result.broughtBy"), "Aunt")
	adder.OK(deleteAlbumPhoto, vars{"id": id, "everywhere": true})
	equal(t, "the room's photo", friend.OK(`query($room: ID!) { room(id: $room) { photo { url } } }`, vars{"room": party.ID}).IsNull("photo"), true)

	equal(t, "with no photo", party.Host().Call("setPhoto", "").Code(), "INVALID_INPUT")
	equal(t, "with two", aunt.Upload(`mutation($photo: Upload) { createJigsaw(photo: $photo, albumPhotoId: "x") { userErrors { code } } }`, nil, accessPicture).Code(), "INVALID_INPUT")
}

func TestAHolidaysPhotosMeetNoRate(t *testing.T) {
	t.Parallel()
	keeper := testkit.SignUp(t, testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)}).URL, "Mina")
	album := testkit.NewAlbum(keeper)
	for range 200 {
		album.Add(keeper, accessPicture, nil)
	}
	equal(t, "photos", album.Read(keeper).Int("photoCount"), 1)
}
