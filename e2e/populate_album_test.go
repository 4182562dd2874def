package e2e

import (
	"fmt"

	"github.com/jogak-game/jogak/tools/testkit"
)

// addAlbum leaves an album with a captioned and turned photo, and a day that one member has finished and the other begun.
func (h *household) addAlbum() {
	ara, hana := testkit.SignUp(h.t, h.url, "Ara"), testkit.SignUp(h.t, h.url, "Hana")
	h.Tokens["Ara"], h.Tokens["Hana"] = ara.Token, hana.Token
	album := testkit.NewAlbum(ara, hana)
	photo := album.Add(hana, testkit.Picture(400, 300), testkit.Vars{"caption": "할머니 댁 👵\nIt's ? $1", "takenOn": "2019-05-04"})
	hana.OK(`mutation($id: ID!) { updateAlbumPhoto(albumPhotoId: $id, rotation: 90) { userErrors { code } } }`, testkit.Vars{"id": photo.Str("id")})
	h.Things["album"], h.Things["album code"] = album.ID, album.Code
	h.Things["finished day"], h.Things["begun day"] = album.Play(ara, 6).Finish().ID, album.Play(hana, 12).ID

	for _, name := range []string{"Ara", "Hana"} {
		h.read(name, `{ albums { id title code timeZone photoCount myPieces members { id } keepers { id }
			photos { nodes { id caption takenOn rotation addedBy { id } `+photoFields+` } }
			days { nodes { date albumPhoto { id } mine { id pieceCount `+photoFields+` } finishers { member { id } pieceCount playedMs finishedAt } } } } }`)
	}
}

// playAlbumOn finishes the day that was begun, and has a newcomer join and add a photo.
func (h *household) playAlbumOn() {
	if h.Things["album"] == "" { // Releases up to 0.2.0 had no albums.
		return
	}
	album, hana := &testkit.Album{ID: h.Things["album"], Code: h.Things["album code"]}, h.member("Hana")
	testkit.OpenJigsaw(h.Things["begun day"], hana).Finish()
	day := hana.OK(`query($album: ID!) { album(id: $album) { days { nodes { finishers { member { nickname } } } } } }`, album.Vars(nil))
	outputHas(h.t, day.String(), `[{"member":{"nickname":"Ara"}},{"member":{"nickname":"Hana"}}]`)

	newcomer := testkit.SignUp(h.t, h.url, "Newcomer")
	newcomer.OK(testkit.JoinAlbum, testkit.Vars{"code": album.Code})
	album.Add(newcomer, smallPicture(), nil)
	outputHas(h.t, album.Read(hana).String(), `"photoCount":2`)

	results := (&testkit.Client{T: h.t, URL: h.url, Token: apiKey}).OK(`{ platformResults(first: 100) { nodes { roomId standings { nickname } } } }`, nil)
	outputHas(h.t, results.String(), fmt.Sprintf(`{"roomId":%q,"standings":[{"nickname":"Ara"}]}`, h.Things["finished day"]))
}
