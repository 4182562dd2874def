package apitest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	createGift = `mutation($photo: Upload, $pieces: Int! = 6, $albumPhoto: ID, $photoOf: ID, $peopleOf: ID, $note: String, $mystery: Boolean! = false) {
		createJigsaw(photo: $photo, pieces: $pieces, albumPhotoId: $albumPhoto, samePhotoAs: $photoOf, samePeopleAs: $peopleOf, note: $note, mystery: $mystery) {
			jigsaw { id } userErrors { code message field } } }`
	giftFields = `note hasNote mystery gift giftFrom photo { width url thumbnailUrl } albumPhoto { caption takenOn }
		players { nickname } result { giftFrom standings { nickname } }`
	giftNote = "생일 축하해요,\n할머니!"
)

func makeJigsaw(maker *testkit.Client, options vars) *testkit.Jigsaw {
	maker.T.Helper()
	return testkit.OpenJigsaw(maker.OK(createGift, options).Str("jigsaw.id"), maker)
}

func readGift(c *testkit.Client, j *testkit.Jigsaw) testkit.JSON {
	c.T.Helper()
	return c.OK(`query($room: ID!) { jigsaw(id: $room) { `+giftFields+` } }`, vars{"room": j.ID}).JSON
}

// secretsIn says which of a gift's secrets a view has.
func secretsIn(view testkit.JSON) string {
	return fmt.Sprintf("note:%t thumbnail:%t caption:%t", !view.IsNull("note"), !view.IsNull("photo.thumbnailUrl"), !view.IsNull("albumPhoto"))
}

const (
	noSecrets  = "note:false thumbnail:false caption:false"
	allSecrets = "note:true thumbnail:true caption:true"
)

func TestAGiftKeepsItsSecretsUntilTheFinish(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, gran, guest := c.member("mina"), c.member("gran"), c.member("guest")
		photo := testkit.NewAlbum(mina, gran).Add(mina, jigsawPicture, vars{"caption": "At the sea", "takenOn": "2019-05-04"})
		j := makeJigsaw(mina, vars{"albumPhoto": photo.Str("id"), "note": giftNote, "mystery": true})
		maker, name := j.Host(), readGift(mina, j).Str("players.0.nickname")

		sendInvitation(maker, gran)
		invitation := gran.OK(`{ invitations { nodes { thumbnailUrl room { gift mystery } } } }`, nil).At("nodes.0")
		equal(t, "the invitation", invitation.String(), `{"room":{"gift":true,"mystery":true},"thumbnailUrl":null}`)
		for viewer, want := range map[*testkit.Client]bool{mina: false, c.stranger(): true} {
			equal(t, "a gift, by its code", viewer.OK(`query($code: String!) { roomByCode(code: $code) { gift } }`, vars{"code": j.Code}).Bool("gift"), want)
		}
		token := mina.OK(`mutation($room: ID!) { createWatchLink(roomId: $room) { jigsaw { watchLink { token } } } }`, vars{"room": j.ID}).Str("jigsaw.watchLink.token")
		watch := func() testkit.JSON {
			return c.stranger().OK(`query($token: String!) { watchJigsaw(token: $token) { mystery photo { url thumbnailUrl } } }`, vars{"token": token}).JSON
		}
		j.Join(guest)
		maker.Must("transferHost", fmt.Sprintf("playerId: %q", j.Join(gran).ID))

		updates := gran.Dial().Send(`subscription($room: ID!) { jigsawUpdated(roomId: $room) { `+giftFields+` } }`, vars{"room": j.ID})
		listed := func(c *testkit.Client) testkit.JSON {
			return c.OK(`{ jigsaws { nodes { `+giftFields+` } } }`, nil).At("nodes.0")
		}
		for path, view := range map[string]testkit.JSON{"query": readGift(gran, j), "list": listed(gran), "subscription": updates.Next().JSON} {
			equal(t, "the new host's "+path, secretsIn(view), noSecrets)
			equal(t, "what she is told", fmt.Sprint(view.Bool("gift"), view.Bool("hasNote"), view.Str("giftFrom")), fmt.Sprint(true, true, name))
			equal(t, "the picture for her pieces", gran.Status(view.Str("photo.url")), http.StatusOK)
		}
		equal(t, "the TV", fmt.Sprint(watch().Bool("mystery"), secretsIn(watch())), fmt.Sprint(true, noSecrets))
		equal(t, "the maker's list", secretsIn(listed(mina)), allSecrets)
		equal(t, "a gift to its maker", readGift(mina, j).Bool("gift"), false)

		testkit.OpenJigsaw(j.ID, gran).Finish()
		finish := updates.Until(func(view testkit.Result) bool { return !view.IsNull("result") })
		equal(t, "the note", finish.Str("note"), giftNote)
		equal(t, "the caption", finish.At("albumPhoto").String(), `{"caption":"At the sea","takenOn":"2019-05-04"}`)
		equal(t, "the thumbnail", gran.Status(finish.Str("photo.thumbnailUrl")), http.StatusOK)
		equal(t, "who it is from", fmt.Sprint(finish.Str("result.giftFrom"), len(finish.List("result.standings"))), fmt.Sprint(name, 2))
		equal(t, "a guest who is not in the album", secretsIn(readGift(guest, j)), "note:true thumbnail:true caption:false")
		equal(t, "the TV's thumbnail", watch().IsNull("photo.thumbnailUrl"), false)
	})
}

