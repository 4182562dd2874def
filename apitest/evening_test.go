package apitest

import (
	"fmt"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

func roomAs(p *testkit.Player, fields string) string {
	p.T.Helper()
	return p.OK(`query($id: ID!) { room(id: $id) { `+fields+` } }`, vars{"id": p.RoomID}).String()
}

func TestAPauseReachesPlayersAndTheTelevision(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start()
		host, guest, room := table.Host(), table.Players[1], vars{"room": table.ID}
		token := host.OK(`mutation($room: ID!) { createWatchLink(roomId: $room) { room { watchLink { token } } } }`, room).Str("room.watchLink.token")
		tv := (&testkit.Client{T: t, URL: url}).Dial().Send(`subscription($token: String!) { watchUpdated(token: $token) { pause { playerId nickname } } }`, vars{"token": token})
		timer := host.Dial().Send(timerUpdated, room)

		guest.Must("pauseRound", "")
		shown := tv.Until(func(r testkit.Result) bool { return !r.IsNull("pause") })
		equal(t, "who paused", shown.Str("pause.playerId")+shown.Str("pause.nickname"), guest.ID+"Player 2")
		stopped := timer.Until(func(r testkit.Result) bool { return r.Bool("timer.paused") })
		equal(t, "no end", stopped.IsNull("timer.endsAt"), true)
		mover := table.Mover()
		mover.Refused("PAUSED", testkit.MovePiece, vars{"room": table.ID, "piece": mover.Movable().Str("id"), "x": 1, "y": 1})
		equal(t, "the clock, later", host.Room().Int("timer.handMs"), stopped.Int("timer.handMs"))

		host.Must("resumeRound", "")
		tv.Until(func(r testkit.Result) bool { return r.IsNull("pause") })
		timer.Until(func(r testkit.Result) bool { return !r.Bool("timer.paused") })
		table.Place(mover, mover.Movable())
	})
}

func TestTimesChangeInMidRoundFromTheNextTurn(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url).Start()
		host := table.Host()
		equal(t, "only in the lobby", host.Call("updateSettings", "settings: {turnSeconds: 100} midRound: false").Code(), "WRONG_PHASE")
		host.Must("updateSettings", "settings: {turnSeconds: 100}")
		host.Must("setExtraTime", fmt.Sprintf("playerId: %q timePercent: 200", waiting(table).ID))
		equal(t, "this turn", roomAs(host, "timer { clockMs }"), `{"timer":{"clockMs":300000}}`)
		table.Mover().Must("endTurn", "")
		equal(t, "the next", roomAs(host, "timer { clockMs }"), `{"timer":{"clockMs":200000}}`)
	})
}

func TestLatecomersComeByCodeAndByInvitation(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table := testkit.NewTable(t, 2, 3, url)
		host := table.Host()
		uncle := &testkit.Player{Client: testkit.SignUp(t, url, "Uncle"), RoomID: table.ID}
		aunt := &testkit.Player{Client: testkit.SignUp(t, url, "Aunt"), RoomID: table.ID}
		invitation := vars{"id": host.OK(`mutation($room: ID!, $member: ID!) { inviteMember(roomId: $room, memberId: $member) { invitation { id } } }`,
			vars{"room": table.ID, "member": aunt.MemberID}).Str("invitation.id")}
		code := vars{"code": table.Start().Code}

		uncle.Refused("WRONG_PHASE", joinInLobby, code)
		aunt.Refused("WRONG_PHASE", acceptInLobby, invitation)
		equal(t, "the offer", aunt.OK(`query($id: ID!) { invitation(id: $id) { room { joinable joinableMidRound } } }`, invitation).String(),
			`{"room":{"joinable":false,"joinableMidRound":true}}`)
		uncle.ID = uncle.OK(`mutation($code: String!) { joinRoom(code: $code) { room { me { id } } userErrors { code } } }`, code).Str("room.me.id")
		aunt.OK(`mutation($id: ID!) { acceptInvitation(invitationId: $id) { userErrors { code } } }`, invitation)

		equal(t, "what he sees", roomAs(uncle, "me { latecomer } latecomers { nickname } hand { id } photo { url thumbnailUrl }"),
			`{"hand":[],"latecomers":[{"nickname":"Uncle"},{"nickname":"Aunt"}],"me":{"latecomer":true},"photo":{"thumbnailUrl":null,"url":null}}`)
		equal(t, "players", len(host.Room().List("players")), 2)
		uncle.Must("postMessage", `text: "Hello"`)
		aunt.Must("leaveRoom", "")
		equal(t, "her rooms", aunt.OK(`{ rooms { nodes { id } } }`, nil).String(), `{"nodes":[]}`)

		table.Finish().Host().Must("rematch", "")
		equal(t, "the next round", roomAs(uncle, "pieceCount latecomers { id } me { handCount latecomer }"),
			`{"latecomers":[],"me":{"handCount":3,"latecomer":false},"pieceCount":9}`)
		table.Players = append(table.Players, uncle)
		equal(t, "its standings", len(table.Finish().Host().Room().List("result.standings")), 3)
	})
}
