package apitest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func TestAVoteStopsTheClocksAndRestartsTheRound(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 3, 3, url).Start()
		host, second, third := table.Players[0], table.Players[1], table.Players[2]
		board := third.Dial().Send(testkit.BoardUpdated, vars{"room": table.ID})
		table.Place(table.Mover(), table.Mover().Movable())
		board.Until(func(r testkit.Result) bool { return r.Str("pieces.0.state") == "LOCKED" })
		oldPiece := host.Room().Str("hand.0.imageUrl")
		cast := func(p *testkit.Player, approve bool) string {
			return p.Call("castVote", fmt.Sprintf("voteId: %q approve: %t", p.Room().Str("vote.id"), approve)).Code()
		}

		host.Must("proposeRestart", "")
		paused := host.Room().At("timer")
		equal(t, "paused, with no end", paused.Bool("paused") && paused.IsNull("endsAt"), true)
		equal(t, "ending the turn", table.Mover().Call("endTurn", "").Code(), "VOTE_OPEN")
		equal(t, "the host's second vote", cast(host, true), "ALREADY_VOTED")
		equal(t, "a no", cast(second, false), "")
		equal(t, "the clocks, later", host.Room().At("timer").String(), paused.String())
		equal(t, "another no", cast(third, false), "")
		equal(t, "vote", host.Room().Str("vote.status"), "REJECTED")
		equal(t, "a vote after the end", cast(third, true), "NO_VOTE")

		host.Must("proposeRestart", "")
		host.Must("cancelVote", fmt.Sprintf("voteId: %q", host.Room().Str("vote.id")))
		equal(t, "vote", host.Room().Str("vote.status"), "CANCELLED")

		host.Must("proposeRestart", "difficulty: HARD")
		equal(t, "a yes", cast(second, true), "")
		room := host.OK(`query($id: ID!) { room(id: $id) { round settings { difficulty } vote { status } history { round complete finisher { rank } } } }`, vars{"id": table.ID})
		equal(t, "room", room.String(),
			`{"history":[{"complete":false,"finisher":null,"round":1}],"round":2,"settings":{"difficulty":"HARD"},"vote":{"status":"PASSED"}}`)
		reset := board.Next()
		equal(t, "the board is emptied", reset.Bool("reset") && len(reset.List("pieces")) == 0, true)
		equal(t, "a piece of the old round", host.Status(oldPiece), http.StatusNotFound)

		table.Finish().Host().Must("returnToLobby", "")
		lobby := host.Room()
		equal(t, "the lobby keeps the photo and the code", fmt.Sprint(lobby.Str("phase"), lobby.Int("photo.width"), lobby.Str("code")), fmt.Sprint("LOBBY", 640, table.Code))
	})
}
