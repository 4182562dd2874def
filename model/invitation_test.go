package model_test

import (
	"testing"

	. "github.com/jogak-game/jogak/model"
)

func TestWhoCanBeInvited(t *testing.T) {
	g := lobby(t, 11)
	guestHost, platformHost := Member{ID: "ann"}, Member{ID: "ann", ExternalID: "1"}
	guest, colleague := Member{ID: "lee"}, Member{ID: "max", ExternalID: "2"}
	g.refuse(Invite(guestHost, Contact{Member: colleague}), NotFound)
	g.refuse(Invite(guestHost, Contact{Member: Member{}}), NotFound)
	g.refuse(Invite(guestHost, Contact{Member: Member{ID: "bob"}}), AlreadySeated)
	g.do(Invite(guestHost, Contact{Member: guest}), Invite(platformHost, Contact{Member: guest}), Invite(platformHost, Contact{Member: colleague}))

	// An invitation reserves no seat.
	g.do(Join("ned", "ned"))
	g.refuse(Accept("lee", &Invitation{Status: Pending}, "lee"), RoomFull)
	g.refuse(Invite(guestHost, Contact{Member: guest}), RoomFull)
}

func TestOnlyAPendingInvitationGivesASeat(t *testing.T) {
	g := lobby(t, 2)
	for _, status := range []InvitationStatus{Accepted, Declined, Revoked} {
		g.refuse(Accept("cy", &Invitation{Status: status}, "cy"), NotAllowed)
	}
	g.refuse(Accept("cy", &Invitation{Status: Pending}, "bob"), NicknameTaken)
	g.do(Accept("cy", &Invitation{Status: Pending}, "cy"), CutPuzzle("ann"))
	g.ignore(Accept("cy", &Invitation{Status: Accepted}, "cy"))
	g.refuse(OnlyInLobbyIf(true, Accept("dee", &Invitation{Status: Pending}, "dee")), WrongPhase)
	g.refuse(Revoke("bob"), NotHost)
	g.do(Revoke("ann"))
}
