package apitest

import (
	"bytes"
	"fmt"
	"image/jpeg"
	"testing"

	"github.com/jogak-game/jogak/model"
	"github.com/jogak-game/jogak/tools/testkit"
)

func copyOf(j *testkit.Jigsaw, by *testkit.Client) *testkit.Jigsaw {
	by.T.Helper()
	return makeJigsaw(by, vars{"photoOf": j.ID})
}

func TestACopyIsStillItsUploadersPhoto(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun, sol := testkit.SignUp(t, c.URL, "Mina"), c.member("jun"), c.member("sol")
		// Mina has no seat at either copy, and the one between is gone.
		chain := func() (original, last *testkit.Jigsaw) {
			original = testkit.NewJigsaw(jigsawPicture, nil, mina, jun)
			between := copyOf(original, jun)
			between.Join(sol)
			last = copyOf(between, sol)
			between.Host().Must("deleteRoom", "")
			return original, last
		}
		first, firstCopy := chain()
		second, secondCopy := chain()
		testkit.Eventually(t, "the sweep", func() bool { return c.number("SELECT count(*) FROM rooms") == 4 })
		equal(t, "stored photos", c.number("SELECT count(*) FROM photos"), 1)
		equal(t, "the refusal of a stranger", sol.Refused("NOT_FOUND", createGift, vars{"photoOf": first.ID}).Str("userErrors.0.field.0"), "samePhotoAs")
		equal(t, "two photos at once", jun.Upload(createGift, vars{"photoOf": first.ID}, jigsawPicture).Code(), "INVALID_INPUT")
		equal(t, "a take-back by the copy's maker", firstCopy.Host().Call("takeBackPhoto", "").Code(), "NOT_ALLOWED")

		firstCopy.Finish().Host().Must("keepPicture", "")
		first.Host().Must("takeBackPhoto", "")
		equal(t, "the copy of a copy, and its keepsake", fmt.Sprint(hasRoom(sol, firstCopy.ID), c.number("SELECT count(*) FROM keepsakes")), "false 0")
		equal(t, "the copy of another upload of it", hasRoom(sol, secondCopy.ID), true)

		second.Host().Must("deleteRoom", "")
		equal(t, "where her photo is", joinedAt(mina.OK(`{ roomsWithMyPhoto { nodes { id } } }`, nil).List("nodes"), "id"), secondCopy.ID)
		mina.OK(deleteAccount, nil)
		equal(t, "the copy, once her account is gone", hasRoom(sol, secondCopy.ID), false)
	})
}

func TestACopyOfAnAlbumsPhotoFollowsTheAlbumsRules(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		keeper, uncle := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Uncle")
		album := testkit.NewAlbum(keeper, uncle)
		photo := album.Add(keeper, testkit.Picture(2000, 500), nil).Str("id")
		keeper.OK(`mutation($id: ID!) { updateAlbumPhoto(albumPhotoId: $id, rotation: 90) { userErrors { code } } }`, vars{"id": photo})
		original := jigsawOf(keeper, photo)
		original.Join(uncle)

		// More pieces get more of the album's pixels than the original had.
		larger := makeJigsaw(uncle, vars{"photoOf": original.ID, "pieces": 300})
		_, picture := uncle.Get(readGift(uncle, larger).Str("photo.url"))
		size, err := jpeg.DecodeConfig(bytes.NewReader(picture))
		testkit.Must(t, err)
		equal(t, "the widths", fmt.Sprint(readGift(uncle, original).Int("photo.width"), readGift(uncle, larger).Int("photo.width"), size.Width), "400 500 500")

		removeFromAlbum(album, keeper, uncle)
		equal(t, "his copy, once he is removed", hasRoom(uncle, larger.ID), false)
		keeper.OK(deleteAlbumPhoto, vars{"id": photo})
		late := copyOf(original, uncle)
		keeper.OK(deleteAccount, nil)
		equal(t, "a copy made after the photo left the album", hasRoom(uncle, late.ID), false)
	})
}

