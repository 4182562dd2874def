package apitest

import (
	"fmt"
	"sync"
	"testing"

	"github.com/jogak-game/jogak/tools/testkit"
)

const (
	invitationsUpdated = `subscription { invitationsUpdated { ` + invitationFields + ` } }`
	ownInvitations     = `query($status: InvitationStatus) { invitations(status: $status) { nodes { ` + invitationFields + ` } } }`
)

// awaitInvited waits for the live list to contain the rooms with these titles.
func awaitInvited(list *testkit.Operation, titles string) testkit.Result {
	return list.Until(func(r testkit.Result) bool { return !r.Failed() && joinedAt(r.List(""), "room.title") == titles })
}

func TestGuestsFindAndInviteEachOther(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		host, jun := openRoom(testkit.SignUp(t, url, "Mina"), "Beach day"), testkit.SignUp(t, url, "Jun")
		list := jun.Dial().Send(invitationsUpdated, nil)
		equal(t, "at first", list.Next().String(), "[]")
		room := host.Dial().Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { invitations { status } } }`, vars{"room": host.RoomID})
		hostSees := func(status string) {
			room.Until(func(r testkit.Result) bool { return joinedAt(r.List("invitations"), "status") == status })
		}

		found := host.OK(searchMembers, vars{"search": "ju"}).Str("nodes.0.id")
		invitation := host.OK(inviteMember, vars{"room": host.RoomID, "member": found}).At("invitation")
		id := vars{"id": invitation.Str("id")}
		equal(t, "deliveries", deliveriesOf(invitation), "EMAIL SKIPPED 0, CHAT SKIPPED 0")
		equal(t, "in the live list", awaitInvited(list, "Beach day").At("0").String(), invitation.String())
		equal(t, "seats", len(host.Room().List("players")), 1)
		hostSees("PENDING")

		for status, answer := range map[string]func() testkit.Result{
			"DECLINED": func() testkit.Result { return jun.OK(declineInvitation, id) },
			"REVOKED":  func() testkit.Result { return host.OK(revokeInvitation, id) },
		} {
			equal(t, "status", answer().Str("invitation.status"), status)
			awaitInvited(list, "")
			hostSees(status)
			equal(t, "listed as "+status, len(jun.OK(ownInvitations, vars{"status": status}).List("nodes")), 1)
			equal(t, "listed by default", len(jun.OK(ownInvitations, nil).List("nodes")), 0)
			equal(t, "listed among all", len(jun.OK(ownInvitations, vars{"status": nil}).List("nodes")), 1)
			jun.Refused("NOT_ALLOWED", acceptInvitation, id)
			jun.Refused("NOT_ALLOWED", declineInvitation, id)
			host.Refused("NOT_ALLOWED", revokeInvitation, id)
			equal(t, "the one invitation", sendInvitation(host, jun).Str("id"), invitation.Str("id"))
			awaitInvited(list, "Beach day")
		}

		seat := jun.OK(acceptInvitation, id).Str("room.me.id")
		equal(t, "seat after a second press", jun.OK(acceptInvitation, id).Str("room.me.id"), seat)
		awaitInvited(list, "")
		hostSees("ACCEPTED")
		equal(t, "what a player who is not the host sees",
			jun.OK(`query($room: ID!) { room(id: $room) { invitations { id } } }`, vars{"room": host.RoomID}).At("invitations").String(), "[]")

		// An accepted invitation is no way back in.
		seated := host.Dial().Send(`subscription($room: ID!) { roomUpdated(roomId: $room) { invitations { seated status } } }`, vars{"room": host.RoomID})
		equal(t, "with a seat", seated.Next().At("invitations").String(), `[{"seated":true,"status":"ACCEPTED"}]`)
		host.Must("removePlayer", fmt.Sprintf("playerId: %q", seat))
		seated.Until(func(r testkit.Result) bool {
			return r.At("invitations").String() == `[{"seated":false,"status":"ACCEPTED"}]`
		})
		jun.Refused("NOT_ALLOWED", acceptInvitation, id)
	})
}

func TestTheLiveListFollowsTheRoom(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table, jun := testkit.NewTable(t, 2, 3, url), testkit.SignUp(t, url, "Jun")
		list := jun.Dial().Send(invitationsUpdated, nil)
		id := vars{"id": sendInvitation(table.Host(), jun).Str("id")}
		equal(t, "joinable", awaitInvited(list, "Player 1").Bool("0.room.joinable"), true)
		table.Start()
		list.Until(func(r testkit.Result) bool { return len(r.List("")) == 1 && !r.Bool("0.room.joinable") })
		jun.Refused("WRONG_PHASE", acceptInLobby, id)
		table.Host().Refused("WRONG_PHASE", inviteMember, vars{"room": table.ID, "member": jun.MemberID})
		equal(t, "after a refusal", jun.OK(readInvitation, id).Str("status"), "PENDING")

		other := testkit.Seat(3, table.Players[1].Client)
		byLink := vars{"id": sendInvitation(other.Host(), jun).Str("id")}
		awaitInvited(list, "Player 2, Player 1")
		jun.OK(testkit.JoinRoom, vars{"code": other.Code})
		awaitInvited(list, "Player 1")
		equal(t, "after joining by the link", jun.OK(readInvitation, byLink).Str("status"), "ACCEPTED")

		table.Host().Must("deleteRoom", "")
		awaitInvited(list, "")
		jun.Refused("NOT_FOUND", acceptInvitation, id)
	})
}

func TestAnInvitationIsOnlyTheHostsToSendAndTheInviteesToAnswer(t *testing.T) {
	inCommunity(t, func(t *testing.T, c *community) {
		table, jun, outsider := testkit.NewTable(t, 2, 3, c.URL), testkit.SignUp(t, c.URL, "player 2"), testkit.SignUp(t, c.URL, "Outsider")
		host, player := table.Host(), table.Players[1]
		of := func(memberID string) vars { return vars{"room": table.ID, "member": memberID} }
		player.Refused("NOT_HOST", inviteMember, of(jun.MemberID))
		outsider.Refused("NOT_FOUND", inviteMember, of(jun.MemberID))
		host.Refused("ALREADY_SEATED", inviteMember, of(player.MemberID))
		host.Refused("NOT_FOUND", inviteMember, of(c.member("mina").MemberID))

		id := vars{"id": sendInvitation(host, jun).Str("id")}
		for _, wrong := range []string{"", "nobody", "' OR 1=1 --", "?1", id["id"].(string) + "\x00", jun.MemberID + "\x00"} {
			host.Refused("NOT_FOUND", inviteMember, of(wrong))
			jun.Refused("NOT_FOUND", acceptInvitation, vars{"id": wrong})
			jun.Refused("NOT_FOUND", deleteKeepsake, vars{"id": wrong})
		}
		equal(t, "read by another", outsider.OK(readInvitation, id).IsNull(""), true)
		for _, operation := range []string{acceptInvitation, declineInvitation, revokeInvitation} {
			outsider.Refused("NOT_FOUND", operation, id)
		}
		player.Refused("NOT_HOST", revokeInvitation, id)

		jun.Refused("NICKNAME_TAKEN", acceptInvitation, id)
		jun.OK(`mutation($id: ID!) { acceptInvitation(invitationId: $id, nickname: "Jun") { userErrors { code } } }`, id)
		late := vars{"id": sendInvitation(host, outsider).Str("id")}
		for range 9 {
			host.Must("addComputerPlayer", "")
		}
		outsider.Refused("ROOM_FULL", acceptInvitation, late)
		host.Refused("ROOM_FULL", inviteMember, of(outsider.MemberID))
	})
}

func TestOfAnswersThatRaceOneWins(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		mina, jun := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Jun")
		for range 8 {
			table := testkit.Seat(3, mina)
			id := vars{"id": sendInvitation(table.Host(), jun).Str("id")}
			var racers sync.WaitGroup
			won := make(chan string, 3)
			for status, race := range map[string]func() testkit.Result{
				"ACCEPTED": func() testkit.Result { return jun.Do(acceptInvitation, id) },
				"DECLINED": func() testkit.Result { return jun.Do(declineInvitation, id) },
				"REVOKED":  func() testkit.Result { return mina.Do(revokeInvitation, id) },
			} {
				racers.Go(func() {
					if result := race(); !result.Failed() {
						won <- status
					} else if result.Code() != "NOT_ALLOWED" {
						t.Errorf("%s: %s", status, result.Whole)
					}
				})
			}
			racers.Wait()
			if len(won) != 1 {
				t.Fatalf("%d answers won", len(won))
			}
			status := <-won
			equal(t, "status", jun.OK(readInvitation, id).Str("status"), status)
			equal(t, "seated", len(table.Host().Room().List("players")) == 2, status == "ACCEPTED")
		}
	})
}

func TestTheLiveListHearsOfAnotherNode(t *testing.T) {
	t.Parallel()
	c := newCommunity(t, testkit.NewPostgres(t))
	jun := c.member("jun").At(testkit.Serve(t, c.config).URL)
	socket := jun.Dial()
	list := socket.Send(invitationsUpdated, nil)
	awaitInvited(list, "")
	sendInvitation(openRoom(c.member("mina"), "Beach day"), jun)
	awaitInvited(list, "Beach day")
	c.key.OK(platformRemoveMember, vars{"id": "jun"})
	equal(t, "close code", socket.CloseCode(), 4403)
}

func TestDecliningAndUnlistingEndsAHostsInvitations(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		mina, jun := testkit.SignUp(t, url, "Mina"), testkit.SignUp(t, url, "Jun")
		list := func(listed bool) {
			jun.OK(`mutation($listed: Boolean) { updateProfile(listed: $listed) { userErrors { code } } }`, vars{"listed": listed})
		}
		refused := func(host *testkit.Player) {
			host.Refused("NOT_FOUND", inviteMember, vars{"room": host.RoomID, "member": jun.MemberID})
		}
		list(false)
		host := openRoom(mina, "Beach day")
		jun.OK(declineInvitation, vars{"id": sendInvitation(host, jun).Str("id")})
		refused(host)
		host.Must("deleteRoom", "")
		host = openRoom(mina, "Another day")
		refused(host)
		sendInvitation(openRoom(testkit.SignUp(t, url, "Ari"), "Ari's"), jun)

		list(true)
		jun.OK(acceptInvitation, vars{"id": sendInvitation(host, jun).Str("id")})
		list(false)
		sendInvitation(openRoom(mina, "Friends again"), jun)
	})
}

func TestOnlyTheHostLearnsWhoInTheDirectoryIsSeated(t *testing.T) {
	onBothEngines(t, func(t *testing.T, url string) {
		table, outsider := testkit.NewTable(t, 2, 3, url), testkit.SignUp(t, url, "Player 20")
		seatedFor := func(asker *testkit.Client, roomID string) string {
			return asker.OK(`query($room: ID!) { members(search: "player 2") { seatedIds(roomId: $room) } }`, vars{"room": roomID}).At("seatedIds").String()
		}
		equal(t, "for the host", seatedFor(table.Host().Client, table.ID), fmt.Sprintf("[%q]", table.Players[1].MemberID))
		equal(t, "for the others", seatedFor(table.Players[1].Client, table.ID)+seatedFor(outsider, table.ID)+seatedFor(outsider, "nowhere"), "[][][]")
	})
}
