package apitest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

const deleteAccount = `mutation { deleteAccount { userErrors { code } } }`

func TestADeletedAccountTakesItsPhotosAndMessagesAndNobodyElses(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		leaver, stayer := testkit.SignUp(t, c.URL, "Leaver"), testkit.SignUp(t, c.URL, "Stayer")
		say := func(p *testkit.Player, text string) { p.Must("postMessage", fmt.Sprintf("text: %q", text)) }

		// Their photo is in a keepsake and a round in play, in a jigsaw that they have left, in a pile, and in a solo game.
		theirs := testkit.Seat(3, leaver, stayer).Start().Finish()
		kept := stayer.OK(keepPicture, vars{"room": theirs.ID}).At("keepsake")
		theirs.Host().Must("rematch", "")
		say(theirs.Host(), "secret in play")
		jigsaw := testkit.NewJigsaw(testkit.Picture(600, 400), nil, leaver, stayer)
		jigsaw.Host().Must("leaveRoom", "")
		winSolo(leaver, leaver.Upload(`mutation($photo: Upload) { startSolo(photo: $photo) `+soloAnswer+` }`, nil, testkit.Picture(300, 300)).At("game"))
		bring(theirs.Host(), testkit.Picture(310, 200))
		leaver.OK(createRecoveryCode, nil)
		leaver.OK(blockMember, vars{"id": stayer.MemberID})

		others := testkit.Seat(3, stayer, leaver).SetPhoto(testkit.Picture(500, 400))
		say(others.Players[1], "secret left behind")
		say(others.Host(), "still here")
		others.Players[1].Must("leaveRoom", "")
		chat := stayer.Dial().Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { chatErasures messages { nodes { text } } } }`, vars{"room": others.ID})
		equal(t, "the chat before", len(chat.Next().List("messages.nodes")), 2)
		equal(t, "photos before", c.number("SELECT count(*) FROM photos"), 5)
		socket := leaver.Dial()

		leaver.OK(deleteAccount, nil)
		equal(t, "close code", socket.CloseCode(), 4403)
		equal(t, "viewer", viewerOf(leaver), "")
		after := chat.Until(func(room testkit.Result) bool { return room.Int("chatErasures") == 1 })
		equal(t, "the chat after", joinedAt(after.List("messages.nodes"), "text"), "still here")
		room := theirs.Players[1].Room()
		equal(t, "their round", fmt.Sprintf("%s %s %s", room.Str("phase"), room.At("photo"), joinedAt(room.List("players"), "nickname")), "LOBBY null Stayer")
		equal(t, "their keepsake's photo", stayer.Status(kept.Str("photo.url")), http.StatusNotFound)
		equal(t, "their jigsaw", jigsaw.Players[1].Call("enterRoom", "").Code(), "NOT_FOUND")

		testkit.Eventually(t, "the sweep", func() bool { return c.number("SELECT count(*) FROM photos") == 1 })
		equal(t, "tables with their words", c.tablesWith("secret "), "")
		equal(t, "tables with their id", c.tablesWith(leaver.MemberID), "room_log")
		equal(t, "the other's photo", stayer.Status(others.Host().Room().Str("photo.url")), http.StatusOK)
		theirs.Players[1].Must("setBuiltInPhoto", "")
	})
}
