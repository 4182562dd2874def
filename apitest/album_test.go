package apitest

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/jogak-game/jogak/internal/account"
	"github.com/jogak-game/jogak/server"
	"github.com/jogak-game/jogak/tools/testkit"
)

// inAlbum runs a mutation that takes albumId, with more arguments and a selection.
func inAlbum(a *testkit.Album, c *testkit.Client, mutation, arguments, selection string) testkit.Result {
	c.T.Helper()
	return c.Do(fmt.Sprintf(`mutation { %s(albumId: %q, %s) { %s userErrors { code message field } } }`, mutation, a.ID, arguments, selection), nil)
}

func removeFromAlbum(a *testkit.Album, keeper, member *testkit.Client) testkit.Result {
	keeper.T.Helper()
	return testkit.Succeeded(keeper.T, inAlbum(a, keeper, "removeFromAlbum", fmt.Sprintf("memberId: %q", member.MemberID), "album { code }"))
}

func placeLink(a *testkit.Album, keeper, member *testkit.Client) testkit.JSON {
	keeper.T.Helper()
	return testkit.Succeeded(keeper.T, inAlbum(a, keeper, "createPlaceLink", fmt.Sprintf("memberId: %q", member.MemberID), "placeLink { code url }")).At("placeLink")
}

const claimPlace = `mutation($code: String!) { claimPlace(code: $code) { album { id keptByMe myPieces } userErrors { code } } }`

func hasRoom(c *testkit.Client, roomID string) bool {
	c.T.Helper()
	return !c.OK(`query($room: ID!) { gameRoom(id: $room) { id } }`, vars{"room": roomID}).IsNull("")
}

func TestAnAlbumsLinkOpensTheDoorUntilItsCodeChanges(t *testing.T) {
	t.Parallel()
	url := testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t), Accounts: account.Config{Passphrase: "green tiger"}}).URL
	signUp := func(with string) (*testkit.Client, string) {
		c := &testkit.Client{T: t, URL: url}
		session := c.Do(`mutation { signUp(nickname: "Mina", `+with+`) { token member { id } userErrors { code } } }`, nil)
		c.Token, c.MemberID = session.Str("token"), session.Str("member.id")
		return c, session.Code()
	}
	keeper, _ := signUp(`passphrase: "green tiger"`)
	album := testkit.NewAlbum(keeper)
	link := album.Read(keeper).Str("joinUrl")
	equal(t, "the link", link, url+"/album/"+album.Code)

	pasted := "우리 앨범이야 " + link + "?from=chat 들어와"
	aunt, refusal := signUp(fmt.Sprintf("roomCode: %q", pasted))
	equal(t, "signing up by the link", refusal, "")
	aunt.OK(testkit.JoinAlbum, vars{"code": pasted})
	aunt.OK(testkit.JoinAlbum, vars{"code": " " + strings.ToLower(album.Code[:7]+"-"+album.Code[7:])})
	equal(t, "members", len(album.Read(aunt).List("members")), 2)

	_, refusal = signUp(fmt.Sprintf("roomCode: %q", placeLink(album, keeper, aunt).Str("url")))
	equal(t, "signing up by a place link", refusal, "")
	removeFromAlbum(album, keeper, aunt)
	_, refusal = signUp(fmt.Sprintf("roomCode: %q", link))
	equal(t, "signing up by the old link", refusal, "WRONG_PASSPHRASE")
}

func TestAnAlbumRefusesBadSettingsByName(t *testing.T) {
	t.Parallel()
	keeper := testkit.SignUp(t, testkit.Serve(t, server.Config{Storage: testkit.NewSQLite(t)}).URL, "Mina")
	const create = `mutation($zone: String!) { createAlbum(timeZone: $zone) { album { title timeZone } userErrors { code message field } } }`
	equal(t, "the album", keeper.OK(create, vars{"zone": " asia/seoul\n"}).At("album").String(), `{"timeZone":"Asia/Seoul","title":"Mina"}`)
	refusal := keeper.Refused("INVALID_INPUT", create, vars{"zone": "Asia/Busan"}).At("userErrors.0")
	equal(t, "the field", refusal.Str("field.0"), "timeZone")
	equal(t, "the message names it", strings.Contains(refusal.Str("message"), "Asia/Busan"), true)
	equal(t, "albums", len(keeper.OK(`{ albums { id } }`, nil).List("")), 1)
}

func TestAStreamOfAnAlbumFollowsItAndEndsWithThePlace(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		keeper, aunt := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Aunt")
		list := aunt.Dial().Send(`subscription { albumsUpdated { id } }`, nil)
		equal(t, "at first", list.Next().String(), "[]")
		album := testkit.NewAlbum(keeper, aunt)
		equal(t, "after joining", list.Next().Str("0.id"), album.ID)

		stream := aunt.Dial().Send(`subscription($album: ID!) { albumUpdated(albumId: $album) { photos { nodes { caption } } } }`, album.Vars(nil))
		stream.Next()
		album.Add(keeper, accessPicture, vars{"caption": "Jeju"})
		equal(t, "the caption", stream.Next().Str("photos.nodes.0.caption"), "Jeju")
		removeFromAlbum(album, keeper, aunt)
		equal(t, "the end", stream.Next().Code(), "NOT_FOUND")
		equal(t, "the list", list.Next().String(), "[]")
	})
}