func TestANoteGoesWithItsMakersAccount(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, gran := testkit.SignUp(t, c.URL, "Mina"), testkit.SignUp(t, c.URL, "Gran")
		mina.Refused("INVALID_INPUT", createGift, vars{"note": fmt.Sprintf("%0501d", 0)})
		j := makeJigsaw(mina, vars{"note": "secret wishes", "mystery": true})
		j.Join(gran)
		j.Host().Must("leaveRoom", "")
		equal(t, "who it is from, once she has left", readGift(gran, j).Str("giftFrom"), "Mina")
		equal(t, "tables with the note", c.tablesWith("secret wishes"), "notes")

		mina.OK(deleteAccount, nil)
		equal(t, "tables with the note", c.tablesWith("secret wishes"), "")
		equal(t, "tables with her id", c.tablesWith(mina.MemberID), "room_log")
		left := readGift(gran, j)
		equal(t, "what is left", fmt.Sprint(left.Bool("hasNote"), left.Bool("gift"), secretsIn(left)), fmt.Sprint(false, false, noSecrets))
	})
}

func TestAPendingInvitationShowsAJigsawsPictureToItsInviteeAlone(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, gran := c.member("mina"), c.member("gran")
		j := testkit.NewJigsaw(jigsawPicture, nil, mina)
		id := sendInvitation(j.Host(), gran).Str("id")
		toParty := sendInvitation(testkit.Seat(3, mina).SetPhoto(jigsawPicture).Host(), gran).Str("id")
		thumbnail := func(id string) string {
			return gran.OK(`query($id: ID!) { invitation(id: $id) { thumbnailUrl } }`, vars{"id": id}).Str("thumbnailUrl")
		}
		url := thumbnail(id)
		equal(t, "the thumbnail", gran.Status(url), http.StatusOK)
		equal(t, "that of a party game", thumbnail(toParty), "")
		equal(t, "the platform's", c.key.OK(`{ platformInvitations { nodes { thumbnailUrl } } }`, nil).String(), `{"nodes":[{"thumbnailUrl":null},{"thumbnailUrl":null}]}`)

		mina.OK(`mutation($id: ID!) { revokeInvitation(invitationId: $id) { userErrors { code } } }`, vars{"id": id})
		equal(t, "once it is revoked", fmt.Sprint(thumbnail(id), gran.Status(url)), "404")
	})
}