func TestACopyOfAMysteryRevealsNothing(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, gran := c.member("mina"), c.member("gran")
		photo := testkit.NewAlbum(mina, gran).Add(mina, jigsawPicture, nil).Str("id")
		gift := makeJigsaw(mina, vars{"albumPhoto": photo, "note": giftNote, "mystery": true})
		gift.Join(gran)
		own := copyOf(copyOf(gift, gran), gran)
		equal(t, "her own copy of a copy", secretsIn(readGift(gran, own)), noSecrets)
		makers := makeJigsaw(mina, vars{"photoOf": gift.ID, "peopleOf": gift.ID})
		equal(t, "the maker's copy, to her", secretsIn(readGift(gran, makers)), noSecrets)

		const allButTheNote = "note:false thumbnail:true caption:true"
		equal(t, "the maker's copy, to the maker", secretsIn(readGift(mina, makers)), allButTheNote)
		equal(t, "her copy at its finish", secretsIn(readGift(gran, own.Finish())), allButTheNote)
		equal(t, "a copy of the finished one", readGift(gran, copyOf(own, gran)).Bool("mystery"), false)
	})
}

func TestTheNextJigsawSeatsTheSamePeople(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		people := map[string]*testkit.Client{}
		var clients []*testkit.Client
		for _, name := range []string{"Mina", "Jun", "Blocker", "Blocked", "Left", "Removed"} {
			people[name] = c.memberWith(vars{"externalId": name, "nickname": name})
			clients = append(clients, people[name])
		}
		mina, jun, party := people["Mina"], people["Jun"], testkit.Seat(3, clients...)
		people["Blocker"].OK(blockMember, vars{"id": mina.MemberID})
		mina.OK(blockMember, vars{"id": people["Blocked"].MemberID})
		party.Players[4].Must("leaveRoom", "")
		party.Host().Must("removePlayer", fmt.Sprintf("playerId: %q", party.Players[5].ID))
		party.Host().Must("addComputerPlayer", "")
		party.Host().Must("renameSeat", `nickname: "Mum"`)
		party.Players[1].Must("renameSeat", `nickname: "Mina"`)
		list := jun.Dial().Send(`subscription { gameRoomsUpdated(games: [JIGSAW]) { nodes { id } } }`, nil)
		equal(t, "his list before", len(list.Next().List("nodes")), 0)

		next := makeJigsaw(mina, vars{"peopleOf": party.ID})
		equal(t, "his list after", list.Next().Str("nodes.0.id"), next.ID)
		equal(t, "the players", joinedAt(readGift(jun, next).List("players"), "nickname"), "Mum, Mina")
		equal(t, "its deletion by another", (&testkit.Player{Client: jun, RoomID: next.ID}).Call("deleteRoom", "").Code(), "NOT_HOST")
		equal(t, "the refusal of one who left", people["Left"].Refused("NOT_FOUND", createGift, vars{"peopleOf": party.ID}).Str("userErrors.0.field.0"), "samePeopleAs")
	})
}

func TestASeatTakenForSomebodyIsOutsideTheirLimit(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		mina, jun := c.member("mina"), c.member("jun")
		first := testkit.NewJigsaw(jigsawPicture, nil, mina, jun)
		c.alter(`
			WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < $1)
			INSERT INTO rooms (id, code, game, title, host_nickname, phase, player_count, photo_id, difficulty, created_at, expires_at)
			SELECT 'more' || i, 'more' || i, game, '', '', phase, 1, '', '', 0, expires_at FROM n, rooms`, model.MaxRoomsPerMember-2)
		c.alter("INSERT INTO seats (room_id, member_id, hidden) SELECT id, $1, false FROM rooms WHERE true ON CONFLICT DO NOTHING", jun.MemberID)
		seatsJun := func() bool { return hasRoom(jun, makeJigsaw(mina, vars{"photoOf": first.ID, "peopleOf": first.ID}).ID) }

		equal(t, "seated with one place left", seatsJun(), true)
		copyOf(first, jun)
		jun.Refused("LIMIT_REACHED", createGift, nil)
		equal(t, "seated with none", seatsJun(), true)
		c.alter("UPDATE seats SET brought = true WHERE room_id LIKE 'more%'")
		equal(t, "seated by others at the most already", seatsJun(), false)
	})
}