func TestARemovedMemberKeepsOnlyTheirOwnPhotosAndSharedTables(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		keeper, uncle := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Uncle")
		album := testkit.NewAlbum(keeper, uncle)
		theirs, own := album.Add(keeper, accessPicture, nil).Str("id"), album.Add(uncle, testkit.Picture(240, 320), nil).Str("id")
		alone, shared, ofOwn := jigsawOf(uncle, theirs), jigsawOf(uncle, theirs), jigsawOf(uncle, own)
		shared.Join(keeper)
		removeFromAlbum(album, keeper, uncle)
		equal(t, "the jigsaw at which he was alone", hasRoom(uncle, alone.ID), false)
		equal(t, "the shared one, for the keeper", hasRoom(keeper, shared.ID), true)
		equal(t, "that of his own photo", hasRoom(uncle, ofOwn.ID), true)

		equal(t, "photos", album.Read(keeper).Int("photoCount"), 2)
		uncle.OK(deleteAlbumPhoto, vars{"id": own, "everywhere": true})
		equal(t, "photos once he has taken his back", album.Read(keeper).Int("photoCount"), 1)
	})
}

func TestAPlaceLinkGivesTheAlbumAndItsPuzzlesAndNothingElse(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		keeper, lost, found := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Grandma"), testkit.SignUp(t, url, "Grandma")
		// She has already come back in by the family's link.
		album, otherAlbum := testkit.NewAlbum(keeper, lost, found), testkit.NewAlbum(lost)
		photo := album.Add(keeper, accessPicture, nil).Str("id")
		daily, halfDone, private := album.Play(lost, 8).Finish(), jigsawOf(lost, photo), testkit.NewJigsaw(accessPicture, nil, lost)
		oldURL := album.Read(lost).Str("photos.nodes.0.photo.url")
		testkit.Succeeded(t, inAlbum(album, keeper, "setAlbumKeeper", fmt.Sprintf("memberId: %q", lost.MemberID), ""))

		replaced, link := placeLink(album, keeper, lost), placeLink(album, keeper, lost)
		found.Refused("NOT_FOUND", claimPlace, vars{"code": replaced.Str("code")})
		equal(t, "the place", found.OK(claimPlace, vars{"code": link.Str("url")}).At("album").String(), fmt.Sprintf(`{"id":%q,"keptByMe":true,"myPieces":8}`, album.ID))
		testkit.SignUp(t, url, "Late").Refused("NOT_FOUND", claimPlace, vars{"code": link.Str("code")})

		today := album.Today(found)
		equal(t, "her jigsaw", today.Str("mine.id"), daily.ID)
		equal(t, "her finish", today.Str("finishers.0.member.id"), found.MemberID)
		equal(t, "members", len(album.Read(found).List("members")), 2)
		testkit.OpenJigsaw(halfDone.ID, found).Finish().Host().Must("deleteRoom", "")
		equal(t, "a jigsaw of another photo", hasRoom(found, private.ID), false)
		equal(t, "another album", otherAlbum.Read(found).IsNull(""), true)

		equal(t, "the album, on the lost phone", album.Read(lost).IsNull(""), true)
		equal(t, "its photo there", lost.Status(oldURL), http.StatusNotFound)
		equal(t, "its puzzle there", hasRoom(lost, daily.ID), false)
		lost.Refused("NOT_FOUND", testkit.JoinAlbum, vars{"code": album.Code})
	})
}

func TestDeletingAnAlbumOrAnAccountTakesThePhotosOutOfGames(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		keeper, aunt := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Aunt")
		for arguments, stays := range map[string]bool{"keepGames: false": false, "keepGames: true": true} {
			album := testkit.NewAlbum(keeper, aunt)
			album.Add(keeper, accessPicture, nil)
			daily := album.Play(aunt, 6)
			testkit.Succeeded(t, inAlbum(album, keeper, "deleteAlbum", arguments, ""))
			equal(t, "the album is gone", album.Read(aunt).IsNull(""), true)
			if equal(t, "the jigsaw with "+arguments, hasRoom(aunt, daily.ID), stays); stays {
				daily.Finish()
			}
		}

		album := testkit.NewAlbum(keeper, aunt)
		takenOut := album.Add(keeper, accessPicture, nil).Str("id")
		game := jigsawOf(aunt, takenOut)
		keeper.OK(deleteAlbumPhoto, vars{"id": takenOut})
		album.Add(keeper, testkit.Picture(240, 320), nil)
		hers := album.Add(aunt, testkit.Picture(300, 300), nil).Str("id")
		keeper.OK(`mutation { deleteAccount { userErrors { code } } }`, nil)
		left := album.Read(aunt)
		equal(t, "the keeper", left.Str("keepers.0.id"), aunt.MemberID)
		equal(t, "the photos", fmt.Sprint(left.Int("photoCount"), left.Str("photos.nodes.0.id")), fmt.Sprint(1, hers))
		equal(t, "the jigsaw of a photo that had left the album", hasRoom(aunt, game.ID), false)
	})
}
